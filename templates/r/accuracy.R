% macro measures(label, found, has_intervals=True, has_counts=True)
% if has_counts
check({{ label }}, {{ found.counts }}, a$counts)
% endif
% for name, value in found.measures.items()
check({{ label ~ ", " ~ name }}, {{ ours(value, "" if has_intervals else "estimate") }}, a[[{{ name }}]]{% if not has_intervals %}[1]{% endif %})
% endfor
% endmacro
