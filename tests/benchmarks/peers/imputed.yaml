title: Imputed predictors
data: data.csv
analyses:
  - {type: logistic, outcome: died, predictors: [treated, a, b, c_seen, d_seen, e_seen], impute: {copies: 20}}
