accuracy:
  comparisons: []
  markers:
  - auc:
      estimate: 0.945028
      high: 0.963259
      low: 0.918515
      se: 0.0111866
    average_precision: 0.876726
    bands: []
    bend_p: null
    cutoffs:
    - fn: 9
      fp: 195
      limit: null
      lr_negative:
        estimate: 0.0759385
        high: 0.139885
        low: 0.0402709
      lr_positive:
        estimate: 3.57789
        high: 4.06452
        low: 3.15727
      npv:
        estimate: 0.983725
        high: 0.991415
        low: 0.969362
      origin: given
      per_thousand:
        fn: 10.0
        fp: 216.667
        tn: 604.444
        tp: 168.889
      positive_when:
        high: null
        low: 14.0
        outside: false
      ppv:
        estimate: 0.43804
        high: 0.490639
        low: 0.386798
      predictive_values:
      - npv:
          estimate: 0.999924
          high: 0.99996
          low: 0.99986
        ppv:
          estimate: 0.00356869
          high: 0.0040521
          low: 0.00315047
        prevalence: 0.001
      - npv:
          estimate: 0.999234
          high: 0.999593
          low: 0.998589
        ppv:
          estimate: 0.0348798
          high: 0.0394366
          low: 0.030906
        prevalence: 0.01
      - npv:
          estimate: 0.996019
          high: 0.997885
          low: 0.992691
        ppv:
          estimate: 0.158469
          high: 0.176224
          low: 0.142494
        prevalence: 0.05
      - npv:
          estimate: 0.991633
          high: 0.995545
          low: 0.984695
        ppv:
          estimate: 0.284459
          high: 0.311111
          low: 0.259702
        prevalence: 0.1
      - npv:
          estimate: 0.975312
          high: 0.986754
          low: 0.955449
        ppv:
          estimate: 0.543927
          high: 0.575343
          low: 0.512771
        prevalence: 0.25
      - npv:
          estimate: 0.929421
          high: 0.961288
          low: 0.877282
        ppv:
          estimate: 0.781559
          high: 0.802548
          low: 0.759458
        prevalence: 0.5
      - npv:
          estimate: 0.814455
          high: 0.89221
          low: 0.704397
        ppv:
          estimate: 0.914775
          high: 0.924205
          low: 0.904506
        prevalence: 0.75
      prespecified: true
      prevalence: 0.178889
      rule: value
      sensitivity:
        estimate: 0.944099
        high: 0.970315
        low: 0.897185
      specificity:
        estimate: 0.73613
        high: 0.766626
        low: 0.703192
      target: null
      threshold: 14.0
      tied_with: []
      tn: 544
      tp: 152
      validation: null
    - fn: 26
      fp: 45
      limit: null
      lr_negative:
        estimate: 0.171962
        high: 0.240895
        low: 0.119904
        reported:
          high: 0.274814
          low: 0.102642
      lr_positive:
        estimate: 13.7702
        high: 18.4351
        low: 10.3223
        reported:
          high: 20.8625
          low: 9.15319
      npv:
        estimate: 0.963889
        high: 0.975239
        low: 0.947615
        reported:
          high: 0.978872
          low: 0.938944
      origin: chosen
      per_thousand:
        fn: 28.8889
        fp: 50.0
        tn: 771.111
        tp: 150.0
      positive_when:
        high: null
        low: 33.0
        outside: false
      ppv:
        estimate: 0.75
        high: 0.807587
        low: 0.681965
        reported:
          high: 0.828535
          low: 0.650661
      predictive_values:
      - npv:
          estimate: 0.999828
          high: 0.99988
          low: 0.999759
          reported:
            high: 0.999897
            low: 0.999725
        ppv:
          estimate: 0.0135966
          high: 0.0181191
          low: 0.0102269
          reported:
            high: 0.0204562
            low: 0.00907917
        prevalence: 0.001
      - npv:
          estimate: 0.998266
          high: 0.99879
          low: 0.997573
          reported:
            high: 0.998964
            low: 0.997232
        ppv:
          estimate: 0.122108
          high: 0.156981
          low: 0.0944205
          reported:
            high: 0.174054
            low: 0.0846317
        prevalence: 0.01
      - npv:
          estimate: 0.991031
          high: 0.993729
          low: 0.98748
          reported:
            high: 0.994627
            low: 0.985742
        ppv:
          estimate: 0.420205
          high: 0.492454
          low: 0.352028
          reported:
            high: 0.523362
            low: 0.325121
        prevalence: 0.05
      - npv:
          estimate: 0.981251
          high: 0.986852
          low: 0.973932
          reported:
            high: 0.988724
            low: 0.97037
        ppv:
          estimate: 0.604746
          high: 0.671953
          low: 0.534216
          reported:
            high: 0.698619
            low: 0.504219
        prevalence: 0.1
      - npv:
          estimate: 0.945787
          high: 0.961568
          low: 0.92567
          reported:
            high: 0.966918
            low: 0.916083
        ppv:
          estimate: 0.821111
          high: 0.860042
          low: 0.774813
          reported:
            high: 0.87428
            low: 0.753151
        prevalence: 0.25
      - npv:
          estimate: 0.85327
          high: 0.892933
          low: 0.80587
          reported:
            high: 0.906912
            low: 0.784428
        ppv:
          estimate: 0.932296
          high: 0.948547
          low: 0.911678
          reported:
            high: 0.95426
            low: 0.901509
        prevalence: 0.5
      - npv:
          estimate: 0.65968
          high: 0.735449
          low: 0.58049
          reported:
            high: 0.764569
            low: 0.548113
        ppv:
          estimate: 0.976365
          high: 0.98224
          low: 0.968718
          reported:
            high: 0.984274
            low: 0.964862
        prevalence: 0.75
      prespecified: false
      prevalence: 0.178889
      rule: youden
      sensitivity:
        estimate: 0.838509
        high: 0.887347
        low: 0.773895
        reported:
          high: 0.903548
          low: 0.74213
      specificity:
        estimate: 0.939107
        high: 0.954182
        low: 0.91949
        reported:
          high: 0.959402
          low: 0.909622
      target: null
      threshold: 33.0
      tied_with: []
      tn: 694
      tp: 135
      validation:
        has_sound_range: true
        resamples: 2000
        sensitivity:
          estimate: 0.826742
          high: 0.87558
          low: 0.762128
          reported:
            high: 0.903548
            low: 0.730363
        specificity:
          estimate: 0.936978
          high: 0.952053
          low: 0.917361
          reported:
            high: 0.959402
            low: 0.907493
        threshold:
          high: 40.8
          low: 23.1
          outside: false
    direction: higher
    external: null
    horizon: null
    log_scale:
      bend_p: 0.175147
      logistic_line:
        intercept: -8.25562
        odds_ratio:
          estimate: 4.20391
          high: 5.33685
          low: 3.31148
        per: 0.693147
        slope: 2.07173
      n: 734
      n_left_out: 166
      shape: straight
    logistic_line: null
    logit_curvature: null
    n: 900
    n_dropped: 0
    n_negative: 739
    n_patients: null
    n_positive: 161
    n_values: 378
    name: troponin
    non_monotone: false
    over_time: []
    partial_auc: null
    scale: log
    shape: limited
    turn: null
    two_sided: null
    zones: null
  n: 900
  n_dropped: 0
  negative: other causes
  positive: infarction
