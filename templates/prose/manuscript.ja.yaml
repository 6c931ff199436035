# What manuscript.docx and supplement.docx add to the words of the report.
heading:
  methods: 統計解析
  results: 結果
  references: 文献
  tables: 表
  figures: 図
supplement: "補足資料：{{ title }}"
software: 統計解析にはstatreport（バージョン{{ version }}）を用いた。
account: |
  {{ total | counted("例") }}のうち、
  {% if account.outside_where %}{% for condition in conditions %}{{ condition }}{{ "" if loop.last else "、かつ" }}{% endfor %}である{{ eligible | counted("例") }}{{ "から、" if account.excluded }}{% endif %}
  {% if account.excluded %}{% for rule in account.excluded %}{{ rule.count | counted("例") }}（{{ rule.reason or rule.when }}）{{ "" if loop.last else "、" }}{% endfor %}を除外し、{{ account.kept | counted("例") }}{% endif %}
  を解析対象とした。
citation: "[{{ numbers | join(',') }}]"
credit: データの出典：{{ credit }}
# The words that tell a sentence with an interval, where a table or figure is cited if no sentence quotes its numbers.
interval_mark: "{{ level }}信頼区間"
see: "（{{ labels | join('、') }}）"
range: "{{ first }}〜{{ last }}"
flow: この解析における対象の選択過程を{{ place }}に示す。
shown: 結果を{{ labels | join("、") }}に示す。
more: その他の詳細は補足資料（{{ labels | join("、") }}）に示す。
