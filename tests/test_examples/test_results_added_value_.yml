marker:
  comparisons: []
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
    - fn: 47
      fp: 45
      limit: null
      lr_negative:
        estimate: 0.465994
        high: 0.592592
        low: 0.359283
      lr_positive:
        estimate: 2.41215
        high: 3.19731
        low: 1.84416
      npv:
        estimate: 0.716867
        high: 0.779895
        low: 0.64403
      origin: given
      per_thousand:
        fn: 155.116
        fp: 148.515
        tn: 392.739
        tp: 303.63
      positive_when:
        high: null
        low: 1.0
        outside: false
      ppv:
        estimate: 0.671533
        high: 0.74456
        low: 0.589149
      predictive_values:
      - npv:
          estimate: 0.999534
          high: 0.99964
          low: 0.999407
        ppv:
          estimate: 0.00240875
          high: 0.0031903
          low: 0.0018426
        prevalence: 0.001
      - npv:
          estimate: 0.995315
          high: 0.996384
          low: 0.99405
        ppv:
          estimate: 0.0237856
          high: 0.0312856
          low: 0.0182872
        prevalence: 0.01
      - npv:
          estimate: 0.976061
          high: 0.981441
          low: 0.969754
        ppv:
          estimate: 0.112653
          high: 0.14404
          low: 0.0884736
        prevalence: 0.05
      - npv:
          estimate: 0.950772
          high: 0.961612
          low: 0.938224
        ppv:
          estimate: 0.211367
          high: 0.262132
          low: 0.17006
        prevalence: 0.1
      - npv:
          estimate: 0.865553
          high: 0.893048
          low: 0.835052
        ppv:
          estimate: 0.445692
          high: 0.515919
          low: 0.380697
        prevalence: 0.25
      - npv:
          estimate: 0.682131
          high: 0.735682
          low: 0.627907
        ppv:
          estimate: 0.70693
          high: 0.761752
          low: 0.648402
        prevalence: 0.5
      - npv:
          estimate: 0.417018
          high: 0.481267
          low: 0.36
        ppv:
          estimate: 0.878588
          high: 0.905588
          low: 0.846919
        prevalence: 0.75
      prespecified: false
      prevalence: 0.458746
      rule: value
      sensitivity:
        estimate: 0.661871
        high: 0.735219
        low: 0.579815
      specificity:
        estimate: 0.72561
        high: 0.788148
        low: 0.652744
      target: null
      threshold: 1.0
      tied_with: []
      tn: 119
      tp: 92
      validation: null
    direction: higher
    external:
      auc:
        estimate: 0.788714
        high: 0.836038
        low: 0.732109
        se: 0.0265143
      bands: []
      cutoffs:
      - fn: 32
        fp: 28
        limit: null
        lr_negative:
          estimate: 0.354717
          high: 0.467683
          low: 0.260284
        lr_positive:
          estimate: 4.68733
          high: 6.77313
          low: 3.28652
        npv:
          estimate: 0.833333
          high: 0.879398
          low: 0.774192
        origin: given
        per_thousand:
          fn: 108.844
          fp: 95.2381
          tn: 544.218
          tp: 251.701
        positive_when:
          high: null
          low: 1.0
          outside: false
        ppv:
          estimate: 0.72549
          high: 0.802718
          low: 0.631894
        predictive_values:
        - npv:
            estimate: 0.999645
            high: 0.99974
            low: 0.999532
          ppv:
            estimate: 0.00467011
            high: 0.00673425
            low: 0.00327902
          prevalence: 0.001
        - npv:
            estimate: 0.99643
            high: 0.997378
            low: 0.995298
          ppv:
            estimate: 0.0452064
            high: 0.0640345
            low: 0.0321305
          prevalence: 0.01
        - npv:
            estimate: 0.981673
            high: 0.986486
            low: 0.975976
          ppv:
            estimate: 0.197883
            high: 0.262798
            low: 0.147467
          prevalence: 0.05
        - npv:
            estimate: 0.962081
            high: 0.971892
            low: 0.950602
          ppv:
            estimate: 0.342458
            high: 0.429409
            low: 0.26749
          prevalence: 0.1
        - npv:
            estimate: 0.894263
            high: 0.920165
            low: 0.865131
          ppv:
            estimate: 0.609748
            high: 0.693036
            low: 0.522788
          prevalence: 0.25
        - npv:
            estimate: 0.738162
            high: 0.793472
            low: 0.681346
          ppv:
            estimate: 0.824171
            high: 0.871352
            low: 0.76671
          prevalence: 0.5
        - npv:
            estimate: 0.484461
            high: 0.561529
            low: 0.416138
          ppv:
            estimate: 0.933608
            high: 0.953094
            low: 0.907915
          prevalence: 0.75
        prespecified: false
        prevalence: 0.360544
        rule: value
        sensitivity:
          estimate: 0.698113
          high: 0.777316
          low: 0.605054
        specificity:
          estimate: 0.851064
          high: 0.894902
          low: 0.793166
        target: null
        threshold: 1.0
        tied_with: []
        tn: 160
        tp: 74
        validation: null
      horizon: null
      n: 294
      n_dropped: 0
      n_negative: 188
      n_patients: null
      n_positive: 106
      partial_auc: null
      two_sided: null
      zones:
        crossed: false
        ranges:
        - high: 1.0
          likelihood_ratio:
            estimate: 0.354717
            high: 0.467683
            low: 0.260284
          low: null
          n_negative: 160
          n_positive: 32
          name: rule_out
          risk:
            estimate: 0.166667
            high: 0.225808
            low: 0.120602
          share:
            estimate: 0.653061
            high: 0.705181
            low: 0.596993
        - high: 2.0
          likelihood_ratio:
            estimate: 3.28113
            high: 5.33824
            low: 2.02456
          low: 1.0
          n_negative: 20
          n_positive: 37
          name: intermediate
          risk:
            estimate: 0.649123
            high: 0.759996
            low: 0.519419
          share:
            estimate: 0.193878
            high: 0.242896
            low: 0.152755
        - high: null
          likelihood_ratio:
            estimate: 8.20283
            high: 16.7824
            low: 4.05789
          low: 2.0
          n_negative: 8
          n_positive: 37
          name: rule_in
          risk:
            estimate: 0.822222
            high: 0.907056
            low: 0.686702
          share:
            estimate: 0.153061
            high: 0.19867
            low: 0.116402
        rule_in:
          fn: 69
          fp: 8
          limit: null
          lr_negative:
            estimate: 0.679874
            high: 0.771536
            low: 0.579745
          lr_positive:
            estimate: 8.20283
            high: 16.7824
            low: 4.05789
          npv:
            estimate: 0.722892
            high: 0.774777
            low: 0.664234
          origin: given
          per_thousand:
            fn: 234.694
            fp: 27.2109
            tn: 612.245
            tp: 125.85
          positive_when:
            high: null
            low: 2.0
            outside: false
          ppv:
            estimate: 0.822222
            high: 0.907056
            low: 0.686702
          predictive_values:
          - npv:
              estimate: 0.99932
              high: 0.99942
              low: 0.999228
            ppv:
              estimate: 0.00814417
              high: 0.0165217
              low: 0.00404552
            prevalence: 0.001
          - npv:
              estimate: 0.993179
              high: 0.994178
              low: 0.992267
            ppv:
              estimate: 0.0765169
              high: 0.144948
              low: 0.0393749
            prevalence: 0.01
          - npv:
              estimate: 0.965453
              high: 0.970391
              low: 0.960977
            ppv:
              estimate: 0.301543
              high: 0.469013
              low: 0.175987
            prevalence: 0.05
          - npv:
              estimate: 0.929764
              high: 0.939482
              low: 0.921043
            ppv:
              estimate: 0.47683
              high: 0.650925
              low: 0.310762
            prevalence: 0.1
          - npv:
              estimate: 0.815245
              high: 0.838048
              low: 0.795432
            ppv:
              estimate: 0.732211
              high: 0.84835
              low: 0.574944
            prevalence: 0.25
          - npv:
              estimate: 0.595283
              high: 0.633013
              low: 0.564482
            ppv:
              estimate: 0.891338
              high: 0.943765
              low: 0.802289
            prevalence: 0.5
          - npv:
              estimate: 0.328988
              high: 0.365065
              low: 0.301695
            ppv:
              estimate: 0.96095
              high: 0.980525
              low: 0.924091
            prevalence: 0.75
          prespecified: false
          prevalence: 0.360544
          rule: value
          sensitivity:
            estimate: 0.349057
            high: 0.443634
            low: 0.265037
          specificity:
            estimate: 0.957447
            high: 0.978282
            low: 0.918291
          target: null
          threshold: 2.0
          tied_with: []
          tn: 180
          tp: 37
          validation: null
        rule_out:
          fn: 32
          fp: 28
          limit: null
          lr_negative:
            estimate: 0.354717
            high: 0.467683
            low: 0.260284
          lr_positive:
            estimate: 4.68733
            high: 6.77313
            low: 3.28652
          npv:
            estimate: 0.833333
            high: 0.879398
            low: 0.774192
          origin: given
          per_thousand:
            fn: 108.844
            fp: 95.2381
            tn: 544.218
            tp: 251.701
          positive_when:
            high: null
            low: 1.0
            outside: false
          ppv:
            estimate: 0.72549
            high: 0.802718
            low: 0.631894
          predictive_values:
          - npv:
              estimate: 0.999645
              high: 0.99974
              low: 0.999532
            ppv:
              estimate: 0.00467011
              high: 0.00673425
              low: 0.00327902
            prevalence: 0.001
          - npv:
              estimate: 0.99643
              high: 0.997378
              low: 0.995298
            ppv:
              estimate: 0.0452064
              high: 0.0640345
              low: 0.0321305
            prevalence: 0.01
          - npv:
              estimate: 0.981673
              high: 0.986486
              low: 0.975976
            ppv:
              estimate: 0.197883
              high: 0.262798
              low: 0.147467
            prevalence: 0.05
          - npv:
              estimate: 0.962081
              high: 0.971892
              low: 0.950602
            ppv:
              estimate: 0.342458
              high: 0.429409
              low: 0.26749
            prevalence: 0.1
          - npv:
              estimate: 0.894263
              high: 0.920165
              low: 0.865131
            ppv:
              estimate: 0.609748
              high: 0.693036
              low: 0.522788
            prevalence: 0.25
          - npv:
              estimate: 0.738162
              high: 0.793472
              low: 0.681346
            ppv:
              estimate: 0.824171
              high: 0.871352
              low: 0.76671
            prevalence: 0.5
          - npv:
              estimate: 0.484461
              high: 0.561529
              low: 0.416138
            ppv:
              estimate: 0.933608
              high: 0.953094
              low: 0.907915
            prevalence: 0.75
          prespecified: false
          prevalence: 0.360544
          rule: value
          sensitivity:
            estimate: 0.698113
            high: 0.777316
            low: 0.605054
          specificity:
            estimate: 0.851064
            high: 0.894902
            low: 0.793166
          target: null
          threshold: 1.0
          tied_with: []
          tn: 160
          tp: 74
          validation: null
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
    zones:
      crossed: false
      ranges:
      - high: 1.0
        likelihood_ratio:
          estimate: 0.465994
          high: 0.592592
          low: 0.359283
        low: null
        n_negative: 119
        n_positive: 47
        name: rule_out
        risk:
          estimate: 0.283133
          high: 0.35597
          low: 0.220105
        share:
          estimate: 0.547855
          high: 0.602947
          low: 0.491564
      - high: 2.0
        likelihood_ratio:
          estimate: 1.3765
          high: 2.01798
          low: 0.939981
        low: 1.0
        n_negative: 36
        n_positive: 42
        name: intermediate
        risk:
          estimate: 0.538462
          high: 0.644676
          low: 0.428636
        share:
          estimate: 0.257426
          high: 0.309477
          low: 0.211448
      - high: null
        likelihood_ratio:
          estimate: 6.55476
          high: 12.7736
          low: 3.4203
        low: 2.0
        n_negative: 9
        n_positive: 50
        name: rule_in
        risk:
          estimate: 0.847458
          high: 0.917615
          low: 0.73482
        share:
          estimate: 0.194719
          high: 0.243013
          low: 0.15407
      rule_in:
        fn: 89
        fp: 9
        limit: null
        lr_negative:
          estimate: 0.677466
          high: 0.763176
          low: 0.587834
        lr_positive:
          estimate: 6.55476
          high: 12.7736
          low: 3.4203
        npv:
          estimate: 0.635246
          high: 0.693115
          low: 0.573185
        origin: given
        per_thousand:
          fn: 293.729
          fp: 29.703
          tn: 511.551
          tp: 165.017
        positive_when:
          high: null
          low: 2.0
          outside: false
        ppv:
          estimate: 0.847458
          high: 0.917615
          low: 0.73482
        predictive_values:
        - npv:
            estimate: 0.999322
            high: 0.999412
            low: 0.999237
          ppv:
            estimate: 0.00651855
            high: 0.012625
            low: 0.00341204
          prevalence: 0.001
        - npv:
            estimate: 0.993203
            high: 0.994097
            low: 0.99235
          ppv:
            estimate: 0.0620982
            high: 0.114281
            low: 0.0333947
          prevalence: 0.01
        - npv:
            estimate: 0.965571
            high: 0.96999
            low: 0.961384
          ppv:
            estimate: 0.256498
            high: 0.402019
            low: 0.152554
          prevalence: 0.05
        - npv:
            estimate: 0.929996
            high: 0.93869
            low: 0.921831
          ppv:
            estimate: 0.421399
            high: 0.586655
            low: 0.27538
          prevalence: 0.1
        - npv:
            estimate: 0.815779
            high: 0.836159
            low: 0.797199
          ppv:
            estimate: 0.68602
            high: 0.809809
            low: 0.532732
          prevalence: 0.25
        - npv:
            estimate: 0.596137
            high: 0.629789
            low: 0.567158
          ppv:
            estimate: 0.867633
            high: 0.927397
            low: 0.773771
          prevalence: 0.5
        - npv:
            estimate: 0.329772
            high: 0.36186
            low: 0.303995
          ppv:
            estimate: 0.951607
            high: 0.974568
            low: 0.911197
          prevalence: 0.75
        prespecified: false
        prevalence: 0.458746
        rule: value
        sensitivity:
          estimate: 0.359712
          high: 0.442277
          low: 0.284693
        specificity:
          estimate: 0.945122
          high: 0.970863
          low: 0.899005
        target: null
        threshold: 2.0
        tied_with: []
        tn: 155
        tp: 50
        validation: null
      rule_out:
        fn: 47
        fp: 45
        limit: null
        lr_negative:
          estimate: 0.465994
          high: 0.592592
          low: 0.359283
        lr_positive:
          estimate: 2.41215
          high: 3.19731
          low: 1.84416
        npv:
          estimate: 0.716867
          high: 0.779895
          low: 0.64403
        origin: given
        per_thousand:
          fn: 155.116
          fp: 148.515
          tn: 392.739
          tp: 303.63
        positive_when:
          high: null
          low: 1.0
          outside: false
        ppv:
          estimate: 0.671533
          high: 0.74456
          low: 0.589149
        predictive_values:
        - npv:
            estimate: 0.999534
            high: 0.99964
            low: 0.999407
          ppv:
            estimate: 0.00240875
            high: 0.0031903
            low: 0.0018426
          prevalence: 0.001
        - npv:
            estimate: 0.995315
            high: 0.996384
            low: 0.99405
          ppv:
            estimate: 0.0237856
            high: 0.0312856
            low: 0.0182872
          prevalence: 0.01
        - npv:
            estimate: 0.976061
            high: 0.981441
            low: 0.969754
          ppv:
            estimate: 0.112653
            high: 0.14404
            low: 0.0884736
          prevalence: 0.05
        - npv:
            estimate: 0.950772
            high: 0.961612
            low: 0.938224
          ppv:
            estimate: 0.211367
            high: 0.262132
            low: 0.17006
          prevalence: 0.1
        - npv:
            estimate: 0.865553
            high: 0.893048
            low: 0.835052
          ppv:
            estimate: 0.445692
            high: 0.515919
            low: 0.380697
          prevalence: 0.25
        - npv:
            estimate: 0.682131
            high: 0.735682
            low: 0.627907
          ppv:
            estimate: 0.70693
            high: 0.761752
            low: 0.648402
          prevalence: 0.5
        - npv:
            estimate: 0.417018
            high: 0.481267
            low: 0.36
          ppv:
            estimate: 0.878588
            high: 0.905588
            low: 0.846919
          prevalence: 0.75
        prespecified: false
        prevalence: 0.458746
        rule: value
        sensitivity:
          estimate: 0.661871
          high: 0.735219
          low: 0.579815
        specificity:
          estimate: 0.72561
          high: 0.788148
          low: 0.652744
        target: null
        threshold: 1.0
        tied_with: []
        tn: 119
        tp: 92
        validation: null
  n: 303
  n_dropped: 0
  negative: 'no'
  positive: 'yes'
