title: Two findings of an exercise test in suspected coronary artery disease
description: A whole paper in four analyses, which statreport export turns into a manuscript.
rows: patients
data:
  path: data/coronary.csv
  where: {hospital: [Cleveland]}
  credit: Heart Disease, by Janosi, Steinbrunn, Pfisterer and Detrano; UCI Machine Learning Repository, CC BY 4.0.
variables:
  disease: {label: coronary artery disease}
  age: {unit: years}
  sex: {levels: [female, male]}
  systolic: {label: systolic pressure, unit: mmHg}
  cholesterol: {unit: mg/dL}
  peak_rate: {label: peak heart rate, unit: beats/min}
  st_depression: {label: ST depression, unit: mm}
analyses:
  - id: patients
    type: describe
    by: disease
    columns: [{column: age, summary: mean}, {column: sex, show: male}, systolic, cholesterol, st_depression]
  - id: rate
    type: compare
    outcome: peak_rate
    by: disease
  - id: accuracy
    type: diagnostic
    outcome: disease
    positive: "yes"
    markers: [st_depression, {column: peak_rate, direction: lower}]
    validate: {bootstrap: 500}
    checklist: stard
  - text: |
      Both findings change with age and sex, so we also studied them together in the
      {{< stat odds.n >}} patients.
  - id: odds
    type: logistic
    outcome: disease
    positive: "yes"
    predictors: [st_depression, {column: peak_rate, per: 10}, {column: age, per: 10}, sex]
