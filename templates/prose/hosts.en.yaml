# What a report needs when it stands in someone's site or document.
details: Details
elsewhere: "{{ label }} of the full report"
key_number: "{{ item.label }}: **{{ item.value }}**{% if item.detail %} ({{ item.detail }}){% endif %}"
stated: "{{ value }}"
listed: "{{ values | listed }}"
