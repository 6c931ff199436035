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
# The words that tell a sentence with an interval, where a table or figure is cited if no sentence quotes its numbers.
interval_mark: "{{ level }} CI"
see: "({{ labels | join(', ') }})"
range: "{{ first }} to {{ last }}"
flow: "{{ place }} shows who was included in this analysis."
shown: The results are shown in {{ labels | listed }}.
more: Further details are given in the supplement ({{ labels | join(", ") }}).
