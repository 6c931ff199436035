# How charts look. To change it, put a theme.yaml with the keys that differ in your templates folder.
# On a page each colour is blended with the colour of the text, so one value serves light and dark.
inks:
  ink: "#1c2127"
  muted: "#646d77"
  faint: "#b9c0c7"
  grid: "#e8ebee"
  negative: "#2a7ac0"
  positive: "#dd6410"
  fit: "#12897b"
  accent: "#bb4a9c"
  second: "#7b68d4"
  third: "#9c7c00"
font: Liberation Sans, Arial, Helvetica, Noto Sans CJK JP, Hiragino Sans, Yu Gothic, sans-serif
font_size: 12
