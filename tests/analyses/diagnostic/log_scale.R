# Writes what R gives for fits on the log scale to log_scale.json. Run it in this folder.
suppressMessages({library(jsonlite); library(splines)})
d <- read.csv("../../../specs/data/troponin.csv")
d <- data.frame(y = d$diagnosis == "infarction", x = suppressWarnings(as.numeric(d$troponin)))
d <- d[!is.na(d$x), ]
exact <- glm.control(epsilon = 1e-13, maxit = 100)
line <- glm(y ~ log(x), binomial, d, control = exact)
square <- glm(y ~ log(x) + I(log(x)^2), binomial, d, control = exact)
knots <- quantile(log(d$x), c(0.025, 0.25, 0.5, 0.75, 0.975), type = 1)
spline <- glm(y ~ ns(log(x), knots = knots[2:4], Boundary.knots = knots[c(1, 5)]), binomial, d, control = exact)
p <- sort(sapply(list(square, spline), function(fuller) anova(line, fuller, test = "LRT")[2, "Pr(>Chi)"]))
write_json(list(
  n = nrow(d), intercept = coef(line)[[1]], slope = coef(line)[[2]],
  odds_ratio = unname(2^c(coef(line)[2], confint.default(line)[2, ])), bend_p = min(2 * p[1], p[2])
), "log_scale.json", digits = 12, auto_unbox = TRUE, pretty = TRUE)
