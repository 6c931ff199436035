"""statreport alone: how it grows with the rows, awkward inputs, and each interface."""

import json
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import polars as pl
from measure import PEERS, STATREPORT, cohort, invented, median, print_table, project, run, write_invented
from playwright.sync_api import sync_playwright

LINE = {"type": "regression", "outcome": "y", "predictors": ["x"]}
MARKER = {"type": "diagnostic", "outcome": "outcome", "markers": ["m1"]}
MODEL = {"type": "logistic", "outcome": "outcome", "predictors": ["m1", "m2", "x"]}
COX = {"type": "cox", "time": "days", "outcome": "died", "predictors": ["treated", *"abcde"]}


def growth(scratch, runs):
    def rows():
        for size in (10**6, 10**7, 10**8):
            cells = []
            for name in ("data.csv", "data.parquet"):
                data = write_invented(scratch / name, size)
                for report in ("regression", "diagnostic"):
                    with project(data) as folder:
                        (folder / "study.yaml").write_text(
                            (PEERS / f"{report}.yaml").read_text().replace("data.csv", name)
                        )
                        cost = run([STATREPORT, "build", "study.yaml"], folder)
                    cells.append(f"{cost.seconds:.1f} s, {cost.megabytes / 1e3:.1f} GB")
                data.unlink()
            yield f"{size:,}", *cells

    print_table(("rows", "regression, CSV", "diagnostic, CSV", "regression, Parquet", "diagnostic, Parquet"), rows())


def with_noise(rows, columns):
    table = invented(rows)
    noise = np.random.default_rng(1).normal(size=(rows, columns)) + table["outcome"].to_numpy()[:, None] / 5
    return table.hstack(pl.DataFrame(noise.round(3), schema=[f"z{number}" for number in range(columns)]))


def as_saved_in_japan(path):
    table = invented(10**6).rename({"x": "年齢", "y": "血圧"})
    path.write_bytes(table.write_csv(separator=";", decimal_comma=True, float_precision=4).encode("cp932"))


def with_gaps(rows, columns):
    random, table = np.random.default_rng(2), with_noise(rows, columns)
    return table.with_columns(pl.when(pl.Series(random.random(rows) > 0.1)).then(f"z{n}") for n in range(columns))


def with_sites(table, sites):
    return table.with_columns(site=pl.format("site {}", pl.int_range(pl.len()) % sites))


def one_site_spared():
    table = with_sites(invented(3000), 101)
    return table.with_columns(pl.col("outcome") * (pl.col("site") != "site 7"))


def six_by_five():
    random = np.random.default_rng(4)
    return pl.DataFrame({"group": random.choice(list("ABCDE"), 70), "kind": random.choice(list("uvwxyz"), 70)})


