title: Time to an event
data: data.csv
analyses:
  - {type: survival, time: days, outcome: died, by: treated, at: [365, 730]}
  - {type: cox, time: days, outcome: died, predictors: [treated, a, b, c, d, e]}
