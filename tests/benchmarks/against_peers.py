"""statreport beside the same work in Quarto with R or Python, and in pROC and rms. The contenders take turns."""

import json
import shutil

from measure import PEERS, STATREPORT, cohort, invented, median, print_table, project, run, write_invented

REPORTS = ("regression", "mixture", "diagnostic")
SIZES = {
    "regression": (100, 10**6, 10**7),
    "mixture": (100,),
    "diagnostic": (100, 10**6, 10**7),
    "survival": (200, 10**6),
    "imputed": (500, 50_000),
}
IN_R = {
    "cutoff": "r <- pROC::roc(d$outcome, d$a, levels = 0:1, direction = '<');"
    "pROC::ci.coords(r, 'best', best.policy = 'random', boot.n = 2000, progress = 'none')",
    "logistic model": "rms::validate(rms::lrm(outcome ~ a + b + c + d + e, d, x = TRUE, y = TRUE), B = 500)",
    "Cox model": "fit <- rms::cph(survival::Surv(days, outcome) ~ a + b + c + d + e, d, x = TRUE, y = TRUE);"
    "rms::validate(fit, B = 500)",
}
RESAMPLED = {
    "cutoff": {"type": "diagnostic", "markers": ["a"], "validate": {"bootstrap": 2000}},
    "logistic model": {"type": "logistic", "predictors": list("abcde"), "validate": {"bootstrap": 500}},
    "Cox model": {"type": "cox", "time": "days", "predictors": list("abcde"), "validate": {"bootstrap": 500}},
}


def render(report, language):
    return ["quarto", "render", f"{report}-{language}.qmd", "--no-execute-daemon"]


def side_by_side(report, data, runs):
    """The cost and the page's kilobytes for statreport, R and Python, and the seconds of a second build."""
    commands = {f"{report}.yaml": [STATREPORT, "build", f"{report}.yaml"]}
    commands |= {f"{report}-{language}.qmd": render(report, language) for language in ("r", "python")}
    costs, pages, again = {source: [] for source in commands}, {}, []
    for _ in range(runs):
        for source, command in commands.items():
            with project(PEERS / source, data) as folder:
                costs[source].append(run(command, folder))
                pages[source] = next(folder.rglob(f"{report}*.html")).stat().st_size / 1e3
                if command[0] == STATREPORT:
                    again.append(run(command, folder))
        # A peer that is far behind the other cannot become the better one, so one run of it is enough.
        better = min(cost[0].seconds for source, cost in costs.items() if source.endswith(".qmd"))
        commands = {source: command for source, command in commands.items() if costs[source][0].seconds < 1.5 * better}
    return list(map(median, costs.values())), list(pages.values()), median(again).seconds


def first_builds(scratch, runs):
    def rows():
        for report, sizes in SIZES.items():
            for size in sizes:
                data = scratch / "data.csv"
                write_invented(data, size) if report in REPORTS else cohort(size).write_csv(data)
                (ours, *peers), (page, *pages), again = side_by_side(report, data, runs if size < 10**7 else 1)
                best = min(peer.seconds for peer in peers)
                yield (
                    report,
                    f"{size:,}",
                    *(f"{cost.seconds:.2f}" for cost in (ours, *peers)),
                    f"**{best / ours.seconds:.1f}×**",
                    f"{again:.2f} ({best / again:.0f}×)",
                    f"{ours.megabytes:,.0f} / {min(peer.megabytes for peer in peers):,.0f}",
                    f"{page:,.0f} / {min(pages):,.0f}",
                )
                data.unlink()

    times = ("statreport, s", "R, s", "Python, s", "faster", "unchanged, s")
    print_table(("report", "rows", *times, "MB, ours / peer's", "page kB, ours / peer's"), rows())


def many_specs(scratch, runs):
    def rows():
        for report in REPORTS:
            with project(PEERS / f"{report}-r.qmd") as folder:
                (folder / "specs").mkdir()
                spec = (PEERS / f"{report}.yaml").read_text()
                for number in range(50):
                    # Each has data or parameters of its own, so that no chart can be reused.
                    invented(100, number).write_csv(folder / "specs" / f"{number}.csv")
                    own = spec.replace("data.csv", f"{number}.csv").replace("mean: 2", f"mean: {2 + number / 50}")
                    (folder / "specs" / f"{number}.yaml").write_text(own)
                shutil.copy(folder / "specs/0.csv", folder / "data.csv")
                ours = run([STATREPORT, "build"], folder).seconds / 50
                peer = median([run(render(report, "r"), folder) for _ in range(runs)]).seconds
            yield report, f"{ours:.3f}", f"{peer:.2f}", f"**{peer / ours:.0f}×**"

    print_table(("50 specs in one call", "statreport, s a report", "R, s", "faster"), rows())


def resampling(scratch, runs):
    data = scratch / "data.csv"
    cohort(5000).select(*"abcde", "days", outcome="died").write_csv(data)

    def build(analysis):
        with project(data) as folder:
            spec = {"data": data.name, "analyses": [{**analysis, "outcome": "outcome"}]}
            (folder / "study.yaml").write_text(json.dumps(spec))
            return run([STATREPORT, "build", "study.yaml"], folder)

    def rows():
        for name, analysis in RESAMPLED.items():
            plain = {key: value for key, value in analysis.items() if key != "validate"}
            whole, without = (median([build(one) for _ in range(runs + 2)]).seconds for one in (analysis, plain))
            timed = f"d <- read.csv('data.csv'); cat(system.time({{ {IN_R[name]} }})[[3]], file = 'seconds')"
            library = "pROC" if name == "cutoff" else "rms"
            process = run(["Rscript", "-e", f"loadNamespace('{library}'); {timed}"], scratch).seconds
            alone = float((scratch / "seconds").read_text())
            yield (
                f"{analysis['validate']['bootstrap']:,} of a {name}, against {library}",
                f"{whole - without:.2f} / {alone:.1f}",
                f"**{alone / (whole - without):.0f}×**",
                f"{whole:.2f} / {process:.1f}",
                f"{process / whole:.1f}×",
            )

    print_table(("resamples, 5,000 rows", "resampling, s", "faster", "whole process, s", "faster"), rows())
    data.unlink()
