# Invents invented.csv, and writes what R gives for it to reference.json. Run it in this folder.
suppressMessages({library(pROC); library(jsonlite); library(sandwich); library(splines)})
set.seed(7)
patients <- 110
patient <- rep(seq_len(patients), sample(1:3, patients, replace = TRUE))
ill <- rbinom(patients, 1, 0.35)[patient]
shared <- rnorm(patients)[patient]
noise <- function(sd) rnorm(length(patient), 0, sd)
d <- data.frame(patient, site = c("north", "south")[1 + patient %% 2], ill,
  enzyme = round(exp(1 + 0.9 * ill + 0.6 * shared + noise(0.3)), 2),
  reserve = round(60 - 7 * ill - 4 * shared + noise(6)),
  grade = pmin(5, pmax(1, round(2.4 + ill + noise(1)))))
d$reserve[c(5, 40, 41, 150)] <- NA
write.csv(d, "invented.csv", row.names = FALSE, quote = FALSE, na = "")

curve <- function(name, rows = d) roc(rows$ill, rows[[name]] * if (name == "reserve") -1 else 1, levels = 0:1, direction = "<")
markers <- c("enzyme", "reserve", "grade")
ends <- function(v) list(low = v[[1]], high = v[[2]])
fit <- function(formula) glm(formula, binomial, d, control = glm.control(epsilon = 1e-14))
gain <- function(formula) deviance(line) - deviance(fit(formula))
counts <- function(...) as.list(coords(curve("enzyme"), "best", ret = c("tp", "fp"), ...)[1, ])

pairs <- combn(markers, 2, function(two) {
  both <- d[complete.cases(d[two]), ]
  test <- roc.test(curve(two[1], both), curve(two[2], both), method = "delong", paired = TRUE)
  list(n = nrow(both), statistic = unname(test$statistic), p = test$p.value, difference = ends(test$conf.int))
}, simplify = FALSE)
adjusted <- p.adjust(sapply(pairs, `[[`, "p"), "holm")
for (i in seq_along(pairs)) pairs[[i]]$p_holm <- adjusted[i]

line <- fit(ill ~ enzyme)
square <- fit(ill ~ enzyme + I(enzyme^2))
knots <- quantile(d$enzyme, c(0.05, 0.35, 0.65, 0.95), type = 1)
spline_p <- pchisq(gain(ill ~ ns(enzyme, knots = knots[2:3], Boundary.knots = knots[c(1, 4)])), 2, lower.tail = FALSE)
square_p <- pchisq(gain(formula(square)), 1, lower.tail = FALSE)

rates <- function(rows, at) c(mean(rows$enzyme[rows$ill == 1] >= at), mean(rows$enzyme[rows$ill == 0] < at))
youden <- function(rows) {
  at <- sort(unique(rows$enzyme))
  at[which.max(round(vapply(at, function(t) sum(rates(rows, t)), 0), 12))]
}
searches <- replicate(4000, {
  drawn <- d[unlist(lapply(split(seq_len(nrow(d)), d$ill), sample, replace = TRUE)), c("ill", "enzyme")]
  at <- youden(drawn)
  c(at, rates(drawn, at) - rates(d, at))
})
by_patient <- replicate(4000, {
  drawn <- d[unlist(sample(split(seq_len(nrow(d)), d$patient), replace = TRUE)), ]
  area <- function(x) (mean(rank(x)[drawn$ill == 1]) - (sum(drawn$ill) + 1) / 2) / sum(1 - drawn$ill)
  c(area(drawn$enzyme), area(drawn$enzyme) - area(drawn$grade), rates(drawn, 4))
})

write_json(list(
  markers = lapply(markers, function(name) list(
    auc = list(estimate = as.numeric(auc(curve(name))), se = sqrt(var(curve(name)))),
    partial_auc = list(estimate = as.numeric(auc(curve(name), partial.auc = c(0.95, 0.7)))))),
  partial_interval = ends(ci.auc(auc(curve("enzyme"), partial.auc = c(0.95, 0.7)), boot.n = 4000, progress = "none")[-2]),
  comparisons = pairs,
  unpaired_statistic = unname(roc.test(curve("enzyme", d[d$site == "north", ]), curve("enzyme", d[d$site == "south", ]))$statistic),
  least_cost = list(own = counts(best.weights = c(4, mean(d$ill))), rare = counts(best.weights = c(4, 0.05))),
  line = list(intercept = coef(line)[[1]], slope = coef(line)[[2]], odds_ratio = ends(exp(confint.default(line)[2, ]))),
  logit_curvature = list(statistic = gain(formula(square)), p = square_p),
  bend_p = 2 * min(spline_p, square_p),
  bands = unname(unclass(table(cut(d$reserve, c(-Inf, 50, 60, Inf)), d$ill))),
  corrected = rates(d, youden(d)) - rowMeans(searches[2:3, ]),
  threshold_spread = ends(quantile(searches[1, ], c(0.025, 0.975), type = 1)),
  by_patient = c(as.list(setNames(apply(by_patient, 1, sd), c("auc", "difference", "sensitivity", "specificity"))),
    slope = sqrt(vcovCL(line, cluster = d$patient, type = "HC0", cadjust = FALSE)[2, 2])),
  clustered_curvature = gain(formula(square)) * vcov(square)[3, 3] / vcovCL(square, cluster = d$patient, type = "HC0", cadjust = FALSE)[3, 3]
), "reference.json", auto_unbox = TRUE, digits = I(14), pretty = 1)
