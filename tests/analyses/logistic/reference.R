# Invents clinic.csv and writes reference.json, what R says about it. Run it in this folder.
# Needs rms, car, sandwich, brglm2 and jsonlite.
suppressMessages({library(rms); library(brglm2)})
set.seed(11)
n <- 240
id <- rep(1:120, 2)
d <- data.frame(id, age = round(rnorm(120, 60, 11))[id], dose = round(rlnorm(n, 1, .6), 2), site = sample(c("a", "b", "c"), n, TRUE))
d$ill <- rbinom(n, 1, plogis(-.5 + .06 * (d$age - 60) + .9 * (log(d$dose) - 1) + .8 * (d$site == "c") + rnorm(120)[id]))
d$risk <- round(plogis(.1 * (d$age - 60) + 1.2 * (log(d$dose) - 1)), 4)
d$sign <- as.integer(d$ill == 1 & runif(n) < .1)
write.csv(d, "clinic.csv", row.names = FALSE, quote = FALSE)

fit <- function(formula, data = d) {
  once <- function(start) glm(formula, binomial, data, start = start, control = glm.control(1e-14, 100))
  once(coef(once(NULL)))
}
knots <- quantile(d$age, c(.05, .35, .65, .95))
d$curve <- rcspline.eval(d$age, knots, inclx = TRUE)
full <- fit(ill ~ curve + dose + site + dose:site)
new <- data.frame(dose = 3, site = "c")
new$curve <- rcspline.eval(70, knots, inclx = TRUE)
at <- predict(full, new, se.fit = TRUE)
plain <- fit(ill ~ age + log(dose) + site)
firth <- glm(ill ~ age + sign + site, binomial, d, method = "brglmFit", type = "AS_mean", epsilon = 1e-13, maxit = 1000)
d$logit <- qlogis(d$risk)
level <- fit(ill ~ offset(logit))
slope <- fit(ill ~ logit)
robust <- function(model) sqrt(diag(sandwich::vcovCL(model, d$id, type = "HC0")))
small <- lrm(ill ~ age + log(dose) + site, d, x = TRUE, y = TRUE, eps = 1e-12)
corrected <- validate(small, B = 20000)[, "index.corrected"]

out <- list(
  full = list(
    estimate = coef(full), se = sqrt(diag(vcov(full))), deviance = deviance(full),
    chi_squared = car::Anova(full, test.statistic = "Wald")$Chisq,
    risk = plogis(at$fit + c(0, -1, 1) * qnorm(.975) * at$se.fit),
    cooks_distance = max(cooks.distance(full)), fitted = fitted(full)[1:5]
  ),
  plain = list(
    robust_se = robust(plain), nagelkerke = small$stats[["R2"]], model_statistic = small$stats[["Model L.R."]],
    corrected = list(auc = corrected[["Dxy"]] / 2 + .5, brier = corrected[["B"]], slope = corrected[["Slope"]])
  ),
  firth = list(estimate = coef(firth), se = sqrt(diag(vcov(firth))), deviance = deviance(firth)),
  validation = list(
    intercept = coef(summary(level))[1, 1:2], slope = coef(summary(slope))[2, 1:2],
    robust_se = c(robust(level), robust(slope)[2]), brier = mean((d$ill - d$risk)^2),
    auc = somers2(d$risk, d$ill)[["C"]]
  )
)
jsonlite::write_json(out, "reference.json", digits = I(14), auto_unbox = TRUE, pretty = TRUE)
