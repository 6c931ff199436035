hormone:
  auc: 0.45252
  best_line:
    intercept: -1.53467
    slope: 0.0406708
  best_log_line: null
  crossings:
  - 10.7747
  - 22.5238
  cutoff:
    likelihood_ratio: 2.2547
    logit: -0.0342824
    lr_negative: 0.574702
    lr_positive: 91.8172
    posterior: 0.49143
    posterior_odds: 0.966299
    sensitivity: 0.427977
    specificity: 0.995339
    x: 22.5
  logit: null
  negative:
    mean: 16.0
    sd: 2.5
  plotted_range:
  - 0.869683
  - 52.924
  points:
  - likelihood_ratio: 115.043
    logit: 3.89801
    lr_negative: 400.211
    lr_positive: 0.725499
    posterior: 0.980121
    posterior_odds: 49.3042
    sensitivity: 0.725
    specificity: 0.000687138
    x: 8.0
  - likelihood_ratio: 0.000658661
    logit: -8.1726
    lr_negative: 1.10006
    lr_positive: 0.899943
    posterior: 0.000282204
    posterior_odds: 0.000282283
    sensitivity: 0.449972
    specificity: 0.5
    x: 16.0
  - likelihood_ratio: 105.494
    logit: 3.81136
    lr_negative: 0.619476
    lr_positive: 2392.22
    posterior: 0.97836
    posterior_odds: 45.2118
    sensitivity: 0.380623
    specificity: 0.999841
    x: 25.0
  positive:
    mean: 17.9
    parts:
    - mean: 8.0
      sd: 2.0
      share: 0.55
    - distribution: lognormal
      mean: 30.0
      sd: 5.0
      share: 0.45
    sd: 11.543
  prevalence: 0.3
  scale: linear
  shape: turning
  share_beyond_turn: null
  turning_point: null
  turning_points:
  - 15.9328
  two_sided:
    outside: true
    sensitivity: 0.932215
    specificity: 0.977164
