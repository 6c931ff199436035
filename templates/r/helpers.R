rows_of <- function(marks, role, by = marks, level = role) data[data[[marks]] %in% role & data[[by]] %in% level, , drop = FALSE]

# A reading such as <3 counts as just under 3.
number <- function(text) {
  x <- as.numeric(sub("^[<>]=?", "", text))
  x + (startsWith(text, ">") - startsWith(text, "<")) * pmax(abs(x) * 1e-14, 1e-300)
}

# An estimate with its interval and p-value.
wald <- function(b, se, df = Inf) c(b, b + c(-1, 1) * qt((1 + level) / 2, df) * se, 2 * pt(-abs(b / se), df))

tested <- function(estimate, test) c(estimate, test$conf.int, test$p.value)

wilson <- function(k, n) if (n == 0) rep(NA, 3) else c(k / n, prop.test(k, n, conf.level = level, correct = FALSE)$conf.int)

# The ratio (a / m) / (b / n), with Koopman's score interval.
koopman <- function(a, m, b, n) {
  if (a + b == 0) return(rep(NA, 3))
  score <- function(ratio) {
    s <- ratio * (m + b) + a + n
    p <- 2 * (a + b) / (s + sqrt(max(0, s^2 - 4 * ratio * (m + n) * (a + b))))
    (a / m - ratio * b / n) / sqrt(max(1e-300, ratio * p * (1 - ratio * p) / m + ratio^2 * p * (1 - p) / n))
  }
  end <- function(at) exp(uniroot(function(u) score(exp(u)) - at, c(-35, 35), tol = 1e-12)$root)
  c(a / m / (b / n), if (a == 0) 0 else end(z), if (b == 0) Inf else end(-z))
}

# The measures of a 2 x 2 table. Given a prevalence, the predictive values follow from the likelihood ratios.
accuracy <- function(tp, fp, fn, tn, prevalence = NA) {
  plus <- koopman(tp, tp + fn, fp, fp + tn)
  minus <- koopman(fn, tp + fn, tn, fp + tn)
  after <- function(ratio) plogis(qlogis(prevalence) + log(ratio))
  list(counts = c(tp, fp, fn, tn), sensitivity = wilson(tp, tp + fn), specificity = wilson(tn, tn + fp),
       lr_positive = plus, lr_negative = minus,
       ppv = if (is.na(prevalence)) wilson(tp, tp + fp) else after(plus),
       npv = if (is.na(prevalence)) wilson(tn, tn + fn) else 1 - after(minus)[c(1, 3, 2)])
}

accuracy_at <- function(called, y, w, prevalence) {
  accuracy(sum(w[called & y == 1]), sum(w[called & y == 0]), sum(w[!called & y == 1]), sum(w[!called & y == 0]), prevalence)
}

# The threshold that a rule chooses among the observed values, for "positive at or above".
best_cutoff <- function(x, y, w, rule, target) {
  at <- sort(unique(x[w > 0]))
  from_top <- function(v) rev(cumsum(rev(rowsum(v[w > 0], match(x[w > 0], at))))) / sum(v)
  sensitivity <- from_top(w * y)
  specificity <- 1 - from_top(w * (1 - y))
  at[switch(rule,
    youden = which.max(round(sensitivity + specificity, 12)),
    sensitivity = order(sensitivity < target - 1e-12, -specificity, -sensitivity)[1],
    specificity = order(specificity < target - 1e-12, -sensitivity, -specificity)[1])]
}

roc_of <- function(y, x) pROC::roc(y, match(x, sort(unique(x))), levels = 0:1, direction = "<", quiet = TRUE)

newcombe_variance <- function(a, m, n) a * (1 - a) * (1 + ((m + n) / 2 - 1) * ((1 - a) / (2 - a) + a / (1 + a))) / m / n

# Newcombe's score interval for an AUC.
newcombe <- function(a, m, n) {
  low <- function(a) if (a == 0) 0 else uniroot(function(u) a - u - z * sqrt(newcombe_variance(u, m, n)), c(0, min(a, 1 - 1e-12)), tol = 1e-13)$root
  c(low(a), 1 - low(1 - a))
}

# The AUC with DeLong's interval, on the logit scale unless it is "wald". "auto" adds Newcombe's in groups under 100.
auc_of <- function(y, x, interval = "auto") {
  curve <- roc_of(y, x)
  a <- as.numeric(curve$auc)
  margin <- c(-z, z) * sqrt(pROC::var(curve, method = "delong"))
  score <- newcombe(a, sum(y), sum(1 - y))
  if (!isTRUE(margin[2] > 0)) return(c(a, score))
  ends <- if (interval == "wald") pmin(1, pmax(0, a + margin)) else plogis(qlogis(a) + margin / (a * (1 - a)))
  c(a, if (interval == "auto" && min(table(y)) < 100) range(ends, score) else ends)
}

delong <- function(y, first, second) {
  test <- pROC::roc.test(roc_of(y, first), roc_of(y, second), method = "delong", paired = TRUE, conf.level = level)
  tested(test$estimate[1] - test$estimate[2], test)
}

