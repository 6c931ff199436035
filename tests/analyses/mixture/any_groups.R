# Writes any_groups.json: Rscript any_groups.R
part <- function(kind, mean, sd, share = 1) {
  v <- log1p((sd / mean)^2)
  args <- switch(kind, norm = list(mean, sd), lnorm = list(log(mean) - v / 2, sqrt(v)), gamma = list((mean / sd)^2, mean / sd^2))
  list(share = share, f = function(prefix, x, ...) do.call(paste0(prefix, kind), c(list(x), args, list(...))))
}
summed <- function(group, prefix, x, ...) Reduce(`+`, lapply(group, function(p) p$share * p$f(prefix, x, ...)))
expect <- function(group, g) sum(sapply(group, function(p) p$share * integrate(function(z) g(p$f("q", pnorm(z))) * dnorm(z), -7.9, 7.9, rel.tol = 1e-11, subdivisions = 1000)$value))
line <- function(negative, positive, p, along) {
  b <- c(qlogis(p), 0)
  both <- function(g) (1 - p) * expect(negative, function(x) g(along(x), 0)) + p * expect(positive, function(x) g(along(x), 1))
  for (step in 1:40) {
    score <- sapply(0:1, function(k) both(function(t, y) t^k * (y - plogis(b[1] + b[2] * t))))
    info <- sapply(0:2, function(k) both(function(t, y) t^k * dlogis(b[1] + b[2] * t)))
    b <- b + solve(matrix(info[c(1, 2, 2, 3)], 2), score)
  }
  list(intercept = b[1], slope = b[2])
}
scenario <- function(negative, positive, p, x, crossings, turns, logs = FALSE) {
  logit <- function(x) log(summed(positive, "d", x) / summed(negative, "d", x)) + qlogis(p)
  root <- function(f) function(ends) uniroot(f, ends, tol = 1e-14)$root
  c(list(auc = expect(positive, function(x) summed(negative, "p", x)), crossings = lapply(crossings, root(logit)),
    turning_points = lapply(turns, root(function(x) logit(x * 1.00001) - logit(x * 0.99999))), best_line = line(negative, positive, p, identity),
    cutoff = list(logit = logit(x), sensitivity = summed(positive, "p", x, lower.tail = FALSE), specificity = summed(negative, "p", x))),
    if (logs) list(best_log_line = line(negative, positive, p, log)))
}
jsonlite::write_json(list(
  lognormal = scenario(list(part("lnorm", 10, 9)), list(part("lnorm", 200, 400)), 0.1, 20, list(c(20, 200)), list(c(0.5, 8)), TRUE),
  gamma = scenario(list(part("gamma", 1, 1.4)), list(part("gamma", 6, 3)), 0.4, 2, list(c(1, 6)), list(c(15, 27)), TRUE),
  parts = scenario(list(part("norm", 16, 2.5)), list(part("norm", 8, 2, 0.55), part("lnorm", 30, 5, 0.45)), 0.3, 22, list(c(8, 15), c(16, 28)), list(c(13, 19)))
), "any_groups.json", auto_unbox = TRUE, digits = NA, pretty = TRUE)
