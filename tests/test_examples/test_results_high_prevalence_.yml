groups:
  auc: 0.982997
  best_line:
    intercept: -4.703
    slope: 4.09827
  best_log_line: null
  crossings:
  - -1.75767
  - 1.19357
  cutoff:
    likelihood_ratio: 0.0519613
    logit: -0.0128178
    lr_negative: 0.0182604
    lr_positive: 2.80751
    posterior: 0.496796
    posterior_odds: 0.987264
    sensitivity: 0.988167
    specificity: 0.648027
    x: 1.19
  logit:
    intercept: -2.55681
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
    logit: -2.55681
    lr_negative: 0.00388645
    lr_positive: 1.02319
    posterior: 0.07197
    posterior_odds: 0.0775514
    sensitivity: 0.999912
    specificity: 0.0227501
    x: 0.0
  - likelihood_ratio: 0.177672
    logit: 1.21662
    lr_negative: 0.0361283
    lr_positive: 6.11139
    posterior: 0.771469
    posterior_odds: 3.37577
    sensitivity: 0.969604
    specificity: 0.841345
    x: 1.5
  - likelihood_ratio: 1863.1
    logit: 10.4744
    lr_negative: 0.500016
    lr_positive: 15787.2
    posterior: 0.999972
    posterior_odds: 35398.9
    sensitivity: 0.5
    specificity: 0.999968
    x: 3.0
  positive:
    mean: 3.0
    sd: 0.8
  prevalence: 0.95
  scale: linear
  shape: curved
  share_beyond_turn: 0.00517215
  turning_point: -0.282051
  turning_points:
  - -0.282051
  two_sided:
    outside: true
    sensitivity: 0.988028
    specificity: 0.650672
