# どの解析からも使える文言。
interval:
  dash: "{{ low }}〜{{ high }}"
  word: "{{ low }}〜{{ high }}"
  brief: "{{ estimate }}（{{ bounds }}）"
  full: "{{ estimate }}（{{ level }}信頼区間 {{ bounds }}）"
  labelled: "{{ level }}信頼区間 {{ value | bounds }}"
list:
  next: "{{ before }}、{{ item }}"
  last: "{{ before }}、{{ item }}"
column:
  estimate: 推定値
  interval: "{{ level }}信頼区間"
  estimate_with_interval: 推定値（{{ level }}信頼区間）
  se: 標準誤差
  p: p値
  n: 例数