model:
  added_value:
    method: likelihood_ratio
    small_sample: null
    test:
      df: 1
      df_denominator: inf
      name: st_depression
      p: 5.99397e-08
      small_sample: false
      statistic: 29.3654
  aic: 278.507
  auc:
    estimate: 0.878268
    high: 0.911545
    low: 0.834743
    se: 0.0194472
  brier: 0.141089
  coefficients:
  - df: inf
    estimate: -6.48204
    fmi: null
    high: -4.15087
    low: -8.81322
    name: intercept
    odds_ratio: null
    p: 5.04116e-08
    se: 1.1894
    small_sample: false
  - df: inf
    estimate: 0.0562144
    fmi: null
    high: 0.09204
    low: 0.0203889
    name: age
    odds_ratio:
      estimate: 1.75443
      high: 2.51029
      low: 1.22616
    p: 0.00210214
    se: 0.0182787
    small_sample: false
  - df: inf
    estimate: 1.69477
    fmi: null
    high: 2.41606
    low: 0.973482
    name: sex=male
    odds_ratio:
      estimate: 5.44539
      high: 11.2016
      low: 2.64715
    p: 4.12029e-06
    se: 0.36801
    small_sample: false
  - df: inf
    estimate: 0.46203
    fmi: null
    high: 1.47507
    low: -0.551006
    name: chest_pain=atypical angina
    odds_ratio:
      estimate: 1.58729
      high: 4.37133
      low: 0.57637
    p: 0.37137
    se: 0.516865
    small_sample: false
  - df: inf
    estimate: -0.194645
    fmi: null
    high: 0.97456
    low: -1.36385
    name: chest_pain=typical angina
    odds_ratio:
      estimate: 0.823126
      high: 2.65
      low: 0.255674
    p: 0.744206
    se: 0.596544
    small_sample: false
  - df: inf
    estimate: 2.38765
    fmi: null
    high: 3.14763
    low: 1.62767
    name: chest_pain=asymptomatic
    odds_ratio:
      estimate: 10.8879
      high: 23.2809
      low: 5.09198
    p: 7.3834e-10
    se: 0.387754
    small_sample: false
  - df: inf
    estimate: 0.808898
    fmi: null
    high: 1.1342
    low: 0.483601
    name: st_depression
    odds_ratio:
      estimate: 2.24543
      high: 3.10867
      low: 1.6219
    p: 1.09509e-06
    se: 0.165971
    small_sample: false
  cutoff: null
  deviance: 264.507
  external:
    added_value:
      auc:
        base: 0.831368
        change: 0.038338
        full: 0.869706
      auc_difference:
        estimate: 0.038338
        high: 0.0629233
        is_tested: true
        low: 0.0137528
        p: 0.00224049
        reported:
          high: 0.0629233
          low: 0.0137528
        se: 0.0125437
      brier:
        base: 0.152825
        change: -0.024666
        full: 0.128159
      net_benefit:
      - base: 0.273509
        change: -0.0030012
        full: 0.270508
        threshold: 0.15
      - base: 0.218173
        change: 0.0296404
        full: 0.247813
        threshold: 0.3
      - base: 0.163265
        change: 0.0170068
        full: 0.180272
        threshold: 0.5
    auc:
      estimate: 0.869706
      high: 0.909222
      low: 0.816461
      se: 0.0234623
    brier: 0.128159
    calibration_intercept:
      estimate: 0.0166797
      high: 0.331917
      low: -0.298558
      se: 0.160838
    calibration_slope:
      estimate: 0.982566
      high: 1.20015
      low: 0.764984
      se: 0.111013
    horizon: null
    imputation: null
    mean_risk: 0.358353
    n: 294
    n_certain: 0
    n_dropped: 0
    n_patients: null
    n_positive: 106
    net_benefit:
    - fp: 82
      model: 0.270508
      threshold: 0.15
      tp: 94
      treat_all: 0.247699
    - fp: 40
      model: 0.247813
      threshold: 0.3
      tp: 90
      treat_all: 0.0864917
    - fp: 25
      model: 0.180272
      threshold: 0.5
      tp: 78
      treat_all: -0.278912
    null_brier: 0.230552
    prevalence: 0.360544
    recalibration:
      intercept_only:
        intercept: 0.0166797
        slope: 1.0
      with_slope:
        intercept: 0.00986301
        slope: 0.982566
    updated:
      intercept_only:
        coefficients:
        - -6.46536
        - 0.0562144
        - 1.69477
        - 0.46203
        - -0.194645
        - 2.38765
        - 0.808898
        intercept: 0.0166797
        slope: 1.0
      with_slope:
        coefficients:
        - -6.35917
        - 0.0552344
        - 1.66522
        - 0.453975
        - -0.191252
        - 2.34603
        - 0.794796
        intercept: 0.00986301
        slope: 0.982566
  focus_test: null
  horizon: null
  improvement:
    apparent:
      auc:
        base: 0.848263
        change: 0.0300053
        full: 0.878268
      brier:
        base: 0.158775
        change: -0.0176852
        full: 0.141089
      net_benefit:
      - base: 0.382062
        change: 0.0122306
        full: 0.394292
        threshold: 0.15
      - base: 0.338048
        change: -0.00282885
        full: 0.335219
        threshold: 0.3
      - base: 0.227723
        change: 0.0363036
        full: 0.264026
        threshold: 0.5
    corrected:
      auc:
        base: 0.838192
        change: 0.0296945
        full: 0.867886
      brier:
        base: 0.166869
        change: -0.0176892
        full: 0.14918
      net_benefit:
      - base: 0.380117
        change: 0.0115317
        full: 0.391649
        threshold: 0.15
      - base: 0.331035
        change: -0.00277228
        full: 0.328263
        threshold: 0.3
      - base: 0.218152
        change: 0.0383663
        full: 0.256518
        threshold: 0.5
  imputation: null
  intercept_offset: null
  knots: {}
  levels: null
  max_cooks_distance: 0.0524352
  mean_risk: 0.458746
  method: ml
  model_test:
    df_denominator: inf
    p: 1.42405e-30
    small_sample: false
    statistic: 153.475
  n: 303
  n_dropped: 0
  n_firth_copies: null
  n_patients: null
  n_positive: 139
  net_benefit:
  - fp: 88
    model: 0.394292
    threshold: 0.15
    tp: 135
    treat_all: 0.36323
  - fp: 50
    model: 0.335219
    threshold: 0.3
    tp: 123
    treat_all: 0.22678
  - fp: 29
    model: 0.264026
    threshold: 0.5
    tp: 109
    treat_all: -0.0825083
  non_monotone: []
  null_brier: 0.248298
  null_deviance: 417.982
  optimism:
    auc:
      apparent: 0.878268
      corrected: 0.867886
      optimism: 0.0103818
    brier:
      apparent: 0.141089
      corrected: 0.14918
      optimism: -0.00809054
    calibration_slope:
      apparent: 1.0
      corrected: 0.934592
      optimism: 0.0654077
    n_reduced: 0
    n_separated: 0
    net_benefit:
    - apparent: 0.394292
      corrected: 0.391649
      optimism: 0.00264318
      threshold: 0.15
    - apparent: 0.335219
      corrected: 0.328263
      optimism: 0.00695662
      threshold: 0.3
    - apparent: 0.264026
      corrected: 0.256518
      optimism: 0.00750825
      threshold: 0.5
    resamples: 200
  predictions: []
  prevalence: 0.458746
  r_squared:
    mcfadden: 0.367182
    nagelkerke: 0.531092
    tjur: 0.432981
  separated_by: []
  shrunk: null
  small_sample: null
  standard_errors: classical
  terms:
  - df: 1
    df_denominator: inf
    name: age
    p: 0.00210214
    small_sample: false
    statistic: 9.45814
  - df: 1
    df_denominator: inf
    name: sex
    p: 4.12029e-06
    small_sample: false
    statistic: 21.2081
  - df: 3
    df_denominator: inf
    name: chest_pain
    p: 3.00561e-11
    small_sample: false
    statistic: 51.9928
  - df: 1
    df_denominator: inf
    name: st_depression
    p: 1.09509e-06
    small_sample: false
    statistic: 23.7533
  unadjusted: null
