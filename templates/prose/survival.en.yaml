# Survival curves and cumulative incidence.
title: |
  {% if is_death %}Survival{% else %}{{ "Cumulative incidence of" if competes else "Time to" }} {{ words.text("the_event") }}{% endif %}{% if spec.by %} by {{ spec.by | label }}{% endif %}
the_event: '{% if is_death %}death{% elif says_yes %}{{ event_name }}{% else %}“{{ event_name }}”{% endif %}'
measure: '{{ "Cumulative incidence" if competes else "Survival probability" if is_death else "Event-free probability" }}'
median_time: '{% if is_death %}median survival{% else %}median time to {{ words.text("the_event") }}{% endif %}'
mean_time: 'restricted mean {{ "survival" if is_death else "event-free" }} time'
probability: >-
  {% if is_death %}survival probability{% else %}{{ "cumulative incidence of" if competes else "probability of remaining free of" }} {{ words.text("the_event") }}{% endif %}
moment: '{% if not column | unit %}time {% endif %}{{ time | amount(column) }}'
nearest: '{% if r.times_rounded_to %}to the nearest {{ r.times_rounded_to | amount(spec.time) }}{% endif %}'
not_reached: not reached
everyone: All
reference: reference
bounds: "{{ level }} CI {{ bounds }}"
among: among {{ r.n | counted("patients") }}
event: '“{{ spec.outcome | label }}{% if r.event and not says_yes %} = {{ r.event }}{% endif %}”'
test_name: '{{ "Gray’s test" if competes else "log-rank test" }}'
readings: >-
  {% for group in r.groups %}{{ group.at[place].value }}{% if several %} in {{ named[group.name] }}{% endif %}{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}
medians: >-
  {% for group in r.groups %}{{ medians[group.name] }}{% if several %} in {{ named[group.name] }}{% endif %}{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}
rounded: >-
  {% if r.times_rounded_to %}Medians were rounded to the nearest {{ r.times_rounded_to | amount(spec.time) }}{% if not competes %}, and their limits outwards{% endif %}.{% endif %}
untested: >-
  {% if several and not test %}The groups were not tested, because Gray’s test does not allow for late entry.
  {% elif test and not test.is_dependable %}No p-value was calculated, because a group had too few {{ noun("patients") }} or events for {{ "" if competes else "the " }}{{ words.text("test_name") }}.{% endif %}
lead: |
  {% if is_worded and leads_with == "reading" %}The {{ words.text("probability") }} at {{ moments[known[0]] }} was
  {{ words.text("readings", place=known[0]) }}
  {% elif is_worded and leads_with == "median" %}The {{ words.text("median_time") }} was {{ words.text("medians") }} {{ words.text("rounded") }}
  {% else %}Of {{ r.n | counted("patients") }}{% if several %} in {{ r.groups | length }} groups{% endif %}, **{{ r.n_events }}** {% if is_death %}died{% else %}had the event ({{ words.text("the_event") }}){% endif %}.
  {% if not competes and not has_median %}The {{ words.text("median_time") }} was not reached.{% endif %}{% endif %}
  {% if test and test.is_dependable %}{{ "Gray’s test" if competes else "The log-rank test" }} between the groups gave **{{ test.p }}**.{% endif %}
  {{ words.text("untested") }}
