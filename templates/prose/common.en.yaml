# Wording that any analysis may use.
interval:
  dash: "{{ low }}–{{ high }}"
  word: "{{ low }} to {{ high }}"
  brief: "{{ estimate }} ({{ bounds }})"
  full: "{{ estimate }} ({{ level }} CI {{ bounds }})"
  labelled: "{{ level }} CI {{ value | bounds }}"
list:
  next: "{{ before }}, {{ item }}"
  last: "{{ before }} and {{ item }}"
column:
  estimate: Estimate
  interval: "{{ level }} CI"
  estimate_with_interval: Estimate ({{ level }} CI)
  se: Standard error
  p: p
  n: n
