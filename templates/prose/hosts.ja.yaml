details: 詳細
elsewhere: "レポート全体の{{ label }}"
key_number: "{{ item.label }}：**{{ item.value }}**{% if item.detail %}（{{ item.detail }}）{% endif %}"
stated: "{{ value }}"
listed: "{{ values | listed }}"