results: |
  {% if r.median_follow_up is defined_number %}Over a median follow-up of {{ follow_up }}{% else %}During follow-up{% endif %},
  {% if is_death %}{{ r.n_events }} of {{ r.n | counted("patients") }} died{% else %}{{ words.text("the_event") }} occurred in {{ r.n_events }} of {{ r.n | counted("patients") }}{% endif %}
  {%- if competes %}, and a competing event in {{ r.n_competing }}{% endif %} ({{ ref("curves") }}).
  {% if is_worded %}{% if has_median %}The {{ words.text("median_time") }} was {{ words.text("medians") }}{% elif not competes %}The {{ words.text("median_time") }} was not reached.{% endif %}
  {% for place in known[:3] %}{% if loop.first %}The {{ words.text("probability") }} at {{ moments[place] }}{% else %}At {{ moments[place] }}, it{% endif %} was {{ words.text("readings", place=place) }} {% endfor %}
  {% else %}{{ ref("groups") }} shows the results by {{ spec.by | label }}.{% endif %}
  {% if test and test.is_dependable %}For the comparison by {{ spec.by | label }}, {{ "" if competes else "the " }}{{ words.text("test_name") }} gave {{ test.p }}
  ({% if test.p_permutation is defined_number %}checked by permutation; {% endif %}χ² = {{ test.statistic | fixed(2) }}, df = {{ test.df }}).{% endif %}
  {{ words.text("untested") }}
  {% if limit and not several and r.groups[0].restricted_mean.estimate is defined_number %}The {{ words.text("mean_time") }} up to {{ limit }} was {{ r.groups[0].restricted_mean | amount(spec.time) }}.{% endif %}
  {% for each in r.comparisons if is_worded and each.restricted_mean_difference.estimate is defined_number %}The difference in {{ words.text("mean_time") }} up to {{ limit }},
  for {{ named[each.name] }} minus {{ named[each.reference] }}, was {{ each.restricted_mean_difference | amount(spec.time) }}. {% endfor %}
  {{ words.text("rounded") }}
methods: |
  {% if competes %}The {{ words.text("probability") }} was estimated by the Aalen–Johansen method{{ cite("aalen1978") }}, with “{{ r.competing }}” as a competing event.
  Pointwise {{ level }} confidence intervals for cumulative incidence used the delta method’s variance on the log-log scale.
  {% else %}The {{ words.text("probability") }} was estimated by the Kaplan–Meier method{{ cite("kaplan1958") }}.
  Pointwise {{ level }} confidence intervals for Kaplan–Meier estimates used Greenwood’s variance on the log-log scale{% if has_median %}, and those for medians the method of Brookmeyer and Crowley{{ cite("brookmeyer1982") }}{% endif %}.{% endif %}
  {% if spec.entry %}To allow for late entry, {{ noun("patients") }} were counted as at risk only after the time given by {{ spec.entry | label }}.{% endif %}
  {% if test and test.is_dependable %}The curves were compared by {{ spec.by | label }} with {{ "" if competes else "the " }}{{ words.text("test_name") }}{{ cite("gray1988" if competes else "peto1972") }}.{% endif %}
  {% if test and test.p_permutation is defined_number %}Because a group had few {{ noun("patients") }} or events, the p-value was the larger of those from the χ² distribution and from {{ permutations }} random permutations of the log-rank scores.{% endif %}
  {% if limit %}The {{ words.text("mean_time") }} (RMST){{ cite("royston2013b") }} was the area under the Kaplan–Meier curve up to {{ limit }}, with a confidence interval from the normal approximation.{% endif %}
  {% if r.median_follow_up is defined_number %}Median follow-up was estimated by the reverse Kaplan–Meier method{{ cite("schemper1996") }}.{% endif %}
assumptions: >-
  Each {{ noun("patients", 1) }} is taken to be independent of the others, and those who were censored to have the same outlook as those who stayed under observation.
  {% if several %}A group must be known when follow-up begins: one defined later, such as by response to treatment, is favoured by the time that its members had to stay free of the event to join it.
  The comparison is not adjusted for other variables.{% endif %}
  {% if spec.entry %}With late entry, a curve describes those who were still free of the event when its first member entered.{% endif %}
key:
  reading: '{{ "Incidence" if competes else "Survival" if is_death else "Event-free" }} at {{ moments[known[0]] }}{% if several %}, {{ group.name }}{% endif %}'
  median: 'Median {{ "survival" if is_death else "time to event" }}{% if several %}, {{ group.name }}{% endif %}'
  test: 'p, {{ words.text("test_name") }}'
  events: Events
  follow_up: Median follow-up
