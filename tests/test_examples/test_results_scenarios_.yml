clinic:
  auc: 0.92135
  best_line:
    intercept: -12.4055
    slope: 0.2
  best_log_line: null
  crossings:
  - 62.0273
  cutoff:
    likelihood_ratio: 2.71828
    logit: 0.594535
    lr_negative: 0.330626
    lr_positive: 10.3501
    posterior: 0.644405
    posterior_odds: 1.81219
    sensitivity: 0.691462
    specificity: 0.933193
    x: 65.0
  logit:
    intercept: -12.4055
    linear: 0.2
    quadratic: 0.0
  negative:
    mean: 50.0
    sd: 10.0
  plotted_range:
  - 12.8308
  - 107.169
  points: []
  positive:
    mean: 70.0
    sd: 10.0
  prevalence: 0.4
  scale: linear
  shape: straight
  share_beyond_turn: null
  turning_point: null
  turning_points: []
  two_sided: null
screening:
  auc: 0.92135
  best_line:
    intercept: -15.8918
    slope: 0.2
  best_log_line: null
  crossings:
  - 79.4591
  cutoff:
    likelihood_ratio: 2.71828
    logit: -2.89182
    lr_negative: 0.330626
    lr_positive: 10.3501
    posterior: 0.0525594
    posterior_odds: 0.0554751
    sensitivity: 0.691462
    specificity: 0.933193
    x: 65.0
  logit:
    intercept: -15.8918
    linear: 0.2
    quadratic: 0.0
  negative:
    mean: 50.0
    sd: 10.0
  plotted_range:
  - 12.8308
  - 107.169
  points: []
  positive:
    mean: 70.0
    sd: 10.0
  prevalence: 0.02
  scale: linear
  shape: straight
  share_beyond_turn: null
  turning_point: null
  turning_points: []
  two_sided: null
varied:
  auc: 0.814453
  best_line:
    intercept: -5.77288
    slope: 0.0916702
  best_log_line: null
  crossings:
  - 21.6368
  - 65.0299
  cutoff:
    likelihood_ratio: 1.49272
    logit: -0.00486229
    lr_negative: 0.430022
    lr_positive: 8.9617
    posterior: 0.498784
    posterior_odds: 0.99515
    sensitivity: 0.598706
    specificity: 0.933193
    x: 65.0
  logit:
    intercept: 5.27639
    linear: -0.325
    quadratic: 0.00375
  negative:
    mean: 50.0
    sd: 10.0
  plotted_range:
  - -4.33844
  - 144.338
  points: []
  positive:
    mean: 70.0
    sd: 20.0
  prevalence: 0.4
  scale: linear
  shape: turning
  share_beyond_turn: 0.252493
  turning_point: 43.3333
  turning_points:
  - 43.3333
  two_sided:
    outside: true
    sensitivity: 0.605928
    specificity: 0.931297
