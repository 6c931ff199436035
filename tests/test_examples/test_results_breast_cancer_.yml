accuracy:
  comparisons:
  - difference:
      estimate: 0.161692
      high: 0.205052
      low: 0.118332
    first: radius
    is_tested: true
    n: 569
    p: 2.69564e-13
    p_holm: 2.69564e-13
    se: 0.022123
    second: texture
    statistic: 7.30879
  markers:
  - auc:
      estimate: 0.937517
      high: 0.955136
      low: 0.913604
      se: 0.0104573
    average_precision: 0.922925
    bands:
    - high: 12.0
      likelihood_ratio:
        estimate: 0.0619863
        high: 0.133283
        low: 0.028338
      low: null
      n_negative: 163
      n_positive: 6
      risk:
        estimate: 0.035503
        high: 0.0752821
        low: 0.016371
      share:
        estimate: 0.297012
        high: 0.335817
        low: 0.26093
    - high: 14.0
      likelihood_ratio:
        estimate: 0.308331
        high: 0.44709
        low: 0.209578
      low: 12.0
      n_negative: 142
      n_positive: 26
      risk:
        estimate: 0.154762
        high: 0.217104
        low: 0.107855
      share:
        estimate: 0.295255
        high: 0.334008
        low: 0.259248
    - high: 16.0
      likelihood_ratio:
        estimate: 1.64735
        high: 2.3868
        low: 1.13359
      low: 14.0
      n_negative: 46
      n_positive: 45
      risk:
        estimate: 0.494505
        high: 0.59535
        low: 0.394106
      share:
        estimate: 0.15993
        high: 0.192313
        low: 0.132108
    - high: null
      likelihood_ratio:
        estimate: 37.8892
        high: 82.9218
        low: 17.4887
      low: 16.0
      n_negative: 6
      n_positive: 135
      risk:
        estimate: 0.957447
        high: 0.980354
        low: 0.910275
      share:
        estimate: 0.247803
        high: 0.28489
        low: 0.214099
    bend_p: 0.659406
    cutoffs:
    - fn: 51
      fp: 11
      limit: null
      lr_negative:
        estimate: 0.248214
        high: 0.312264
        low: 0.193826
        reported:
          high: 0.341864
          low: 0.173879
      lr_positive:
        estimate: 24.6471
        high: 44.1226
        low: 13.9084
        reported:
          high: 55.9955
          low: 11.0721
      npv:
        estimate: 0.871537
        high: 0.900925
        low: 0.835027
        reported:
          high: 0.911404
          low: 0.817324
      origin: chosen
      per_thousand:
        fn: 89.6309
        fp: 19.3322
        tn: 608.084
        tp: 282.953
      positive_when:
        high: null
        low: 15.05
        outside: false
      ppv:
        estimate: 0.936047
        high: 0.963917
        low: 0.889124
        reported:
          high: 0.971509
          low: 0.862683
      predictive_values:
      - npv:
          estimate: 0.999752
          high: 0.999806
          low: 0.999688
          reported:
            high: 0.999826
            low: 0.999658
        ppv:
          estimate: 0.0240777
          high: 0.0422986
          low: 0.0137312
          reported:
            high: 0.0530765
            low: 0.0109617
        prevalence: 0.001
      - npv:
          estimate: 0.997499
          high: 0.998046
          low: 0.996856
          reported:
            high: 0.998247
            low: 0.996559
        ppv:
          estimate: 0.199334
          high: 0.308285
          low: 0.123183
          reported:
            high: 0.361272
            low: 0.10059
        prevalence: 0.01
      - npv:
          estimate: 0.987105
          high: 0.989902
          low: 0.983831
          reported:
            high: 0.990931
            low: 0.982325
        ppv:
          estimate: 0.56469
          high: 0.698999
          low: 0.422641
          reported:
            high: 0.746651
            low: 0.368185
        prevalence: 0.05
      - npv:
          estimate: 0.973161
          high: 0.978918
          low: 0.966467
          reported:
            high: 0.981046
            low: 0.963405
        ppv:
          estimate: 0.732518
          high: 0.830581
          low: 0.607132
          reported:
            high: 0.861529
            low: 0.551617
        prevalence: 0.1
      - npv:
          estimate: 0.923584
          high: 0.939312
          low: 0.905725
          reported:
            high: 0.945216
            low: 0.897703
        ppv:
          estimate: 0.891489
          high: 0.936336
          low: 0.822574
          reported:
            high: 0.949149
            low: 0.786812
        prevalence: 0.25
      - npv:
          estimate: 0.801145
          high: 0.837643
          low: 0.762042
          reported:
            high: 0.851876
            low: 0.745232
        ppv:
          estimate: 0.961009
          high: 0.977838
          low: 0.932924
          reported:
            high: 0.982455
            low: 0.917164
        prevalence: 0.5
      - npv:
          estimate: 0.573183
          high: 0.63232
          low: 0.516318
          reported:
            high: 0.657187
            low: 0.493683
        ppv:
          estimate: 0.986656
          high: 0.992502
          low: 0.976595
          reported:
            high: 0.994082
            low: 0.970774
        prevalence: 0.75
      prespecified: false
      prevalence: 0.372583
      rule: youden
      sensitivity:
        estimate: 0.759434
        high: 0.812025
        low: 0.697608
        reported:
          high: 0.831329
          low: 0.669093
      specificity:
        estimate: 0.969188
        high: 0.982709
        low: 0.945676
        reported:
          high: 0.986353
          low: 0.931921
      target: null
      threshold: 15.05
      tied_with: []
      tn: 346
      tp: 161
      validation:
        has_sound_range: true
        resamples: 2000
        sensitivity:
          estimate: 0.745554
          high: 0.798146
          low: 0.683728
          reported:
            high: 0.831329
            low: 0.655213
        specificity:
          estimate: 0.961538
          high: 0.97506
          low: 0.938026
          reported:
            high: 0.986353
            low: 0.924271
        threshold:
          high: 15.1
          low: 13.71
          outside: false
    - fn: 10
      fp: 136
      limit: null
      lr_negative:
        estimate: 0.0761974
        high: 0.137504
        low: 0.0414995
      lr_positive:
        estimate: 2.50118
        high: 2.87714
        low: 2.19448
      npv:
        estimate: 0.95671
        high: 0.976318
        low: 0.92216
      origin: chosen
      per_thousand:
        fn: 17.5747
        fp: 239.016
        tn: 388.401
        tp: 355.009
      positive_when:
        high: null
        low: 12.77
        outside: false
      ppv:
        estimate: 0.597633
        high: 0.648531
        low: 0.544541
      predictive_values:
      - npv:
          estimate: 0.999924
          high: 0.999958
          low: 0.999862
        ppv:
          estimate: 0.00249743
          high: 0.00287175
          low: 0.00219187
        prevalence: 0.001
      - npv:
          estimate: 0.999231
          high: 0.999581
          low: 0.998613
        ppv:
          estimate: 0.0246419
          high: 0.0282413
          low: 0.0216858
        prevalence: 0.01
      - npv:
          estimate: 0.996006
          high: 0.997821
          low: 0.992815
        ppv:
          estimate: 0.116328
          high: 0.131514
          low: 0.10354
        prevalence: 0.05
      - npv:
          estimate: 0.991605
          high: 0.99541
          low: 0.984952
        ppv:
          estimate: 0.217472
          high: 0.242242
          low: 0.196033
        prevalence: 0.1
      - npv:
          estimate: 0.97523
          high: 0.986356
          low: 0.956174
        ppv:
          estimate: 0.454662
          high: 0.489548
          low: 0.422464
        prevalence: 0.25
      - npv:
          estimate: 0.929198
          high: 0.960154
          low: 0.879118
        ppv:
          estimate: 0.714382
          high: 0.742078
          low: 0.68696
        prevalence: 0.5
      - npv:
          estimate: 0.81394
          high: 0.889285
          low: 0.707959
        ppv:
          estimate: 0.882402
          high: 0.896173
          low: 0.868134
        prevalence: 0.75
      prespecified: false
      prevalence: 0.372583
      rule: sensitivity
      sensitivity:
        estimate: 0.95283
        high: 0.974179
        low: 0.915362
      specificity:
        estimate: 0.619048
        high: 0.667902
        low: 0.567659
      target: 0.95
      threshold: 12.77
      tied_with: []
      tn: 221
      tp: 202
      validation:
        has_sound_range: true
        resamples: 2000
        sensitivity:
          estimate: 0.947927
          high: 0.969276
          low: 0.910459
          reported:
            high: 0.974179
            low: 0.910459
        specificity:
          estimate: 0.617704
          high: 0.666559
          low: 0.566315
          reported:
            high: 0.667902
            low: 0.566315
        threshold:
          high: 13.4
          low: 11.84
          outside: false
    direction: higher
    external: null
    horizon: null
    log_scale: null
    logistic_line:
      intercept: -15.2459
      odds_ratio:
        estimate: 2.81114
        high: 3.37397
        low: 2.3422
      per: 1.0
      slope: 1.03359
    logit_curvature:
      p: 0.329703
      statistic: 0.950064
    n: 569
    n_dropped: 0
    n_negative: 357
    n_patients: null
    n_positive: 212
    n_values: 456
    name: radius
    non_monotone: false
    over_time: []
    partial_auc:
      estimate: 0.159381
      high: 0.169876
      low: 0.148384
      reported:
        high: 0.169876
        low: 0.145935
    scale: linear
    shape: straight
    turn: null
    two_sided: null
    zones: null
  - auc:
      estimate: 0.775824
      high: 0.812127
      low: 0.734798
      se: 0.0197343
    average_precision: 0.597017
    bands: []
    bend_p: 5.58938e-08
    cutoffs:
    - fn: 52
      fp: 101
      limit: null
      lr_negative:
        estimate: 0.342055
        high: 0.433035
        low: 0.265949
        reported:
          high: 0.475857
          low: 0.238214
      lr_positive:
        estimate: 2.66766
        high: 3.20906
        low: 2.22971
        reported:
          high: 3.47693
          low: 2.06877
      npv:
        estimate: 0.831169
        high: 0.868866
        low: 0.785313
        reported:
          high: 0.882468
          low: 0.76348
      origin: chosen
      per_thousand:
        fn: 91.3884
        fp: 177.504
        tn: 449.912
        tp: 281.195
      positive_when:
        high: null
        low: 19.32
        outside: false
      ppv:
        estimate: 0.613027
        high: 0.670069
        low: 0.552705
        reported:
          high: 0.69285
          low: 0.526632
      predictive_values:
      - npv:
          estimate: 0.999658
          high: 0.999734
          low: 0.999567
          reported:
            high: 0.999762
            low: 0.999524
        ppv:
          estimate: 0.00266322
          high: 0.00320199
          low: 0.00222698
          reported:
            high: 0.00346834
            low: 0.00206656
        prevalence: 0.001
      - npv:
          estimate: 0.996557
          high: 0.997321
          low: 0.995645
          reported:
            high: 0.9976
            low: 0.995216
        ppv:
          estimate: 0.0262391
          high: 0.031397
          low: 0.0220263
          reported:
            high: 0.0339289
            low: 0.020469
        prevalence: 0.01
      - npv:
          estimate: 0.982315
          high: 0.986196
          low: 0.977717
          reported:
            high: 0.987618
            low: 0.975567
        ppv:
          estimate: 0.123117
          high: 0.144493
          low: 0.105028
          reported:
            high: 0.154689
            low: 0.0981914
        prevalence: 0.05
      - npv:
          estimate: 0.963385
          high: 0.971298
          low: 0.954094
          reported:
            high: 0.974214
            low: 0.949782
        ppv:
          estimate: 0.228637
          high: 0.262843
          low: 0.198555
          reported:
            high: 0.278669
            low: 0.186902
        prevalence: 0.1
      - npv:
          estimate: 0.897651
          high: 0.918569
          low: 0.873862
          reported:
            high: 0.926437
            low: 0.863096
        ppv:
          estimate: 0.470681
          high: 0.516835
          low: 0.426355
          reported:
            high: 0.536817
            low: 0.408141
        prevalence: 0.25
      - npv:
          estimate: 0.745126
          high: 0.789921
          low: 0.69782
          reported:
            high: 0.807615
            low: 0.677572
        ppv:
          estimate: 0.727347
          high: 0.762417
          low: 0.690375
          reported:
            high: 0.776633
            low: 0.674137
        prevalence: 0.5
      - npv:
          estimate: 0.493543
          high: 0.556221
          low: 0.434952
          reported:
            high: 0.583212
            low: 0.411934
        ppv:
          estimate: 0.888926
          high: 0.905902
          low: 0.869947
          reported:
            high: 0.912517
            low: 0.861233
        prevalence: 0.75
      prespecified: false
      prevalence: 0.372583
      rule: youden
      sensitivity:
        estimate: 0.754717
        high: 0.807762
        low: 0.692606
        reported:
          high: 0.82729
          low: 0.664033
      specificity:
        estimate: 0.717087
        high: 0.761306
        low: 0.668245
        reported:
          high: 0.778523
          low: 0.64635
      target: null
      threshold: 19.32
      tied_with: []
      tn: 256
      tp: 160
      validation:
        has_sound_range: true
        resamples: 2000
        sensitivity:
          estimate: 0.740663
          high: 0.793707
          low: 0.678551
          reported:
            high: 0.82729
            low: 0.649978
        specificity:
          estimate: 0.709349
          high: 0.753568
          low: 0.660507
          reported:
            high: 0.778523
            low: 0.638612
        threshold:
          high: 19.98
          low: 18.47
          outside: false
    - fn: 10
      fp: 235
      limit: null
      lr_negative:
        estimate: 0.13803
        high: 0.252062
        low: 0.07438
      lr_positive:
        estimate: 1.44749
        high: 1.57485
        low: 1.33901
      npv:
        estimate: 0.924242
        high: 0.958332
        low: 0.866159
      origin: chosen
      per_thousand:
        fn: 17.5747
        fp: 413.005
        tn: 214.411
        tp: 355.009
      positive_when:
        high: null
        low: 15.94
        outside: false
      ppv:
        estimate: 0.462243
        high: 0.509114
        low: 0.416029
      predictive_values:
      - npv:
          estimate: 0.999862
          high: 0.999926
          low: 0.999748
        ppv:
          estimate: 0.00144684
          high: 0.00157394
          low: 0.00133856
        prevalence: 0.001
      - npv:
          estimate: 0.998608
          high: 0.999249
          low: 0.99746
        ppv:
          estimate: 0.0144104
          high: 0.0156584
          low: 0.0133449
        prevalence: 0.01
      - npv:
          estimate: 0.992788
          high: 0.996101
          low: 0.986907
        ppv:
          estimate: 0.0707906
          high: 0.0765423
          low: 0.0658346
        prevalence: 0.05
      - npv:
          estimate: 0.984895
          high: 0.991803
          low: 0.972756
        ppv:
          estimate: 0.138549
          high: 0.148924
          low: 0.12951
        prevalence: 0.1
      - npv:
          estimate: 0.956014
          high: 0.975806
          low: 0.922492
        ppv:
          estimate: 0.325462
          high: 0.34424
          low: 0.308598
        prevalence: 0.25
      - npv:
          estimate: 0.878712
          high: 0.930769
          low: 0.798682
        ppv:
          estimate: 0.591418
          high: 0.611627
          low: 0.572469
        prevalence: 0.5
      - npv:
          estimate: 0.707169
          high: 0.817568
          low: 0.569416
        ppv:
          estimate: 0.812821
          high: 0.825313
          low: 0.800679
        prevalence: 0.75
      prespecified: false
      prevalence: 0.372583
      rule: sensitivity
      sensitivity:
        estimate: 0.95283
        high: 0.974179
        low: 0.915362
      specificity:
        estimate: 0.341737
        high: 0.392387
        low: 0.294456
      target: 0.95
      threshold: 15.94
      tied_with: []
      tn: 122
      tp: 202
      validation:
        has_sound_range: true
        resamples: 2000
        sensitivity:
          estimate: 0.947818
          high: 0.969168
          low: 0.910351
          reported:
            high: 0.974179
            low: 0.910351
        specificity:
          estimate: 0.341078
          high: 0.391729
          low: 0.293797
          reported:
            high: 0.392387
            low: 0.293797
        threshold:
          high: 17.05
          low: 15.05
          outside: false
    direction: higher
    external: null
    horizon: null
    log_scale: null
    logistic_line:
      intercept: -5.12577
      odds_ratio:
        estimate: 1.26445
        high: 1.33093
        low: 1.2013
      per: 1.0
      slope: 0.234641
    logit_curvature:
      p: 4.45989e-07
      statistic: 25.4843
    n: 569
    n_dropped: 0
    n_negative: 357
    n_patients: null
    n_positive: 212
    n_values: 479
    name: texture
    non_monotone: false
    over_time: []
    partial_auc:
      estimate: 0.057929
      high: 0.0772977
      low: 0.0418384
      reported:
        high: 0.0772977
        low: 0.0417896
    scale: linear
    shape: curved
    turn: null
    two_sided: null
    zones: null
  n: 569
  n_dropped: 0
  negative: benign
  positive: malignant
