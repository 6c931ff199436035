accuracy:
  comparisons:
  - difference:
      estimate: -0.0101114
      high: 0.0547431
      low: -0.0749659
    first: st_depression
    is_tested: true
    n: 303
    p: 0.759927
    p_holm: 0.759927
    se: 0.0330896
    second: peak_rate
    statistic: -0.305577
  markers:
  - auc:
      estimate: 0.735173
      high: 0.787594
      low: 0.67515
      se: 0.0287533
    average_precision: 0.715819
    bands: []
    bend_p: 0.972161
    cutoffs:
    - fn: 39
      fp: 53
      limit: null
      lr_negative:
        estimate: 0.414544
        high: 0.545862
        low: 0.308605
        reported:
          high: 0.609479
          low: 0.27116
      lr_positive:
        estimate: 2.22614
        high: 2.86171
        low: 1.75541
        reported:
          high: 3.1952
          low: 1.59237
      npv:
        estimate: 0.74
        high: 0.803579
        low: 0.664436
        reported:
          high: 0.826444
          low: 0.629787
      origin: chosen
      per_thousand:
        fn: 128.713
        fp: 174.917
        tn: 366.337
        tp: 330.033
      positive_when:
        high: null
        low: 0.8
        outside: false
      ppv:
        estimate: 0.653595
        high: 0.724395
        low: 0.575271
        reported:
          high: 0.751288
          low: 0.540974
      predictive_values:
      - npv:
          estimate: 0.999585
          high: 0.999691
          low: 0.999454
          reported:
            high: 0.999729
            low: 0.99939
        ppv:
          estimate: 0.00222342
          high: 0.00285639
          low: 0.00175408
          reported:
            high: 0.0031882
            low: 0.00159143
        prevalence: 0.001
      - npv:
          estimate: 0.99583
          high: 0.996892
          low: 0.994516
          reported:
            high: 0.997268
            low: 0.993881
        ppv:
          estimate: 0.0219918
          high: 0.0280941
          low: 0.0174225
          reported:
            high: 0.0312657
            low: 0.0158299
        prevalence: 0.01
      - npv:
          estimate: 0.978648
          high: 0.984017
          low: 0.972073
          reported:
            high: 0.985929
            low: 0.968919
        ppv:
          estimate: 0.104877
          high: 0.130901
          low: 0.084576
          reported:
            high: 0.143959
            low: 0.0773282
        prevalence: 0.05
      - npv:
          estimate: 0.955968
          high: 0.966847
          low: 0.942817
          reported:
            high: 0.970752
            low: 0.936575
        ppv:
          estimate: 0.1983
          high: 0.241256
          low: 0.163212
          reported:
            high: 0.262005
            low: 0.150332
        prevalence: 0.1
      - npv:
          estimate: 0.878595
          high: 0.906727
          low: 0.846057
          reported:
            high: 0.917106
            low: 0.831145
        ppv:
          estimate: 0.425963
          high: 0.488204
          low: 0.369139
          reported:
            high: 0.515754
            low: 0.346743
        prevalence: 0.25
      - npv:
          estimate: 0.706942
          high: 0.764173
          low: 0.646888
          reported:
            high: 0.786683
            low: 0.621319
        ppv:
          estimate: 0.690032
          high: 0.741047
          low: 0.637077
          reported:
            high: 0.761633
            low: 0.614253
        prevalence: 0.5
      - npv:
          estimate: 0.445706
          high: 0.519261
          low: 0.379134
          reported:
            high: 0.551426
            low: 0.353552
        ppv:
          estimate: 0.869765
          high: 0.895672
          low: 0.840414
          reported:
            high: 0.905532
            low: 0.826903
        prevalence: 0.75
      prespecified: false
      prevalence: 0.458746
      rule: youden
      sensitivity:
        estimate: 0.719424
        high: 0.787437
        low: 0.639609
        reported:
          high: 0.812056
          low: 0.603434
      specificity:
        estimate: 0.676829
        high: 0.743652
        low: 0.601912
        reported:
          high: 0.768853
          low: 0.56872
      target: null
      threshold: 0.8
      tied_with: []
      tn: 111
      tp: 100
      validation:
        has_sound_range: true
        resamples: 500
        sensitivity:
          estimate: 0.702835
          high: 0.770848
          low: 0.623019
          reported:
            high: 0.812056
            low: 0.586844
        specificity:
          estimate: 0.661744
          high: 0.728567
          low: 0.586827
          reported:
            high: 0.768853
            low: 0.553634
        threshold:
          high: 1.8
          low: 0.6
          outside: false
    direction: higher
    external: null
    horizon: null
    log_scale: null
    logistic_line:
      intercept: -1.08522
      odds_ratio:
        estimate: 2.51452
        high: 3.29315
        low: 1.91999
      per: 1.0
      slope: 0.922081
    logit_curvature:
      p: 0.972161
      statistic: 0.00121787
    n: 303
    n_dropped: 0
    n_negative: 164
    n_patients: null
    n_positive: 139
    n_values: 40
    name: st_depression
    non_monotone: false
    over_time: []
    partial_auc: null
    scale: linear
    shape: straight
    turn: null
    two_sided: null
    zones: null
  - auc:
      estimate: 0.745284
      high: 0.796492
      low: 0.686267
      se: 0.0281748
    average_precision: 0.70205
    bands: []
    bend_p: 0.797037
    cutoffs:
    - fn: 50
      fp: 38
      limit: null
      lr_negative:
        estimate: 0.468197
        high: 0.587098
        low: 0.365793
        reported:
          high: 0.642468
          low: 0.327718
      lr_positive:
        estimate: 2.76335
        high: 3.77208
        low: 2.05342
        reported:
          high: 4.31575
          low: 1.81896
      npv:
        estimate: 0.715909
        high: 0.77737
        low: 0.645225
        reported:
          high: 0.800169
          low: 0.61329
      origin: chosen
      per_thousand:
        fn: 165.017
        fp: 125.413
        tn: 415.842
        tp: 293.729
      positive_when:
        high: 147.0
        low: null
        outside: false
      ppv:
        estimate: 0.700787
        high: 0.773575
        low: 0.616209
        reported:
          high: 0.800009
          low: 0.578288
      predictive_values:
      - npv:
          estimate: 0.999532
          high: 0.999634
          low: 0.999413
          reported:
            high: 0.999672
            low: 0.999357
        ppv:
          estimate: 0.00275848
          high: 0.00376165
          low: 0.00205126
          reported:
            high: 0.00430149
            low: 0.00181747
        prevalence: 0.001
      - npv:
          estimate: 0.995293
          high: 0.996319
          low: 0.994105
          reported:
            high: 0.996701
            low: 0.993552
        ppv:
          estimate: 0.0271546
          high: 0.0367033
          low: 0.0203201
          reported:
            high: 0.0417725
            low: 0.0180418
        prevalence: 0.01
      - npv:
          estimate: 0.975951
          high: 0.981111
          low: 0.970026
          reported:
            high: 0.983044
            low: 0.967292
        ppv:
          estimate: 0.126973
          high: 0.165645
          low: 0.0975338
          reported:
            high: 0.1851
            low: 0.0873703
        prevalence: 0.05
      - npv:
          estimate: 0.950551
          high: 0.960944
          low: 0.938762
          reported:
            high: 0.964866
            low: 0.933371
        ppv:
          estimate: 0.234912
          high: 0.295338
          low: 0.185772
          reported:
            high: 0.324109
            low: 0.168127
        prevalence: 0.1
      - npv:
          estimate: 0.865003
          high: 0.89132
          low: 0.836331
          reported:
            high: 0.901519
            low: 0.823617
        ppv:
          estimate: 0.479469
          high: 0.557004
          low: 0.406343
          reported:
            high: 0.589926
            low: 0.377459
        prevalence: 0.25
      - npv:
          estimate: 0.681108
          high: 0.732175
          low: 0.630081
          reported:
            high: 0.753172
            low: 0.60884
        ppv:
          estimate: 0.734279
          high: 0.790448
          low: 0.672498
          reported:
            high: 0.81188
            low: 0.645259
        prevalence: 0.5
      - npv:
          estimate: 0.415871
          high: 0.476785
          low: 0.362149
          reported:
            high: 0.504247
            low: 0.341599
        ppv:
          estimate: 0.892358
          high: 0.918806
          low: 0.86034
          reported:
            high: 0.928301
            low: 0.845126
        prevalence: 0.75
      prespecified: false
      prevalence: 0.458746
      rule: youden
      sensitivity:
        estimate: 0.640288
        high: 0.715307
        low: 0.557723
        reported:
          high: 0.743795
          low: 0.521846
      specificity:
        estimate: 0.768293
        high: 0.826278
        low: 0.698026
        reported:
          high: 0.846896
          low: 0.665283
      target: null
      threshold: 147.0
      tied_with: []
      tn: 126
      tp: 89
      validation:
        has_sound_range: true
        resamples: 500
        sensitivity:
          estimate: 0.625353
          high: 0.700372
          low: 0.542787
          reported:
            high: 0.743795
            low: 0.506911
        specificity:
          estimate: 0.755463
          high: 0.813449
          low: 0.685197
          reported:
            high: 0.846896
            low: 0.652454
        threshold:
          high: 159.0
          low: 142.0
          outside: false
    direction: lower
    external: null
    horizon: null
    log_scale: null
    logistic_line:
      intercept: 6.32495
      odds_ratio:
        estimate: 0.64784
        high: 0.736012
        low: 0.570231
      per: 10.0
      slope: -0.0434111
    logit_curvature:
      p: 0.411286
      statistic: 0.675079
    n: 303
    n_dropped: 0
    n_negative: 164
    n_patients: null
    n_positive: 139
    n_values: 91
    name: peak_rate
    non_monotone: false
    over_time: []
    partial_auc: null
    scale: linear
    shape: straight
    turn: null
    two_sided: null
    zones: null
  n: 303
  n_dropped: 0
  negative: 'no'
  positive: 'yes'