column:
  group: '{{ spec.by | label if spec.by else "Group" }}'
  events: Events
  competing: Competing events
  censored: Censored
  median: 'Median{% if spec.time | unit %}, {{ spec.time | unit }}{% endif %} ({{ level }} CI)'
  time: "{{ spec.time | with_unit }}"
  at_risk: Number at risk
  reading: '{{ "Cumulative incidence" if competes else "Survival" if is_death else "Event-free" }} ({{ level }} CI)'
  competing_reading: Competing events ({{ level }} CI)
  mean: 'Restricted mean{% if spec.time | unit %}, {{ spec.time | unit }}{% endif %} ({{ level }} CI)'
  difference: Difference ({{ level }} CI)
  order: Step
  working: Working
  so_far: '{{ words.text("measure") }}'
table:
  groups:
    caption: '{{ "How follow-up ended" if competes else "Deaths and median survival" if is_death else "Events and the median time to the event" }}.'
    note: >-
      The event is {{ words.text("event") }}.
      {% if not competes %}A median or limit is not reached where the curve or its band stays above 50%. {{ words.text("rounded") }}{% endif %}
      {{ words.text("untested") }}
  readings:
    caption: '{{ words.text("measure") }} at the chosen times.'
    note: >-
      {% if has_unknown %}There is no estimate after a group’s last follow-up.{% endif %}
      {% if has_extreme %}An estimate of 0% or 100% has no log-log interval, but is still uncertain.{% endif %}
  restricted:
    caption: '{{ words.plain("mean_time") | capitalize }} up to {{ limit }}.'
    note: >-
      This is the average time spent free of the event within that period.
      {% if spec.entry %}The time before a group’s first entry counts as free of the event.{% endif %}
      {% if has_short %}It is not given for a group whose follow-up ends sooner.{% endif %}
      {% if has_hidden %}It is not given where it would reveal the times of a few events.{% endif %}
      {% if has_few %}An interval needs at least {{ fewest_for_mean }} events in each group within the period.{% endif %}
      {% if r.comparisons[1:] %}The p-values are not adjusted for the number of comparisons.{% endif %}
  steps:
    caption: The first steps of the curve{% if several %}, for all groups together{% endif %}.
figure:
  curves:
    caption: >-
      {{ "Cumulative incidence" if competes else "Kaplan–Meier estimate of survival" if is_death else "Kaplan–Meier estimate of the event-free probability" }}{% if spec.by %} by {{ spec.by | label }}{% endif %}.
      The event is {{ words.text("event") }}{% if competes %}, with “{{ r.competing }}” as a competing event{% endif %}.
      {% if has_bands %}Shading shows pointwise {{ level }} confidence intervals.{% else %}Confidence bands are left out so that the curves can be told apart.{% endif %}
      {% if r.times_rounded_to %}The estimate is drawn only at multiples of {{ r.times_rounded_to | amount(spec.time) }}, and censoring is not marked, so that no individual’s time is shown.
      {% else %}{% if n_marked %}Vertical marks show censoring.{% endif %} {% if has_unmarked %}Censored times are not marked where there are too many to tell apart.{% endif %}{% endif %}
      {% if test and test.is_dependable %}{{ words.plain("test_name") | capitalize }}, {{ test.p }}.{% endif %}
    alt: >-
      Step {{ "curves" if several else "curve" }} of {{ "cumulative incidence" if competes else "the event-free probability" }} against {{ spec.time | label }}, with the numbers at risk beneath.
      {% for group in r.groups %}{% if several %}{{ group.name }}: {% endif %}{{ group.n_events }} of {{ group.n }} had the event. {% endfor %}
