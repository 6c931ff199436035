groups:
  auc: 0.982997
  best_line:
    intercept: -7.56544
    slope: 4.58701
  best_log_line: null
  crossings:
  - -2.25643
  - 1.69233
  cutoff:
    likelihood_ratio: 0.423794
    logit: -0.0112089
    lr_negative: 0.0554056
    lr_positive: 11.3283
    posterior: 0.497198
    posterior_odds: 0.988854
    sensitivity: 0.949237
    specificity: 0.916207
    x: 1.69
  logit:
    intercept: -4.65396
    linear: 0.6875
    quadratic: 1.21875
  negative:
    mean: 1.0
    sd: 0.5
  plotted_range:
  - -0.858461
  - 5.97354
  points:
  - likelihood_ratio: 0.00408165
    logit: -4.65396
    lr_negative: 0.00388645
    lr_positive: 1.02319
    posterior: 0.00943401
    posterior_odds: 0.00952385
    sensitivity: 0.999912
    specificity: 0.0227501
    x: 0.0
  - likelihood_ratio: 0.177672
    logit: -0.880518
    lr_negative: 0.0361283
    lr_positive: 6.11139
    posterior: 0.29307
    posterior_odds: 0.414568
    sensitivity: 0.969604
    specificity: 0.841345
    x: 1.5
  - likelihood_ratio: 1863.1
    logit: 8.37729
    lr_negative: 0.500016
    lr_positive: 15787.2
    posterior: 0.99977
    posterior_odds: 4347.23
    sensitivity: 0.5
    specificity: 0.999968
    x: 3.0
  positive:
    mean: 3.0
    sd: 0.8
  prevalence: 0.7
  scale: linear
  shape: curved
  share_beyond_turn: 0.00517215
  turning_point: -0.282051
  turning_points:
  - -0.282051
  two_sided:
    outside: true
    sensitivity: 0.948932
    specificity: 0.916922
