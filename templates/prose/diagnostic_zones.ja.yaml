zones:
  name: {rule_out: 除外域, intermediate: 中間域, rule_in: 確定域}
  titled: '{{ words.text("zones.name." ~ name) }}（{{ band }}）'
  origin: '{{ rule_text(cutoff) if cutoff.origin == "chosen" else words.text("origin." ~ cutoff.provenance) }}'
  none: 指定した2つの基準では{{ marker.name | label }}の値を分けるカットオフ値が得られず、判定域は定まらなかった。
  definition: |
    {% set zones = marker.zones %}{% set at = zones.by_name %}
    {{ marker.name | label }}では、
    {% if "rule_out" in at %}{{ band_text(at.rule_out) }}を除外域とした（カットオフ値の基準：{{ words.text("zones.origin", cutoff=zones.rule_out) }}）。
    {% else %}指定した基準による除外域は得られなかった。{% endif %}
    {% if "rule_in" in at %}確定域は{{ band_text(at.rule_in) }}とした（カットオフ値の基準：{{ words.text("zones.origin", cutoff=zones.rule_in) }}）。
    {% else %}指定した基準による確定域は得られなかった。{% endif %}
    {% if zones.crossed %}
    **2つのカットオフ値の大小が逆転し、**除外と確定の両方の基準を満たす値が生じた。このため両者を入れ替え、その範囲を判定保留の中間域とした。
    {% elif "rule_out" in at and "rule_in" in at and "intermediate" not in at %}2つのカットオフ値が一致したため、中間域はない。{% endif %}
  lead: |
    {% for zone in zones.ranges if zone.name != "intermediate" and zone.risk.estimate is defined_number %}
    {{ words.text("zones.titled", name=zone.name, band=band_text(zone.band)) }}には全体の{{ zone.share | point }}が該当し、そのリスクは{{ zone.risk | brief }}であった。
    {% endfor %}
  results: |
    {% if stated and zones.ranges %}有病率を{{ spec.prevalence | percent }}とすると、{% endif %}
    {% for zone in zones.ranges %}
    {{ words.text("zones.titled", name=zone.name, band=band_text(zone.band)) }}
    {% if zone.n_positive or zone.n_negative %}
    には全体の{{ zone.share if loop.first else zone.share | brief }}が該当し、リスクは{{ zone.risk | brief }}、尤度比は{{ zone.likelihood_ratio | brief }}であった。
    {% else %}に該当する{{ subject("観測値" if clustered else "症例") }}はなかった。{% endif %}
    {% endfor %}
    {% if "rule_out" in zones.by_name %}除外用カットオフ値の感度は{{ zones.rule_out.sensitivity | brief }}
    {% if zones.rule_out.validation %}、オプティミズム補正後は{{ zones.rule_out.validation.sensitivity | point }}{% endif %}であった。{% endif %}
    {% if "rule_in" in zones.by_name %}確定用カットオフ値の特異度は{{ zones.rule_in.specificity | brief }}
    {% if zones.rule_in.validation %}、オプティミズム補正後は{{ zones.rule_in.validation.specificity | point }}{% endif %}であった。{% endif %}
  methods: |
    除外診断と確定診断のために2つのカットオフ値を設け、除外用で陰性となる範囲を除外域（rule-out）、確定用で陽性となる範囲を確定域（rule-in）、その間を中間域とした。
    {% if zones | selectattr("crossed") | list %}両者の大小が逆転した場合はこれを入れ替え、判定が一致しない範囲を中間域とした。{% endif %}
    各判定域について、該当する割合、リスクおよび尤度比を求めた。
    {% if stated %}割合とリスクは想定した有病率における値とした。割合の信頼限界は両群の信頼限界を有病率で加重平均して求めた。{% endif %}
    {% if zones | selectattr("is_widened") | list %}各判定域の信頼区間は、カットオフ値の選択を考慮し、感度・特異度と同じ方法で広げた。{% endif %}
    {% if zones | selectattr("widens_a_share") | list %}判定域の設定に用いたデータでは、中間域の割合の信頼区間をScheffé法{{ cite("scheffe1953") }}により広げた。{% endif %}
  likelihood_ratio: 尤度比
  panel: {share: 各判定域の割合, risk: 各判定域のリスク}
  axis:
    share: 全体に占める割合
    risk: "{{ groups.positive | event }}の確率"
section:
  zones: 除外診断と確定診断
table:
  zones-table:
    caption: "{{ marker.name | label }}の判定域（括弧内は{{ level }}信頼区間）。"
    note: |
      全体に占める割合と{{ groups.positive | event }}の確率は、{{ "想定した" if stated else "各データの" if marker.external else "本研究の" }}有病率における値である。
      {% if spec.horizon %}{{ words.text("horizon.weighted") }}{% endif %}
      {% if marker.zones.is_chosen and marker.external %}判定域は開発データから選んだ。
      {% elif marker.zones.is_chosen %}判定域は本データから選んだものであり、表の値はオプティミズムを補正していない。{% endif %}
      {% if marker.zones.is_widened %}{{ "開発データの" if marker.external }}信頼区間は、その選択の影響を考慮して広げた。{% endif %}
      {% if marker.zones.widens_a_share %}{{ "開発データの" if marker.external }}中間域の割合は、その選択の影響を考慮して信頼区間を広げた。{% endif %}
figure:
  zones-figure:
    caption: |
      {{ "検証データにおける" if marker.external }}{{ marker.name | label }}の判定域。(a)各判定域に該当する割合と、(b)そのリスクを{{ level }}信頼区間とともに示す。
    alt: |
      {% for zone in zones.ranges %}{{ words.text("zones.name." ~ zone.name) }}の割合は{{ zone.share | point }}、リスクは{{ zone.risk | point }}。{% endfor %}
