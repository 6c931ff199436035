describe:
  columns:
  - groups:
    - bounds: {}
      mean: 12.1465
      median: 12.2
      n: 357
      n_beyond_limits: 0
      n_missing: 0
      q1: 11.08
      q3: 13.37
      sd: 1.78051
    - bounds: {}
      mean: 17.4628
      median: 17.325
      n: 212
      n_beyond_limits: 0
      n_missing: 0
      q1: 15.075
      q3: 19.59
      sd: 3.20397
    kind: numeric
    name: radius
    overall:
      bounds: {}
      mean: 14.1273
      median: 13.37
      n: 569
      n_beyond_limits: 0
      n_missing: 0
      q1: 11.7
      q3: 15.78
      sd: 3.52405
    standardised_difference: 2.05114
    test: null
  - groups:
    - bounds: {}
      mean: 17.9148
      median: 17.39
      n: 357
      n_beyond_limits: 0
      n_missing: 0
      q1: 15.15
      q3: 19.76
      sd: 3.99512
    - bounds: {}
      mean: 21.6049
      median: 21.46
      n: 212
      n_beyond_limits: 0
      n_missing: 0
      q1: 19.3275
      q3: 23.765
      sd: 3.77947
    kind: numeric
    name: texture
    overall:
      bounds: {}
      mean: 19.2896
      median: 18.84
      n: 569
      n_beyond_limits: 0
      n_missing: 0
      q1: 16.17
      q3: 21.8
      sd: 4.30104
    standardised_difference: 0.948918
    test: null
  - groups:
    - bounds: {}
      mean: 0.0924776
      median: 0.09076
      n: 357
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.08306
      q3: 0.1007
      sd: 0.0134461
    - bounds: {}
      mean: 0.102898
      median: 0.1022
      n: 212
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.09401
      q3: 0.110925
      sd: 0.0126082
    kind: numeric
    name: smoothness
    overall:
      bounds: {}
      mean: 0.0963603
      median: 0.09587
      n: 569
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.08637
      q3: 0.1053
      sd: 0.0140641
    standardised_difference: 0.799519
    test: null
  - groups:
    - bounds: {}
      mean: 0.0460576
      median: 0.03709
      n: 357
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.02031
      q3: 0.05999
      sd: 0.0434422
    - bounds: {}
      mean: 0.160775
      median: 0.15135
      n: 212
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.109525
      q3: 0.20305
      sd: 0.0750193
    kind: numeric
    name: concavity
    overall:
      bounds: {}
      mean: 0.0887993
      median: 0.06154
      n: 569
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.02956
      q3: 0.1307
      sd: 0.0797198
    standardised_difference: 1.87144
    test: null
  groups:
  - n: 357
    name: benign
  - n: 212
    name: malignant
  n: 569
  n_complete: 569
  n_dropped: 0
  n_ungrouped: 0
mixture:
  auc: 0.917739
  best_line:
    intercept: -12.8335
    slope: 0.833294
  best_log_line: null
  bic_difference: 98.3417
  crossings:
  - 4.48793
  - 15.5846
  cutoff:
    likelihood_ratio: 2.06812
    logit: 0.017291
    lr_negative: 0.27658
    lr_positive: 18.0945
    posterior: 0.504323
    posterior_odds: 1.01744
    sensitivity: 0.73465
    specificity: 0.959399
    x: 15.6
  degenerate: false
  far_value: false
  has_intervals: false
  intervals:
    negative:
      mean:
        estimate: 12.3622
        high: 12.6617
        low: 12.0627
      sd:
        estimate: 1.8568
        high: 2.08673
        low: 1.65221
    positive:
      mean:
        estimate: 17.7152
        high: 19.5055
        low: 15.9248
      sd:
        estimate: 3.37379
        high: 4.35045
        low: 2.61639
    prevalence:
      estimate: 0.329743
      high: 0.476599
      low: 0.209984
  log_likelihood: -1464.91
  logit:
    intercept: 7.07092
    linear: -2.02926
    quadratic: 0.101096
  n: 569
  n_dropped: 0
  negative:
    mean: 12.3622
    sd: 1.8568
  one_group:
    mean: 14.1273
    sd: 3.52095
  one_group_fits: false
  peaks: 1
  plotted_range:
  - 2.80103
  - 30.2553
  points: []
  positive:
    mean: 17.7152
    sd: 3.37379
  prevalence: 0.329743
  scale: linear
  shape: turning
  share_beyond_turn: 0.105167
  starts: 13
  starts_discarded: 0
  turning_point: 10.0363
  turning_points:
  - 10.0363
  two_sided:
    outside: true
    sensitivity: 0.736187
    specificity: 0.95866
sample_size:
  n: 403
  n_negative: 262
  n_positive: 141
  targets:
  - interval:
      estimate: 0.9
      high: 0.939386
      low: 0.839396
    n: 403
    n_negative: 262
    n_positive: 141
    name: sensitivity
  - interval:
      estimate: 0.85
      high: 0.888163
      low: 0.801722
    n: 302
    n_negative: 196
    n_positive: 106
    name: specificity
  - interval:
      estimate: 0.93
      high: 0.952901
      low: 0.897166
    n: 138
    n_negative: 90
    n_positive: 48
    name: auc
  width: 0.1