weighted_auc <- function(y, x, w) {
  sums <- rowsum(cbind(w * y, w * (1 - y)), match(x, sort(unique(x))))
  sum(sums[, 1] * (cumsum(sums[, 2]) - sums[, 2] / 2)) / prod(colSums(sums))
}

# Adds y, the event by the horizon, and w, one over the Kaplan-Meier chance of being uncensored. Events precede censorings.
at_horizon <- function(d, horizon) {
  step <- 2 * match(d$time, sort(unique(d$time))) - (d$status > 0)
  curve <- survival::survfit(survival::Surv(step, d$status == 0) ~ 1, timefix = FALSE)
  ended <- d$time <= horizon
  uncensored <- c(1, curve$surv)[1 + findInterval(ifelse(ended, step, max(0, step[ended])), curve$time)]
  d$y <- as.numeric(ended & d$status == 1)
  d$w <- ifelse(ended & d$status == 0, 0, 1 / uncensored)
  d
}

# Weights that give the positive rows this share.
at_prevalence <- function(y, share) ifelse(y == 1, share / mean(y), (1 - share) / mean(1 - y))

net_benefit <- function(y, risk, w, threshold) weighted.mean((risk >= threshold) * (y - (1 - y) * threshold / (1 - threshold)), w)

# Fitted twice, since the standard errors of glm lag one step behind its estimates.
tight_glm <- function(formula, family, w = NULL) {
  fit <- function(start) do.call(glm, list(formula, family, weights = w, start = start, control = list(epsilon = 1e-13, maxit = 200)))
  fit(coef(fit(NULL)))
}

# Firth's logistic regression, with intervals and p-values from the profile of the penalised likelihood.
firth <- function(X, y) {
  parts <- function(b) qr(X * sqrt(dlogis(drop(X %*% b))), tol = 1e-14)
  penalised <- function(b) sum(plogis((2 * y - 1) * X %*% b, log.p = TRUE)) + sum(log(abs(diag(parts(b)$qr))))
  climb <- function(b, free, precision) {
    for (i in 1:5000) {
      p <- plogis(drop(X %*% b))
      score <- crossprod(X[, free], y - p + rowSums(qr.Q(parts(b))^2) * (0.5 - p))
      step <- replace(0 * b, free, chol2inv(qr.R(qr(X[, free] * sqrt(dlogis(drop(X %*% b))), tol = 1e-14))) %*% score) / 2
      step <- step / max(1, abs(X %*% step) / 5)
      while (!isTRUE(penalised(b + step) > penalised(b) - 1e-10)) step <- step / 2
      b <- b + step
      if (max(abs(X %*% step)) < precision) break
    }
    b
  }
  b <- climb(numeric(ncol(X)), seq_len(ncol(X)), 1e-11)
  V <- chol2inv(qr.R(parts(b)))
  profile <- function(j) {
    chi <- function(at) 2 * (penalised(b) - penalised(climb(b + V[, j] / V[j, j] * (at - b[j]), -j, 1e-6)))
    end <- function(se) b[j] + se * exp(uniroot(function(u) chi(b[j] + se * exp(u)) - z^2, log(z) + c(-0.2, 0.2), extendInt = "upX", tol = 1e-9)$root)
    c(b[j], end(-sqrt(V[j, j])), end(sqrt(V[j, j])), pchisq(chi(0), 1, lower.tail = FALSE))
  }
  list(b = b, V = V, df = Inf, profile = profile)
}

# The curved part j of a restricted cubic spline, in Harrell's basis.
spline_part <- function(x, knots, j) {
  cube <- function(i) pmax(x - knots[i], 0)^3
  k <- length(knots)
  (cube(j) - (cube(k - 1) * (knots[k] - knots[j]) - cube(k) * (knots[k - 1] - knots[j])) / (knots[k] - knots[k - 1])) / (knots[k] - knots[1])^2
}

# Coefficient j of a fit. Given `per`, it is the ratio for so many units.
coefficient <- function(f, j, per = NA) {
  found <- if (length(f$profile)) f$profile(j) else wald(f$b[[j]], sqrt(f$V[j, j]), f$df)
  if (is.na(per)) found else c(exp(per * found[1:3]), found[4])
}

# Wald's p-value for the coefficients j, apart from the interactions that contain them.
joint_p <- function(f, j, containing = NULL) {
  chi <- function(j) if (length(j)) sum(backsolve(chol(f$V[j, j]), f$b[j], transpose = TRUE)^2) else 0
  pf((chi(c(j, containing)) - chi(containing)) / length(j), length(j), f$df, lower.tail = FALSE)
}

# The test of k coefficients by the deviance of the model without them.
deviance_p <- function(f, without, k) pf((without - f$deviance) / f$dispersion / k, k, f$df, lower.tail = FALSE)

predicted <- function(f, x, sd = 0) wald(sum(x * f$b), sqrt(sum(x * f$V %*% x) + sd^2), f$df)[1:3]

