# An event by a given time, with censoring as weights. `counts` is what had been observed by then.
horizon:
  when: '{% if spec.time | unit %}{{ spec.horizon | exact | amount(spec.time) }}{% else %}time {{ spec.horizon | exact }}{% endif %}'
  positive: '{{ event }} by {{ words.text("horizon.when") }}'
  negative: '{% if spec.competing %}Not by {% else %}Event-free at {% endif %}{{ words.text("horizon.when") }}'
  counts: |
    By {{ words.text("horizon.when") }}, {{ counts.n_cases }} of the {{ counts.n | counted("observations" if spec.patient else "patients") }} had had the event (cases)
    {%- if counts.n_competing %}; {{ counts.n_competing }} had had a competing event and {{ counts.n_followed }} {{ "was" if counts.n_followed == 1 else "were" }} followed
    beyond that time (together {{ counts.n_non_cases }} non-cases);
    {%- else %}, {{ counts.n_followed }} {{ "was" if counts.n_followed == 1 else "were" }} followed beyond that time without it (non-cases),{% endif %}
    and {{ counts.n_censored or "none" }} had been censored.
  methods: |
    Cases were those with the event ({{ event }}) by {{ words.text("horizon.when") }}, and non-cases those followed beyond that time without
    it{{ " or with a competing event first" if spec.competing }}. Earlier censoring was handled by inverse probability of censoring
    weighting{{ cite("blanche2013") }} with Kaplan–Meier weights, assuming that censoring was independent of both the outcome and the values being assessed.
  weighted: Counts are as observed and leave out those censored earlier; the estimates are weighted to allow for them.
  error: the influence function, allowing for the estimation of the weights{{ cite("blanche2013") }}
  over_time: |
    The AUC was also estimated at other times with at least {{ fewest }} cases and at least as many still under observation.
axis:
  area_at: AUC
figure:
  over-time:
    caption: |
      Time-dependent AUC for an event by each time{{ " in the development data" if in_development }}, with pointwise {{ level }} confidence intervals.
      The vertical line marks {{ words.text("horizon.when") }}, and the dotted line chance.
    alt: |
      AUC against time.
      {% for name, areas in series.items() %}{{ name }}: {{ areas[0].auc | point }} at {{ areas[0].time | amount(spec.time) }} and
      {{ areas[-1].auc | point }} at {{ areas[-1].time | amount(spec.time) }}. {% endfor %}
finding:
  few_at_horizon:
    title: Few are followed as far as the horizon
    seen: |
      Only {{ counts.n_followed }} of the {{ counts.n | counted("patients") if words.row_nouns else counts.n }} {{ "was" if counts.n_followed == 1 else "were" }} followed beyond the horizon
      of {{ counts.time }}, and {{ counts.n_censored }} had been censored by then.
    why: Those few stand for everyone who was censored, so the estimates at that time are unstable and their intervals may be too narrow.
    fix: "Choose an earlier `horizon`."