odds:
  added_value: null
  aic: 315.343
  auc:
    estimate: 0.829619
    high: 0.87051
    low: 0.779093
    se: 0.0232614
  brier: 0.167924
  coefficients:
  - df: inf
    estimate: 1.48696
    fmi: null
    high: 4.82097
    low: -1.84705
    name: intercept
    odds_ratio: null
    p: 0.382042
    se: 1.70106
    small_sample: false
  - df: inf
    estimate: 0.684664
    fmi: null
    high: 0.963145
    low: 0.406183
    name: st_depression
    odds_ratio:
      estimate: 1.98311
      high: 2.61992
      low: 1.50108
    p: 1.44497e-06
    se: 0.142085
    small_sample: false
  - df: inf
    estimate: -0.0320908
    fmi: null
    high: -0.0176938
    low: -0.0464878
    name: peak_rate
    odds_ratio:
      estimate: 0.72549
      high: 0.837832
      low: 0.628212
    p: 1.2497e-05
    se: 0.00734556
    small_sample: false
  - df: inf
    estimate: 0.026076
    fmi: null
    high: 0.0598663
    low: -0.00771434
    name: age
    odds_ratio:
      estimate: 1.29792
      high: 1.81968
      low: 0.925757
    p: 0.130406
    se: 0.0172403
    small_sample: false
  - df: inf
    estimate: 1.46362
    fmi: null
    high: 2.09962
    low: 0.82762
    name: sex=male
    odds_ratio:
      estimate: 4.32157
      high: 8.16305
      low: 2.28787
    p: 6.46903e-06
    se: 0.324495
    small_sample: false
  cutoff: null
  deviance: 305.343
  external: null
  focus_test: null
  horizon: null
  improvement: null
  imputation: null
  intercept_offset: null
  knots: {}
  levels: null
  max_cooks_distance: 0.0442741
  mean_risk: 0.458746
  method: ml
  model_test:
    df_denominator: inf
    p: 1.99049e-23
    small_sample: false
    statistic: 112.639
  n: 303
  n_dropped: 0
  n_firth_copies: null
  n_patients: null
  n_positive: 139
  net_benefit: []
  non_monotone: []
  null_brier: 0.248298
  null_deviance: 417.982
  optimism: null
  predictions: []
  prevalence: 0.458746
  r_squared:
    mcfadden: 0.269484
    nagelkerke: 0.414908
    tjur: 0.327151
  separated_by: []
  shrunk: null
  small_sample: null
  standard_errors: classical
  terms:
  - df: 1
    df_denominator: inf
    name: st_depression
    p: 1.44497e-06
    small_sample: false
    statistic: 23.2199
  - df: 1
    df_denominator: inf
    name: peak_rate
    p: 1.2497e-05
    small_sample: false
    statistic: 19.0858
  - df: 1
    df_denominator: inf
    name: age
    p: 0.130406
    small_sample: false
    statistic: 2.28767
  - df: 1
    df_denominator: inf
    name: sex
    p: 6.46903e-06
    small_sample: false
    statistic: 20.3442
  unadjusted: null