# Rubin's rules over 50 imputations by mice. Another program's draws cannot be repeated, so results can only be close:
# within four Monte Carlo errors of the two runs, plus a tenth of a standard error, since the imputation models differ.
imputed <- function(known, fit_copy, copies) {
  draws <- mice::complete(mice::mice(known, m = 50, seed = 1, printFlag = FALSE), "all")
  fits <- lapply(draws, fit_copy)
  b <- do.call(rbind, lapply(fits, function(f) f$b))
  between <- apply(b, 2, var)
  se <- sqrt(colMeans(do.call(rbind, lapply(fits, function(f) diag(f$V)))) + (1 + 1 / 50) * between)
  noise <- sqrt(1 / 50 + 1 / copies)
  cat("Imputed afresh by mice: \"close\" is within 4 Monte Carlo errors plus a tenth of a standard error.\n")
  list(fits = fits, draws = draws, noise = noise, found = cbind(colMeans(b), se),
       within = 4 * noise * cbind(sqrt(between), between / se / sqrt(2)) + se / 10)
}

# Checks the mean of a measure over those imputations, with the same allowance.
across_copies <- function(what, ours, se, pooled, measure) {
  each <- mapply(measure, pooled$fits, pooled$draws)
  check(what, ours, mean(each), within = 4 * pooled$noise * sd(each) + se / 10)
}

# The Nelson-Aalen hazard that each row bore, from which gaps are imputed.
hazard_borne <- function(start, time, event) {
  curve <- survival::survfit(survival::Surv(start, time, event) ~ 1, timefix = FALSE)
  by <- function(t) c(0, curve$cumhaz)[1 + findInterval(t, curve$time)]
  by(time) - by(start)
}

# Each row's risk by the horizon under a Cox model, allowing for the hazard of a rival cause if there is one.
cox_risk <- function(own, rival, X, stratum, horizon) {
  fits <- Filter(length, list(own, rival))
  bases <- lapply(fits, function(f) survival::basehaz(f$model))
  relative <- lapply(fits, function(f) exp(drop(sweep(X, 2, f$model$means) %*% f$b)))
  early <- bases[[1]]$time <= horizon
  vapply(seq_len(nrow(X)), function(i) {
    kept <- if (is.null(bases[[1]]$strata)) early else early & bases[[1]]$strata == stratum[i]
    steps <- Map(function(base, r) r[i] * diff(c(0, base$hazard[kept])), bases, relative)
    total <- Reduce(`+`, steps)
    sum(exp(total - cumsum(total)) * -expm1(-total) * steps[[1]] / total, na.rm = TRUE)
  }, 0)
}

# The largest standardised difference between two groups: of means, or Yang and Dalton's of shares.
standardised <- function(x, g) {
  max(combn(Filter(length, split(x[!is.na(x)], g[!is.na(x)])), 2, function(two) {
    if (is.numeric(x)) return(abs(mean(two[[1]]) - mean(two[[2]])) / sqrt((var(two[[1]]) + var(two[[2]])) / 2))
    p <- sapply(two, function(v) table(v) / length(v))
    p <- rbind(p)[rowSums(rbind(p)) > 0, , drop = FALSE][-1, , drop = FALSE]
    if (!nrow(p)) 0 else sqrt(mahalanobis(p[, 1], p[, 2], (diag(rowSums(p), nrow(p)) - tcrossprod(p)) / 2))
  }), na.rm = TRUE)
}

group_p <- function(test, x, g) {
  known <- !is.na(x) & !is.na(g)
  x <- x[known]
  g <- factor(g[known])
  switch(test, welch_t = , welch_anova = oneway.test(x ~ g), kruskal_wallis = kruskal.test(rank(x) ~ g),
    rank_sum = wilcox.test(rank(x) ~ g), chi_squared = chisq.test(factor(x), g, correct = FALSE),
    fisher = fisher.test(factor(x), g, workspace = 2e7))$p.value
}

# The density (d), distribution (p) or quantile (q) function of a law with this mean and standard deviation.
law <- function(what, kind, mean, sd, x) {
  v <- log1p((sd / mean)^2)
  switch(kind, normal = list(d = dnorm, p = pnorm, q = qnorm)[[what]](x, mean, sd),
    lognormal = list(d = dlnorm, p = plnorm, q = qlnorm)[[what]](x, log(mean) - v / 2, sqrt(v)),
    gamma = list(d = dgamma, p = pgamma, q = qgamma)[[what]](x, (mean / sd)^2, mean / sd^2))
}

# The sum over a group's parts, weighted by their shares.
over_parts <- function(group, f) Reduce(`+`, Map(function(kind, mean, sd, share) share * f(kind, mean, sd), group$kind, group$mean, group$sd, group$share))

of_group <- function(what, group, x) over_parts(group, function(kind, mean, sd) law(what, kind, mean, sd, x))

# The smallest whole number, from `low` on, that is enough.
smallest <- function(is_enough, low = 1) {
  high <- low
  while (!is_enough(high)) high <- 2 * high
  while (low < high) if (is_enough(middle <- (low + high) %/% 2)) high <- middle else low <- middle + 1
  high
}
