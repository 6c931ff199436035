# 一定時点までのイベント。打ち切りは重み付けで扱う。`counts`はその時点までの観測数である。
horizon:
  when: '{% if spec.time | unit %}{{ spec.horizon | exact | amount(spec.time) }}{% else %}時点{{ spec.horizon | exact }}{% endif %}'
  positive: '{{ words.text("horizon.when") }}までの{{ event }}'
  negative: '{{ words.text("horizon.when") }}まで発生なし'
  counts: |
    {% set unit = noun("件" if spec.patient else "例") %}
    {{ words.text("horizon.when") }}までに{{ counts.n }}{{ unit }}中{{ counts.n_cases }}{{ unit }}でイベントが発生し、非発生は{{ counts.n_non_cases }}{{ unit }}
    {% if counts.n_competing %}（競合イベント{{ counts.n_competing }}{{ unit }}を含む）{% endif %}、打ち切りは{{ counts.n_censored }}{{ unit }}であった。
  methods: |
    {{ words.text("horizon.when") }}までにイベント（{{ event }}）を認めた場合をイベントあり、認めないままその後も追跡された場合
    {{ "および競合イベントが先行した場合" if spec.competing }}をイベントなしとした。
    評価時点以前の打ち切りは、アウトカムおよび評価対象の値と独立であると仮定し、Kaplan–Meier推定量による逆確率重み付け（IPCW）法{{ cite("blanche2013") }}で調整した。
  weighted: 例数は打ち切り例を除いた実数であり、推定値は打ち切りを重み付けで調整した値である。
  error: 重みの推定誤差を考慮した影響関数{{ cite("blanche2013") }}
  over_time: |
    イベント発生例と追跡継続例がともに{{ fewest }}{{ noun("例") }}以上の他の時点についても、AUCを推定した。
axis:
  area_at: AUC
figure:
  over-time:
    caption: |
      {{ "開発データにおける" if in_development }}時間依存性AUCの推移と、各時点の{{ level }}信頼区間。
      縦線は評価時点（{{ words.text("horizon.when") }}）、点線は判別能がない場合の値を示す。
    alt: |
      AUCの推移。
      {% for name, areas in series.items() %}{{ name }}：{{ areas[0].time | amount(spec.time) }}で{{ areas[0].auc | point }}、
      {{ areas[-1].time | amount(spec.time) }}で{{ areas[-1].auc | point }}。{% endfor %}
finding:
  few_at_horizon:
    title: 評価時点まで追跡された例が少ない
    seen: |
      {{ counts.n | counted("例") }}のうち、評価時点（{{ counts.time }}）を超えて追跡されたのは{{ counts.n_followed | counted("例") }}のみであり、
      {{ counts.n_censored | counted("例") }}はそれまでに打ち切られた。
    why: 少数の追跡例が打ち切り例の全体を代表することになるため、この時点の推定値は不安定で、信頼区間も狭すぎるおそれがある。
    fix: "`horizon`をより早い時点にする。"
