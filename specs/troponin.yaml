title: Troponin in patients with chest pain
description: A skewed marker on a log axis, with readings below the assay's limit and a prespecified cutoff, in invented data.
rows: patients
data:
  path: data/troponin.csv
  credit: Invented data, drawn from a random number generator. They describe no real person or assay.
variables:
  diagnosis: {levels: {other: other causes, infarction: infarction}}
  troponin: {unit: ng/L}
analyses:
  - id: accuracy
    type: diagnostic
    outcome: diagnosis
    positive: infarction
    markers: [troponin]
    cutoffs: [{value: 14, prespecified: true}, youden]
    validate: {bootstrap: 2000}
