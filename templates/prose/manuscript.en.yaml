# What manuscript.docx and supplement.docx add to the words of the report.
heading:
  methods: Statistical analysis
  results: Results
  references: References
  tables: Tables
  figures: Figures
supplement: "Supplement: {{ title }}"
software: The analyses were performed with statreport, version {{ version }}.
account: |
  {% if account.outside_where %}Of {{ total | counted("records") }}, we included the {{ eligible }} whose {{ conditions | listed }}.{% endif %}
  {% if account.excluded %}Of {{ "these" if account.outside_where else total | counted("records") }}, we excluded
  {% for rule in account.excluded %}{{ rule.count }} ({{ rule.reason or rule.when }}){{ " and" if loop.revindex == 2 else "," }} {% endfor %}
  leaving {{ account.kept }} for analysis.{% endif %}
citation: "[{{ numbers | join(',') }}]"
credit: "Source of the data: {{ credit }}"
# A table or figure whose numbers no sentence quotes is cited in the first sentence that holds these words.
interval_mark: "{{ level }} CI"
see: "({{ labels | join(', ') }})"
range: "{{ first }} to {{ last }}"
shown: The results are shown in {{ labels | listed }}.
more: Further details are given in the supplement ({{ labels | join(", ") }}).
