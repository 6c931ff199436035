# Writes profile.json: logistf's profile intervals and tests for clinic.csv, in which `sign` separates the outcome.
library(logistf)
d <- read.csv("clinic.csv")
tight <- logistf.control(maxit = 1000, lconv = 1e-11, gconv = 1e-11, xconv = 1e-11)
fit <- logistf(ill ~ age + sign + site, d, control = tight, plcontrol = logistpl.control(1000, lconv = 1e-10, xconv = 1e-10))
site <- logistftest(fit, test = 4:5, control = tight)
listed <- function(values) sprintf("[%s]", toString(sprintf("%.12g", values)))
writeLines(sprintf('{\n  "low": %s,\n  "high": %s,\n  "p": %s,\n  "site_p": %.12g\n}',
  listed(fit$ci.lower), listed(fit$ci.upper), listed(fit$prob), site$prob), "profile.json")
