# The sources of the methods, for a manuscript's references. A sentence cites one with {{ cite("key") }}.
# Each entry is one line in Vancouver style. Keep the keys in alphabetical order.
delong1988: "DeLong ER, DeLong DM, Clarke-Pearson DL. Comparing the areas under two or more correlated receiver operating characteristic curves: a nonparametric approach. Biometrics. 1988;44(3):837-845."