lesson:
  censoring: >-
    A time is **censored** when follow-up ends before the event is seen. All that we know is that the event had not happened by then.
    That is still information: a censored person counts among those **at risk** for as long as they were followed, and then leaves the count.
  steps: |
    The curve moves only when an event happens. At the first such time, {{ first.events }} of the {{ first.at_risk }} at risk had the event.
    {% if competes %}Only those still free of every kind of event can have it. So each step adds the chance $S$ of being free until then,
    multiplied by the share of the $n$ at risk who have the event, $d/n$:

    $$F_{\text{after}} = F_{\text{before}} + S_{\text{before}} \times \frac{d}{n}$$
    {% else %}To be free of the event after a time, one must reach that time without it and then get through it. So each step multiplies the event-free probability so far, $S$, by the share
    of the $n$ at risk who are not among the $d$ with the event:

    $$S_{\text{after}} = S_{\text{before}} \times \frac{n - d}{n}$$
    {% endif %}

    {{ ref("steps") }} does this for the first events in these data. Censoring makes no step. It lowers the number at risk, so that each later event counts for more.
  shortcuts: |
    By {{ when }}, {{ s.n_events }} of all {{ s.n | counted("patients") }} were known to have had the event, and {{ s.n_censored }} had been censored.
    The curve puts the risk of the event by then at **{{ s.right }}**. The shortcuts give other answers:

    - **Dropping the censored** gives {{ s.n_events }}/{{ s.n - s.n_censored }} = {{ s.dropping }}. It overstates the risk, because it throws away the time that they were seen to be free of the event.
    - **Counting the censored as free of the event** gives {{ s.n_events }}/{{ s.n }} = {{ s.ignoring }}. It understates the risk, because some may have had the event after they were last seen.
    {% if r.n_competing %}
    - **Treating competing events as censored**, in one minus the Kaplan–Meier estimate, gives {{ s.censoring_competing }}. It overstates the risk, because it supposes that those with a competing event could still have the event.
    {% endif %}
finding:
  few_events:
    title: Few events
    seen: >-
      The number of events is only {% for group in groups %}{{ group.n_events }}{% if several %} in “{{ group.name }}”{% endif %}{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}
    why: The precision of a curve depends on its number of events, and with so few only a very large difference could be detected.
    fix: "Report the counts and the intervals with each estimate.{% if several %} Small groups can be merged with `levels` under `variables`.{% endif %}"
  few_at_risk:
    title: Few still at risk at a chosen time
    seen: >-
      At {{ words.text("moment", time=reading.time, column=time) }}, the number at risk is {{ reading.n_at_risk }}{% if several %} in “{{ name }}”{% endif %}.
    why: One event then moves the curve a long way, and after the last follow-up there is no estimate at all.
    fix: "Under `at`, choose times at which at least {{ fewest }} are at risk{% if several %} in every group{% endif %}."
  short_follow_up:
    title: Follow-up ends before the limit of the restricted mean
    seen: >-
      Nobody{% if several %} in {% for name in names %}“{{ name }}”{{ "" if loop.last else " or " }}{% endfor %}{% endif %} was followed until {{ words.text("moment", time=limit, column=time) }}.
    why: The curve is unknown for part of the period, so the area under it is not given.
    fix: "Set `restricted_to` to a time that follow-up reaches{% if several %} in every group{% endif %}."
  few_at_start:
    title: An early event with few at risk
    seen: >-
      Because of late entry, an event{% if several %} in “{{ group.name }}”{% endif %} happened when the number at risk was only {{ group.fewest_early }}.
    why: That one large step is carried through the whole of the later curve, however many enter afterwards.
    fix: "Start the curve at a later time: leave out follow-up that ends by then with `exclude`, and raise `entry` to it with a `formula`."
  crossing_curves:
    title: Curves that cross
    seen: “{{ names[0] }}” fares better than “{{ names[1] }}” at first and worse later, each by more than chance explains.
    why: Early and late differences cancel in a test of the whole curves, and no single hazard ratio describes them.
    fix: "Report estimates at early and late times with `at`{% if not competes %}, or the restricted mean with `restricted_to`{% endif %}."