def awkward_inputs(scratch, runs):
    def csv(make):
        return "data.csv", lambda path: make().write_csv(path, float_precision=4)

    noise = [f"z{number}" for number in range(50)]
    labelled = csv(lambda: invented(10**5).with_columns(site=pl.int_range(10**5) % 30, id=pl.int_range(10**5) // 2))
    followed = csv(lambda: cohort(10**6))
    cases = {
        "linear, 50 predictors, 200,000 rows": (csv(lambda: with_noise(200_000, 50)), {**LINE, "predictors": noise}),
        "logistic, 50 predictors, 200,000 rows": (csv(lambda: with_noise(200_000, 50)), {**MODEL, "predictors": noise}),
        "20 markers, 100,000 rows": (csv(lambda: with_noise(10**5, 20)), {**MARKER, "markers": noise[:20]}),
        "a marker of 7 values, 5M rows": (csv(lambda: invented(5 * 10**6).with_columns(pl.col("m1").round())), MARKER),
        "30 subgroups, logistic, 100,000 rows": (labelled, {**MODEL, "by": "site"}),
        "two rows a patient, a marker, 100,000 rows": (labelled, {**MARKER, "patient": "id"}),
        "500 unused columns, 50,000 rows": (csv(lambda: with_noise(50_000, 500)), LINE),
        "Shift_JIS, decimal commas, 1M rows": (
            ("data.csv", as_saved_in_japan),
            {**LINE, "outcome": "血圧", "predictors": "年齢"},
        ),
        "a workbook of 200,000 rows": (("data.xlsx", lambda path: invented(200_000).write_excel(path)), LINE),
        "fitted mixture, 1M rows": (csv(lambda: invented(10**6)), {"type": "mixture", "column": "m1"}),
        "Firth's method, 101 sites, 3,000 rows": (csv(one_site_spared), {**MODEL, "predictors": ["x", "site"]}),
        "50 imputed predictors, 2,000 rows": (
            csv(lambda: with_gaps(2000, 50)),
            {**MODEL, "predictors": noise, "impute": {"copies": 20}},
        ),
        "Cox, 200 strata, 1M rows": (csv(lambda: with_sites(cohort(10**6), 200)), {**COX, "strata": "site"}),
        "Fine–Gray, 1M rows": (
            followed,
            {**COX, "outcome": "cause", "positive": 1, "negative": 0, "competing": [2], "method": "fine_gray"},
        ),
        "a marker's AUC over time, 1M rows": (
            followed,
            {"type": "diagnostic", "time": "days", "outcome": "died", "horizon": 730, "markers": ["a"]},
        ),
        "Fisher's test, 6 × 5, 70 rows": (
            csv(six_by_five),
            {"type": "describe", "columns": ["kind"], "by": "group", "tests": True},
        ),
        "Hodges–Lehmann, 1M rows": (followed, {"type": "compare", "outcome": "a", "by": "died"}),
    }

    def rows():
        for title, ((name, write), analysis) in cases.items():
            with project() as folder:
                write(folder / name)
                (folder / "study.yaml").write_text(json.dumps({"data": name, "analyses": [analysis]}))
                commands = (
                    [STATREPORT, "build", "study.yaml"],
                    [sys.executable, "-c", "import statreport; statreport.build('study.yaml')"],
                    [STATREPORT, "export", "study.yaml"],
                )
                yield title, *(f"{_afresh(command, folder):.1f}" for command in commands)

    print_table(("input", "build, s", "Python, s", "export, s"), rows())


def _afresh(command, folder):
    for kept in folder.rglob(".statreport-cache"):
        shutil.rmtree(kept)
    return run(command, folder).seconds


def examples(scratch, runs):
    def rows():
        for name in ("blood-pressure", "equal-spread", "logistic-lesson", "breast-cancer", "diagnostic-study"):
            with project() as folder:
                run([STATREPORT, "new", "--example", name], folder)
                build, export = ([STATREPORT, command, f"specs/{name}.yaml"] for command in ("build", "export"))
                installed = run(build, folder, XDG_CACHE_HOME=str(folder / "cache")).seconds
                times = [statistics.median(_afresh(one, folder) for _ in range(runs)) for one in (build, export)]
                page = (folder / "site" / f"{name}.html").stat().st_size / 1e3
                yield name, *(f"{seconds:.2f}" for seconds in (installed, *times)), f"{page:.0f}"

    print_table(("example", "first build after installing, s", "build, s", "export, s", "page, kB"), rows())


def hosts(scratch, runs):
    shortcodes = "# Page\n\n" + "{{< stat N.yaml regression.r_squared >}} " * 10 + "\n\n{{< statreport N.yaml >}}\n"
    directives = "Page\n====\n\n" + ":stat:`N.yaml regression.r_squared` " * 10 + "\n\n.. statreport:: N.yaml\n"
    contents = "Site\n====\n\n.. toctree::\n   :glob:\n\n   page*\n"
    sites = {
        "Sphinx": (".rst", directives, {"conf.py": "extensions = ['statreport']", "index.rst": contents}),
        "MkDocs": (".md", shortcodes, {"../mkdocs.yml": "site_name: Site\nplugins: [statreport]"}),
        "Quarto": (".qmd", shortcodes, {"_quarto.yml": "project: {type: website}"}),
        "Quarto with empty pages": (".qmd", "# Page\n", {"_quarto.yml": "project: {type: website}"}),
    }
    commands = {
        "Sphinx": [sys.executable, "-m", "sphinx", "-W", "-j", "2", ".", "../site"],
        "MkDocs": [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", "../mkdocs.yml"],
    }

    def rows():
        for host, (suffix, page, files) in sites.items():
            with project() as root:
                (folder := root / "docs").mkdir()
                for number in range(20):
                    invented(100, number).write_csv(folder / f"{number}.csv")
                    (folder / f"{number}.yaml").write_text(json.dumps({"data": f"{number}.csv", "analyses": [LINE]}))
                    (folder / f"page{number}{suffix}").write_text(page.replace("N.yaml", f"{number}.yaml"))
                for name, text in files.items():
                    (folder / name).write_text(text)
                if host == "Quarto":
                    run([STATREPORT, "install", "quarto"], folder)
                yield host, *(f"{run(commands.get(host, ['quarto', 'render']), folder).seconds:.1f}" for _ in range(2))

    print_table(("20 reports, 200 values", "first build, s", "unchanged, s"), rows())


MOVE_SLIDERS = """async () => {
  const times = [];
  for (const slider of document.querySelector('.sr-explorer').querySelectorAll('[data-slider]')) {
    for (const share of [0.3, 0.4, 0.5, 0.6]) {
      const start = performance.now();
      slider.value = +slider.min + share * (slider.max - slider.min);
      slider.dispatchEvent(new Event('input'));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push(performance.now() - start);
    }
  }
  return times;
}"""


def responses(scratch, runs):
    rows = [("`--help`", median([run([STATREPORT, "--help"], scratch) for _ in range(5)]).seconds * 1e3)]
    with project() as folder, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name in ("blood-pressure", "two-sided", "troponin"):
            run([STATREPORT, "new", "--example", name], folder)
            run([STATREPORT, "build", f"specs/{name}.yaml"], folder)
            page.goto((folder / "site" / f"{name}.html").as_uri())
            page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
            page.locator("[data-slider]").first.focus()
            page.wait_for_selector("[data-ready]")
            rows.append((f"a slider in {name}, until painted", statistics.median(page.evaluate(MOVE_SLIDERS))))
        rows.append(("`serve`: new data in a regression, until shown", _save_to_screen(page, folder) * 1e3))
    print_table(("response", "ms"), ((name, f"{milliseconds:.0f}") for name, milliseconds in rows))


def _save_to_screen(page, folder):
    spec, times = Path(folder, "live.yaml"), []

    def save(number):
        data = {"columns": invented(100, number).select("x", "y").to_dict(as_series=False)}
        spec.write_text(json.dumps({"title": f"Save {number}", "data": data, "analyses": [LINE]}))

    save(0)
    with subprocess.Popen(
        [STATREPORT, "serve", spec, "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(found[0] for line in server.stdout if (found := re.search(r"http://[\w.:]+", line)))
            while not (folder / "site/live.html").exists():
                time.sleep(0.05)
            page.goto(f"{address}/live.html")
            for number in range(1, 6):
                start = time.perf_counter()
                save(number)
                page.wait_for_function(f"document.title === 'Save {number}'")
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return statistics.median(times)
