# Recomputes the results of a report by statreport {{ version }}, and prints the two side by side.
# Run it with: Rscript check.R
# It ends with status 1 if a pair differs by more than the tolerance, and names what it does not check.

tolerance <- 1e-6 # relative; two p-values under 1e-10 agree too
level <- {{ confidence }} # of the confidence intervals
z <- qnorm((1 + level) / 2)
options(warn = -1) # of ties and small counts, which the report itself deals with
% if has_data

# data.csv lies beside this script. It is read as text, and each analysis says what its columns are.
script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
folder <- if (length(script)) dirname(gsub("~+~", " ", script[1], fixed = TRUE)) else "."
cells <- read.csv(file.path(folder, "data.csv"), header = FALSE, colClasses = "character", na.strings = "", encoding = "UTF-8")
data <- setNames(cells[-1, , drop = FALSE], sub("^\ufeff", "", unlist(cells[1, ])))
% endif

count <- c(agree = 0, differ = 0, unchecked = 0)
tally <- function(what) count[what] <<- count[what] + 1

# Compares the report's numbers, which are written into this script, with those that R has just computed.
check <- function(what, ours, theirs, within = 0) {
  theirs <- as.numeric(unlist(theirs))
  stopifnot(length(theirs) == length(ours))
  same <- ours == theirs | is.finite(ours - theirs) & abs(ours - theirs) <= pmax(tolerance * abs(theirs), within)
  tiny <- pmax(abs(ours), abs(theirs)) < 1e-10
  for (i in which(!is.na(ours))) {
    name <- paste(c(what, names(ours)[i]), collapse = ", ")
    if (isTRUE(tiny[i] & !same[i]) && !identical(names(ours)[i], "p")) {
      unchecked(sprintf("%s: %.4g and R's %.4g, which are too near zero to tell from rounding", name, ours[i], theirs[i]))
      next
    }
    verdict <- if (isTRUE(same[i] | tiny[i])) "agree" else "differ"
    tally(verdict)
    mark <- if (verdict == "differ") "DIFFER" else if (any(within > 0)) "close" else "ok"
    cat(sprintf("%14.8g %14.8g  %-6s ", ours[i], theirs[i], mark), name, "\n", sep = "")
  }
  rest <- attr(ours, "rest")
  if (length(rest)) unchecked(paste0(what, ": the report shows ", toString(paste(names(rest), signif(rest, 4))), ", by a method that these packages lack"))
}
partly <- function(checked, rest) structure(checked, rest = rest)
unchecked <- function(what) {
  tally("unchecked")
  cat(strrep(" ", 31), "not checked: ", what, "\n", sep = "")
}
analysis <- function(title, checks) {
  cat("\n== ", title, "\n", sprintf("%14s %14s", "statreport", "R"), "\n", sep = "")
  tryCatch(eval(substitute(checks), new.env()), error = function(e) {
    tally("differ")
    cat("FAILED in R:", conditionMessage(e), "\n")
  })
  invisible()
}

{{ helpers }}

# ---- The analyses ----

{{ body }}
cat(sprintf("\nNumbers that agree: %d. That differ: %d. Items not checked: %d.\n", count[1], count[2], count[3]))
cat("The relative tolerance is ", tolerance, ". Nothing that is not listed, such as a figure, was recomputed.\n", sep = "")
if (count["differ"] > 0) stop("R does not reproduce the report.", call. = FALSE)
