# How the data were read, and the findings that any analysis of data may have.
data:
  source: |
    {% if account.file %}The {{ "validation " if is_other }}data come from `{{ account.file }}` (SHA-256 `{{ account.sha256 }}`), {{ how }}{% if reading.header_line and reading.header_line != 1 %}, with the header {{ 'in row' if reading.sheet else 'on line' }} {{ reading.header_line }}{% endif %}.
    {% else %}The {{ "validation " if is_other }}data were {{ how }} (SHA-256 of the columns used: `{{ account.sha256 }}`).{% endif %}
    {% if account.decimal == "," %}Numbers were read with a decimal comma.{% endif %}
    {% if account.grouped_columns %}In {{ account.grouped_columns | map("label") | listed }}, the mark before three last digits was read as separating thousands.{% endif %}
    {% if account.percent_columns %}{{ account.percent_columns | map("label") | listed }} {{ "were" if account.percent_columns[1:] else "was" }} written in percent.{% endif %}
  format:
    text: read as {% if reading.compressed %}gzipped {% endif %}{{ separated }}{% if encoding != "ASCII" %} in {{ encoding }}{% endif %}
    workbook: read from the sheet “{{ reading.sheet }}”
    parquet: a Parquet file
    spss: an SPSS file, read with its value labels and declared missing values
    stata: a Stata file, read with its value labels and missing values
    sas: a SAS file
    inline: written in the spec
    frame: passed from Python as a data frame
  separator:
    comma: comma-separated text
    semicolon: semicolon-separated text
    tab: tab-separated text
    space: space-separated text
    other: text separated by `{{ separator }}`
    none: one column of text
  credit: "Source: {{ credit }}"
  treatment: |
    {% for note in notes %}{{ note }} {% endfor %}
    {% if conditions %}Only {{ noun("rows") }} whose {{ conditions | listed }} were kept.{% endif %}
    {% if account.excluded %}We excluded, in this order, those for which
    {% for rule in account.excluded %}`{{ rule.when }}` ({% if rule.reason %}{{ rule.reason }}; {% endif %}n = {{ rule.count }}){{ "." if loop.last else ", and" if loop.revindex == 2 else "," }} {% endfor %}{% endif %}
  narrowed: |
    The analysis was restricted to {{ noun(words.usual) }} whose {{ conditions | listed }}.
    {% if has_other %}That restriction did not apply to the validation data.{% endif %}
  validated_in: |
    The validation data were the {{ noun(words.usual) }}{% if file %} in `{{ file }}`{% endif %}{% if conditions %} whose {{ conditions | listed }}{% endif %}.
    {% if is_held_out %}They were left out of the development data.{% endif %}
  definition: |
    {% if v.formula %}`{{ name }} = {{ v.formula }}`{% if codes %}, where{% endif %}
    {% elif v.start %}The calendar days from {{ v.start | label }} to {{ v.end | label }}
    {{- {"weeks": ", divided by 7", "months": ", divided by 30.4375", "years": ", divided by 365.25"}.get(v.time_unit, "") }}
    {% elif v.cut %}{{ v.cut | with_unit }} cut at {% if v.at is string %}its {{ v.at }}, {% endif %}{{ edges | listed }}
    {%- if v.names %} into {{ v.names | list | listed }}{% endif %}; a value on an edge is in the upper group
    {% else %}`{{ name }}`, where{% endif %}
    {% for code, label in codes %}`{{ code }}` is {{ label }}{{ "" if loop.last else "," }} {% endfor %}
  notes: "{% for note in notes %}{{ note }} {% endfor %}"
  of_other: "In the validation data{% if account.file %} (`{{ account.file }}`){% endif %}: {{ note }}"
  left_out: |
    {% set many = rows.count != 1 %}
    {{ ("Row" if account.reading.format != "text" else "Line") ~ ("s" if many else "") }}
    {{ rows.lines | list | listed }}{% if more %}, and {{ more }} more,{% endif %}
    {{ {"summary": "held a summary of the rows above", "header": "repeated the header", "listed": "did not hold data, according to the spec,"}[rows.reason] }}
    and {{ "were" if many else "was" }} left out.
  counted: Each row was counted as many times as {{ account.frequency | label }} says, which makes {{ account.counted }} in all.
  recoded: "`{{ text }}` was read as {% if to is none %}missing{% else %}`{{ to }}`{% endif %} in {{ places | listed }}."
  place: "{{ change.column | label }} ({{ change.count }} {{ 'value' if change.count == 1 else 'values' }})"
  condition: |
    {{ column | label }} was
    {% if labels %}{{ labels | join(" or ") }}
    {% elif low is none %}at most {{ high | amount(column) }}
    {% elif high is none %}at least {{ low | amount(column) }}
    {% else %}from {{ low }} to {{ high | amount(column) }}{% endif %}
  imputed: '{{ id }}: values were imputed in {{ count | counted("rows") }}{% if source != "data" %} of the validation data{% endif %}.'
  all_used: "{% if rows == 1 %}The one {{ noun('rows', 1) }} was{% else %}All {{ rows | counted('rows') }} were{% endif %} {{ 'included' if words.row_nouns else 'used' }}."
  row:
    read: "{{ 'In the data' if words.row_nouns else 'Read, blank rows aside' }}"
    summary: Left out as totals or summaries
    header: Left out as repeated headers
    counted: Counted by {{ account.frequency | label }}
    listed: Left out as the spec says
    where: Left out by the conditions
    excluded: "Excluded: {{ rule.reason or rule.when }}"
    own_where: Left out by its own conditions
    kept: Kept for analysis
    held_out: Held out for validation
    dropped: Dropped for a missing value
    weightless: Left out for a weight of zero
    used: Analysed
    imputed: Of those, with an imputed value
