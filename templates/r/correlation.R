% set rows = rows.having(spec.names, 2)
{{ rows.select() }}
% for name in spec.names
x{{ loop.index }} <- {{ rows.correlated(name) }}
% endfor
% for pair in r.pairs if pair.spearman.basis != "undefined"
k <- na.omit(data.frame(x = x{{ spec.names.index(pair.first) + 1 }}, y = x{{ spec.names.index(pair.second) + 1 }}))
check({{ pair.name }}, {{ dict(n=pair.n) }}, nrow(k))
% if pair.pearson.basis != "undefined"
check({{ pair.name ~ ", Pearson" }}, {{ ours(pair.pearson, "" if pair.n > 3 else "estimate p") }}, tested(cor(k$x, k$y), cor.test(k$x, k$y, conf.level = level)))
% endif
rho <- cor(k$x, k$y, method = "spearman")
bonett_wright <- tanh(atanh(rho) + c(-z, z) * sqrt((1 + rho^2 / 2) / (nrow(k) - 3)))
check({{ pair.name ~ ", Spearman" }}, {{ ours(pair.spearman) }}, c(rho, bonett_wright, cor.test(rank(k$x), rank(k$y))$p.value))
% endfor