patients:
  columns:
  - groups:
    - bounds: {}
      mean: 52.5854
      median: 52.0
      n: 164
      n_beyond_limits: 0
      n_missing: 0
      q1: 44.75
      q3: 59.0
      sd: 9.51196
    - bounds: {}
      mean: 56.6259
      median: 58.0
      n: 139
      n_beyond_limits: 0
      n_missing: 0
      q1: 52.0
      q3: 62.0
      sd: 7.93842
    kind: numeric
    name: age
    overall:
      bounds: {}
      mean: 54.4389
      median: 56.0
      n: 303
      n_beyond_limits: 0
      n_missing: 0
      q1: 48.0
      q3: 61.0
      sd: 9.03866
    standardised_difference: 0.461217
    test: null
  - groups:
    - levels:
      - count: 72
        name: female
        row_share: 0.742268
        share: 0.439024
      - count: 92
        name: male
        row_share: 0.446602
        share: 0.560976
      n: 164
      n_missing: 0
    - levels:
      - count: 25
        name: female
        row_share: 0.257732
        share: 0.179856
      - count: 114
        name: male
        row_share: 0.553398
        share: 0.820144
      n: 139
      n_missing: 0
    kind: categorical
    name: sex
    overall:
      levels:
      - count: 97
        name: female
        row_share: null
        share: 0.320132
      - count: 206
        name: male
        row_share: null
        share: 0.679868
      n: 303
      n_missing: 0
    standardised_difference: 0.58407
    test: null
  - groups:
    - bounds: {}
      mean: 129.25
      median: 130.0
      n: 164
      n_beyond_limits: 0
      n_missing: 0
      q1: 120.0
      q3: 140.0
      sd: 16.2047
    - bounds: {}
      mean: 134.568
      median: 130.0
      n: 139
      n_beyond_limits: 0
      n_missing: 0
      q1: 120.0
      q3: 145.0
      sd: 18.769
    kind: numeric
    name: systolic
    overall:
      bounds: {}
      mean: 131.69
      median: 130.0
      n: 303
      n_beyond_limits: 0
      n_missing: 0
      q1: 120.0
      q3: 140.0
      sd: 17.5997
    standardised_difference: 0.303319
    test: null
  - groups:
    - bounds: {}
      mean: 242.64
      median: 234.5
      n: 164
      n_beyond_limits: 0
      n_missing: 0
      q1: 208.75
      q3: 267.25
      sd: 53.4566
    - bounds: {}
      mean: 251.475
      median: 249.0
      n: 139
      n_beyond_limits: 0
      n_missing: 0
      q1: 217.5
      q3: 283.5
      sd: 49.4868
    kind: numeric
    name: cholesterol
    overall:
      bounds: {}
      mean: 246.693
      median: 241.0
      n: 303
      n_beyond_limits: 0
      n_missing: 0
      q1: 211.0
      q3: 275.0
      sd: 51.7769
    standardised_difference: 0.171512
    test: null
  - groups:
    - bounds: {}
      mean: 0.586585
      median: 0.2
      n: 164
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.0
      q3: 1.025
      sd: 0.781734
    - bounds: {}
      mean: 1.5741
      median: 1.4
      n: 139
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.55
      q3: 2.5
      sd: 1.30258
    kind: numeric
    name: st_depression
    overall:
      bounds: {}
      mean: 1.0396
      median: 0.8
      n: 303
      n_beyond_limits: 0
      n_missing: 0
      q1: 0.0
      q3: 1.6
      sd: 1.16108
    standardised_difference: 0.919301
    test: null
  groups:
  - n: 164
    name: 'no'
  - n: 139
    name: 'yes'
  n: 303
  n_complete: 303
  n_dropped: 0
  n_ungrouped: 0
rate:
  changes: null
  comparisons:
  - mean_difference:
      df: 272.269
      estimate: -19.1191
      high: -14.329
      low: -23.9091
      p: 9.10617e-14
      p_holm: null
      se: 2.43309
      statistic: -7.85794
    means_basis: standard
    name: 'yes'
    odds_ratio: null
    p: 9.10617e-14
    p_holm: null
    ranks_basis: standard
    reported: null
    risk_difference: null
    risk_ratio: null
    shift:
      estimate: -19.0
      high: -14.0
      is_exact: false
      low: -24.0
      p: 1.86101e-13
      p_holm: null
      statistic: 5806.5
    superiority: null
  empty_groups: []
  groups:
  - mean: 158.378
    median: 161.0
    n: 164
    name: 'no'
    q1: 148.75
    q3: 172.0
    sd: 19.1991
    skewness: -0.691624
  - mean: 139.259
    median: 142.0
    n: 139
    name: 'yes'
    q1: 125.0
    q3: 156.5
    sd: 22.5932
    skewness: -0.306
  kind: numbers
  measure: mean_difference
  n: 303
  n_dropped: 0
  overall: null
  positive: null
  scale: []
