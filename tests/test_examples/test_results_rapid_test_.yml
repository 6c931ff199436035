test:
  fn: 18
  fp: 17
  lr_negative:
    estimate: 0.125
    high: 0.189371
    low: 0.0804562
  lr_positive:
    estimate: 22.0
    high: 35.1504
    low: 13.8856
  npv:
    estimate: 0.997455
    high: 0.998361
    low: 0.99615
  per_thousand:
    fn: 2.4
    fp: 39.2
    tn: 940.8
    tp: 17.6
  ppv:
    estimate: 0.309859
    high: 0.417709
    low: 0.220807
  predictive_values:
  - npv:
      estimate: 0.999875
      high: 0.999919
      low: 0.99981
    ppv:
      estimate: 0.0215475
      high: 0.0339896
      low: 0.0137089
    prevalence: 0.001
  - npv:
      estimate: 0.998739
      high: 0.999188
      low: 0.998091
    ppv:
      estimate: 0.181818
      high: 0.262022
      low: 0.123006
    prevalence: 0.01
  - npv:
      estimate: 0.993464
      high: 0.995783
      low: 0.990131
    ppv:
      estimate: 0.536585
      high: 0.649125
      low: 0.422239
    prevalence: 0.05
  - npv:
      estimate: 0.986301
      high: 0.99114
      low: 0.979392
    ppv:
      estimate: 0.709677
      high: 0.796151
      low: 0.606739
    prevalence: 0.1
  - npv:
      estimate: 0.96
      high: 0.973882
      low: 0.940624
    ppv:
      estimate: 0.88
      high: 0.921364
      low: 0.822333
    prevalence: 0.25
  - npv:
      estimate: 0.888889
      high: 0.925535
      low: 0.840781
    ppv:
      estimate: 0.956522
      high: 0.972338
      low: 0.932821
    prevalence: 0.5
  - npv:
      estimate: 0.727273
      high: 0.805563
      low: 0.637709
    ppv:
      estimate: 0.985075
      high: 0.990606
      low: 0.976557
    prevalence: 0.75
  prevalence: 0.02
  sensitivity:
    estimate: 0.88
    high: 0.922731
    low: 0.818292
  specificity:
    estimate: 0.96
    high: 0.974878
    low: 0.936881
  tn: 408
  tp: 132
