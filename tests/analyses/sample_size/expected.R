# Prints the sizes that test_sample_size.py expects, by trying every size in turn.
proportion <- function(p, width, level = .95) {
  n <- 1
  while (diff(suppressWarnings(prop.test(p * n, n, conf.level = level, correct = FALSE))$conf.int) > width) n <- n + 1
  n
}
area_width <- function(a, m, n, z = qnorm(.975)) {
  v <- function(t) t * (1 - t) * (1 + ((m + n) / 2 - 1) * ((1 - t) / (2 - t) + t / (1 + t))) / (m * n)
  low <- function(a) uniroot(function(t) a - t - z * sqrt(v(t)), c(0, a), tol = 1e-14)$root
  ends <- plogis(qlogis(a) + c(-z, z) * sqrt(v(a)) / (a * (1 - a)))
  diff(if (min(m, n) < 100) range(ends, low(a), 1 - low(1 - a)) else ends)
}
area <- function(a, width, percent) {
  n <- 20
  while (area_width(a, (n * percent) %/% 100, (n * (100 - percent)) %/% 100) > width) n <- n + 1
  n
}
print(c(proportion(.9, .1), proportion(.85, .1), proportion(.9, .1, .9), area(.8, .1, 30), area(.93, .1, 35), area(.8, .2, 50)))
