title: Lung function in adults
description: A linear model of invented data with a spline, a logarithm, categories and an interaction.
labels:
  fev1: FEV₁ (mL)
  age: age (years)
  height: height (cm)
  crp: CRP (mg/L)
  dust: years in a dusty job
data:
  path: data/lung-function.csv
  credit: Invented data, drawn from a random number generator. They describe no real person.
analyses:
  - id: fit
    type: regression
    outcome: fev1
    predictors:
      - {column: height, per: 10}
      - {column: sex, reference: female}
      - {column: age, spline: 4}
      - {column: crp, transform: log}
      - {column: smoking, levels: [never, former, current]}
      - dust
      - {interaction: [dust, smoking]}
    predict:
      - {height: 165, sex: female, age: 50, crp: 1.5, smoking: never, dust: 0}
      - {height: 178, sex: male, age: 60, crp: 3, smoking: current, dust: 20}
