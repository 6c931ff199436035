"""The commands that compute specs: build, check, serve and export."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from statreport.building.origins import Orphan
from statreport.building.site import Site
from statreport.building.specs import Attempt, Built, build_all, find_specs, start_drawing
from statreport.errors import Refusal
from statreport.messages import language_of, speaking, tr
from statreport.system import terminal
from statreport.system.progress import steps


def build(options: Namespace) -> int:
    site = Site(options.output)
    orphans = list(site.origins.withdraw(options.specs))
    specs = steps(list(find_specs(options.specs)), "Building")
    refused = built = open_findings = 0
    for outcome in chain(orphans, build_all(specs, site, templates=options.templates)):
        open_findings += _print_outcome(outcome, site)
        refused += isinstance(outcome, Refusal)
        built += isinstance(outcome, Built)
    if (built or orphans) and not site.write_index(options.templates):
        terminal.say(f"{site.index} was not written by statreport, so it is left as it is and lists no reports.")
    return _exit_status(refused, open_findings if options.strict else 0)


def check(options: Namespace) -> int:
    """Computes every spec without drawing it, since mistakes such as collinear predictors show only in the fit."""
    from statreport.pipeline import analyse

    open_findings = []

    def compute(spec: Path) -> None:
        results = analyse(spec, templates=options.templates).as_json()
        terminal.say(f"{spec}: no mistakes")
        open_findings.append(_print_findings(results))

    refused = _for_each_spec(options.specs, "Checking", compute)
    return _exit_status(refused, sum(open_findings) if options.strict else 0)


def serve(options: Namespace) -> int:
    import webbrowser

    # An empty folder may yet get its specs, but a path that is not there is a slip.
    for missing in find_specs(place for place in options.specs if not place.exists()):
        if isinstance(missing, Refusal):
            raise missing
    start_drawing()
    from statreport.serving.preview import Preview
    from statreport.serving.watching import Watcher

    watcher, site = Watcher(options.specs, options.output, options.templates), Site(options.output)
    with suppress(KeyboardInterrupt), Preview(options.output, options.port) as preview:
        for number, attempts in enumerate(watcher.rounds()):
            preview.announce(watcher.problems())
            for attempt in attempts:
                _print_outcome(attempt, site)
            if number == 0:
                terminal.say(f"Serving {options.output} at {preview.address} until Ctrl-C.")
                if options.open:
                    webbrowser.open(preview.address)
    return 0


def export(options: Namespace) -> int:
    claimed: dict[str, Path] = {}

    def write(spec: Path) -> None:
        if (first := claimed.setdefault(spec.stem.casefold(), spec)) != spec:
            raise Refusal(tr("{first} has the same name.", first=first), tr("Rename one of them."), file=str(spec))
        start_drawing()
        from statreport.pipeline import analyse
        from statreport.publishing.export import exported
        from statreport.publishing.folder import replace_export

        study = analyse(spec, templates=options.templates, with_rows=options.with_data)
        files, cautions = exported(study, options.width, options.grey)
        if options.with_data:
            from statreport.checking.script import checking_files

            files |= checking_files(study)
            if "data.csv" in files:
                cautions.append("data.csv holds individual rows. Share it only as consent and your institution allow.")
        folder = options.output / spec.stem
        replace_export(folder, files)
        terminal.say(f"{spec} -> {folder} ({len(files)} files)")
        for caution in cautions:
            terminal.say(f"  {caution}")
        _print_findings(study.as_json())

    return _exit_status(_for_each_spec(options.specs, "Exporting", write), 0)


def _print_outcome(outcome: Attempt | Orphan, site: Site) -> int:
    """Prints what became of a spec, and counts its findings that are not accepted."""
    if isinstance(outcome, Built):
        terminal.say(f"{outcome.spec} -> {site.page_of(outcome.spec)}")
        return _print_findings(json.loads(outcome.output.json))
    (terminal.say if isinstance(outcome, Orphan) and outcome.withdrawn else terminal.complain)(str(outcome))
    return 0


def _print_findings(results: Mapping[str, Any]) -> int:
    """Prints the notes on the reading and the findings that are not accepted, and counts those findings."""
    for note in results["notes"]:
        terminal.say(f"  {note}")
    still_open = [finding for finding in results["findings"] if finding["accepted"] is None]
    for finding in still_open:
        terminal.say(f"  {finding['analysis']} [{finding['code']}] {finding['message']}")
    return len(still_open)


def _for_each_spec(places: Iterable[Path], task: str, work: Callable[[Path], None]) -> int:
    """Does the work for each spec, and prints and counts the refusals. One does not stop the other specs."""
    refused = 0
    for spec in steps(list(find_specs(places)), task):
        try:
            if isinstance(spec, Refusal):
                raise spec
            with speaking(language_of(spec)):
                work(spec)
        except Refusal as refusal:
            terminal.complain(str(refusal))
            refused += 1
    return refused


def _exit_status(refused: int, failing_findings: int) -> int:
    return 2 if refused else 1 if failing_findings else 0