table:
  variables:
    caption: How the variables were defined.
  row_account:
    caption: What became of each {{ noun("rows", 1) }} {{ "in" if words.row_nouns else "of" }} the data.
column:
  variable: Variable
  definition: Definition
  row_count: '{{ noun("rows") | capitalize }}'
finding:
  many_dropped:
    title: Many {{ noun(words.usual) }} were dropped
    seen: |
      {{ dropped }} of {{ rows | counted(words.usual) }} ({{ share }}) lack a value and were dropped;
      {% if gaps == dropped %}all of them lack{% else %}{{ gaps }} of them lack{% endif %} {{ column | label }}.
    why: If those {{ noun(words.usual) }} differ from the rest, the results do not describe the whole sample.
    fix: |
      {% if can_impute %}Keep those {{ noun(words.usual) }} with `impute: true`, recover the values,{% else %}Recover the values{% endif %} or leave that column out; otherwise say why they are missing, with
      `accept: {many_dropped: your reason}`.
  uneven_dropping:
    title: '{{ noun(words.usual) | capitalize }} were dropped unevenly'
    seen: |
      Missing values, mainly of {{ column | label }}, removed {{ shares[0] }} of the {{ noun(words.usual) }} whose {{ outcome | label }} is
      {% if labels %}{{ labels[0] }} and {{ shares[1] }} of those where it is {{ labels[1] }}{% else %}above its median and {{ shares[1] }} of the others{% endif %}.
    why: When the chance of being complete depends on the outcome, the complete {{ noun(words.usual) }} can give biased estimates.
    fix: |
      Find out why the values are missing, and recover them{% if can_impute %}, impute them with `impute: true`,{% endif %} or report the reason with
      `accept: {uneven_dropping: your reason}`.
  missing_code:
    title: A value looks like a code for missing
    seen: |
      {{ column | label }} holds {{ codes | listed }} in {{ count | counted(words.usual) }}{% if labelled %}, among
      values that have no label. The file labels {{ "this code" if labelled | length == 1 else "these codes" }} “{{ labelled | join("”, “") }}”{% else %}, far from its other values{% endif %}.
    why: Such a number often stands for “not measured”, but it has been analysed as a measurement.
    fix: |
      If it is a code, add
      `missing: {{ "{" }}{% if column | select("in", ",:#[]{}%&*") | list %}"{{ column }}"{% else %}{{ column }}{% endif %}: [{% for code in codes %}{{ "%.12g" | format(code) }}{{ "" if loop.last else ", " }}{% endfor %}]{{ "}" }}`
      under `{{ source }}`.
  negative_span:
    title: A time between dates is negative
    seen: |
      {{ column | label }} is negative in {{ count | counted(words.usual) }}, where {{ end | label }} is before {{ start | label }}.
      {{ "It" if count == 1 else "The first" }} is on line {{ line }} of the data.
    why: A mistyped year, or a day and month that were swapped, gives such a time, and it has been analysed as it stands.
    fix: |
      Correct the dates, check the order of `from` and `to`, or leave those {{ noun(words.usual) }} out with `exclude`. If the time can be negative, say so with
      `accept: {negative_span: your reason}`.
  shared_patients:
    title: The validation data share ids with the main data
    seen: "{{ count }} {{ 'value' if count == 1 else 'values' }} of {{ patient | label }} {{ 'occurs' if count == 1 else 'occur' }} in both sets of data."
    why: If these are the same patients, the validation is not independent and will look better than it should.
    fix: |
      Leave those patients out of one set or, if the two sets are numbered separately, say so with
      `accept: {shared_patients: your reason}`.
  different_rows:
    title: Two models of this outcome use different {{ noun(words.usual) }}
    seen: |
      This model uses {{ n | counted(words.usual) }} and the model `{{ other }}` uses {% if m == n %}another {% endif %}{{ m }}, because of missing
      values in {{ columns | map("label") | listed }}.
    why: Their measures of fit, such as AIC, R² or the AUC, differ partly because the {{ noun(words.usual) }} do, and cannot be compared.
    fix: |
      Keep only the {{ noun(words.usual) }} that have {{ "these columns" if columns[1:] else "this column" }}, with `where` under `data`, or say that the models
      are not compared, with `accept: {different_rows: your reason}`.
