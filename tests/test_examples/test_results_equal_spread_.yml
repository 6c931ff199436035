groups:
  auc: 0.997661
  best_line:
    intercept: -15.1527
    slope: 8.0
  best_log_line: null
  crossings:
  - 1.89409
  cutoff:
    likelihood_ratio: 0.414783
    logit: -0.0327021
    lr_negative: 0.0137246
    lr_positive: 26.2878
    posterior: 0.491825
    posterior_odds: 0.967827
    sensitivity: 0.986791
    specificity: 0.962462
    x: 1.89
  logit:
    intercept: -15.1527
    linear: 8.0
    quadratic: 0.0
  negative:
    mean: 1.0
    sd: 0.5
  plotted_range:
  - -0.858461
  - 4.85846
  points:
  - likelihood_ratio: 0.000335463
    logit: -7.1527
    lr_negative: 6.33425e-05
    lr_positive: 1.99994
    posterior: 0.000782134
    posterior_odds: 0.000782746
    sensitivity: 0.999968
    specificity: 0.5
    x: 1.0
  - likelihood_ratio: 1.0
    logit: 0.847298
    lr_negative: 0.0232797
    lr_positive: 42.9558
    posterior: 0.7
    posterior_odds: 2.33333
    sensitivity: 0.97725
    specificity: 0.97725
    x: 2.0
  - likelihood_ratio: 2980.96
    logit: 8.8473
    lr_negative: 0.500016
    lr_positive: 15787.2
    posterior: 0.999856
    posterior_odds: 6955.57
    sensitivity: 0.5
    specificity: 0.999968
    x: 3.0
  positive:
    mean: 3.0
    sd: 0.5
  prevalence: 0.7
  scale: linear
  shape: straight
  share_beyond_turn: null
  turning_point: null
  turning_points: []
  two_sided: null
