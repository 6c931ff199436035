# Writes fitted.json: invented values, and the two groups that the EM algorithm finds in them.
set.seed(7)
x <- round(c(rnorm(130, 20, 3), rnorm(70, 28, 5)), 2)
w <- as.numeric(x > mean(x))
group <- function(w) { m <- weighted.mean(x, w); c(m, sqrt(weighted.mean((x - m)^2, w))) }
for (i in 1:20000) {
  low <- group(1 - w); high <- group(w); share <- mean(w)
  d <- share * dnorm(x, high[1], high[2])
  w <- d / (d + (1 - share) * dnorm(x, low[1], low[2]))
}
log_lik <- function(t) sum(log(plogis(-t[5]) * dnorm(x, t[1], exp(t[2])) + plogis(t[5]) * dnorm(x, t[3], exp(t[4]))))
t <- c(low[1], log(low[2]), high[1], log(high[2]), qlogis(share))
ends <- t + outer(sqrt(diag(solve(-numDeriv::hessian(log_lik, t)))), c(0, -1, 1) * qnorm(0.975))
writeLines(jsonlite::toJSON(digits = I(15), auto_unbox = TRUE, pretty = TRUE, list(
  x = x, negative_mean = ends[1, ], negative_sd = exp(ends[2, ]), positive_mean = ends[3, ], positive_sd = exp(ends[4, ]),
  prevalence = plogis(ends[5, ]), log_likelihood = log_lik(t),
  bic_difference = BIC(lm(x ~ 1)) - (5 * log(length(x)) - 2 * log_lik(t))
)), "fitted.json")
