# Run in this folder. Writes invented.csv (seeded random data) and reference.json (what R, rms, car and sandwich give).
suppressMessages({library(rms); library(car); library(sandwich); library(lmtest); library(jsonlite)})
set.seed(11)
n <- 120
d <- data.frame(id = rep(1:40, each = 3), age = round(runif(n, 20, 80), 1), dose = round(rlnorm(n), 2),
                arm = sample(c("a", "b", "c"), n, TRUE), sex = sample(c("f", "m"), n, TRUE), w = round(runif(n, 0.5, 3), 2))
d$y <- round(with(d, 10 + sin(age / 15) * 4 + log(dose) + (arm == "b") * age / 20 + rep(rnorm(40), each = 3) + rnorm(n) / sqrt(w)), 2)
d$sharp <- round(d$age + rnorm(n) / 4, 3)
write.csv(d, "invented.csv", row.names = FALSE, quote = FALSE)

knots <- quantile(d$age, c(.05, .35, .65, .95))
new <- data.frame(age = 45, dose = 2, arm = "b", sex = "m")
hc3 <- function(fit) vcovHC(fit, "HC3")
clustered <- function(fit) vcovCL(fit, d$id)

describe <- function(formula, covariance = vcov, weighted = FALSE, df = NULL) {
  fit <- do.call(lm, list(terms(formula, keep.order = TRUE), d, weights = if (weighted) d$w))
  V <- covariance(fit); s <- summary(fit); intercept <- attr(terms(fit), "intercept") == 1
  if (is.null(df)) df <- fit$df.residual
  table <- coeftest(fit, V, df = df); q <- qt(.975, df); b <- coef(fit)
  slopes <- if (intercept) -1 else seq_along(b)
  count <- length(b[slopes]); f <- drop(b[slopes] %*% solve(V[slopes, slopes], b[slopes])) / count
  x <- model.matrix(delete.response(terms(fit)), new, xlev = fit$xlevels); at <- drop(x %*% b); v <- drop(x %*% V %*% t(x))
  around <- function(variance) list(estimate = at, low = at - q * sqrt(variance), high = at + q * sqrt(variance))
  e <- weighted.residuals(fit); auxiliary <- lm(e^2 ~ model.matrix(fit)); bp <- n * summary(auxiliary)$r.squared
  labels <- attr(terms(fit), "term.labels"); wald <- suppressMessages(Anova(fit, vcov. = V))[labels, ]
  tests <- data.frame(df = wald$Df, statistic = wald$F, p = pf(wald$F, wald$Df, df, lower.tail = FALSE))
  if (intercept) tests$sum_of_squares <- Anova(fit)[labels, "Sum Sq"]
  if (intercept && length(labels) > 1 && all(attr(terms(fit), "order") == 1)) tests$variance_inflation <- unname(as.matrix(vif(fit))[, 1])
  checks <- list(breusch_pagan = list(statistic = bp, p = pchisq(bp, auxiliary$rank - 1, lower.tail = FALSE)),
                 durbin_watson = sum(diff(e)^2) / sum(e^2), max_cooks_distance = max(cooks.distance(fit)))
  if (!weighted) {
    reset <- resettest(fit, power = 2); u <- e - mean(e)
    checks <- c(checks, list(reset = list(statistic = unname(reset$statistic), p = reset$p.value),
                             skewness = mean(u^3) / mean(u^2)^1.5, excess_kurtosis = mean(u^4) / mean(u^2)^2 - 3))
  }
  list(r_squared = s$r.squared, adj_r_squared = s$adj.r.squared, sigma = s$sigma,
       f_test = list(statistic = f, p = pf(f, count, df, lower.tail = FALSE)),
       coefficients = data.frame(estimate = unname(b), se = unname(table[, 2]), low = unname(b - q * table[, 2]), p = unname(table[, 4])),
       terms = tests, predictions = list(list(mean = around(v), individual = around(v + s$sigma^2))), diagnostics = checks)
}

mixed <- y ~ rcs(age, knots) + log(dose) + arm
writeLines(toJSON(list(
  mixed = describe(mixed),
  weighted = describe(mixed, weighted = TRUE),
  weighted_hc3 = describe(mixed, hc3, TRUE),
  clustered = describe(mixed, clustered, df = 39),
  weighted_clustered = describe(mixed, clustered, TRUE, 39),
  powers = describe(y ~ poly(age, 3, raw = TRUE) + sqrt(dose)),
  slopes_by_arm = describe(y ~ age + arm + age:arm, hc3),
  nested_slopes = describe(y ~ arm + age:arm),
  crossed = describe(y ~ arm + sex + arm:sex + age),
  splines_by_sex = describe(y ~ rcs(age, knots) + sex + rcs(age, knots):sex),
  no_intercept = describe(y ~ age + arm + sex - 1),
  tiny_p = describe(sharp ~ age)
), auto_unbox = TRUE, digits = I(12), pretty = 1), "reference.json")
