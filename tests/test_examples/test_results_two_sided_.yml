groups:
  auc: 0.879082
  best_line:
    intercept: -3.71962
    slope: 2.95566
  best_log_line: null
  crossings:
  - 0.278756
  - 1.39397
  cutoff:
    likelihood_ratio: 0.652769
    logit: -0.0210673
    lr_negative: 0.246768
    lr_positive: 8.02805
    posterior: 0.494733
    posterior_odds: 0.979153
    sensitivity: 0.777119
    specificity: 0.9032
    x: 1.39
  logit:
    intercept: 1.85519
    linear: -7.98611
    quadratic: 4.77431
  negative:
    mean: 1.0
    sd: 0.3
  plotted_range:
  - -0.973538
  - 4.97354
  points:
  - likelihood_ratio: 4.26195
    logit: 1.85519
    lr_negative: 14.4727
    lr_positive: 0.994217
    posterior: 0.864735
    posterior_odds: 6.39292
    sensitivity: 0.99379
    specificity: 0.00042906
    x: 0.0
  - likelihood_ratio: 0.152041
    logit: -1.47814
    lr_negative: 0.264591
    lr_positive: 1.24841
    posterior: 0.185708
    posterior_odds: 0.228061
    sensitivity: 0.933193
    specificity: 0.252493
    x: 0.8
  - likelihood_ratio: 97.0015
    logit: 4.98019
    lr_negative: 0.500215
    lr_positive: 1165.34
    posterior: 0.993174
    posterior_odds: 145.502
    sensitivity: 0.5
    specificity: 0.999571
    x: 2.0
  positive:
    mean: 2.0
    sd: 0.8
  prevalence: 0.6
  scale: linear
  shape: turning
  share_beyond_turn: 0.29272
  turning_point: 0.836364
  turning_points:
  - 0.836364
  two_sided:
    outside: true
    sensitivity: 0.791352
    specificity: 0.897343
