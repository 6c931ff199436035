"""The command line. Each command is a module in `commands` with `add_arguments` and `run`, imported only if called."""

import argparse
import atexit
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from statreport import terminal
from statreport.collector import seldom_collecting
from statreport.errors import Refusal, Refused
from statreport.version import VERSION

COMMANDS = {
    "build": "Build specs into HTML reports and JSON results.",
    "check": "Report every mistake in specs and their data, and write nothing.",
    "new": "Write a spec for a data file, or copy an example.",
    "serve": "Build on every save, and show the reports in a browser.",
    "export": "Write a report's figures and tables as files for a journal.",
    "diff": "Tell which numbers changed between two builds.",
    "schema": "Print the JSON Schema of a spec, for editors.",
    "install": "Add the plugin to a Quarto project.",
}
REFUSED, INTERRUPTED = 2, 130


def program() -> None:
    """`main`, with the settings that only a process of our own may change."""
    # Being told to stop unwinds as Ctrl-C does, which removes half-written files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The work is split over threads already, and idle BLAS threads spin on the core that draws the charts.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        Path.home()
    except RuntimeError:  # a container's user may have none, and Altair cannot be imported without one
        os.environ["HOME"] = os.devnull
    with seldom_collecting():
        status = main()
        # Taking the modules apart on the way out would add a tenth to a small build.
        atexit._run_exitfuncs()
        with suppress(AttributeError, OSError):  # the output may be closed
            sys.stdout.flush()
        os._exit(status)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _options(list(sys.argv[1:] if arguments is None else arguments))
        with terminal.showing_progress():
            return int(options.run(options))
    except (Refusal, Refused) as refused:
        terminal.complain(str(refused))
        return REFUSED
    except KeyboardInterrupt:
        terminal.complain("Stopped.")
        return INTERRUPTED


def _options(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("statreport", description="Self-contained statistical reports from a YAML spec.")
    parser.add_argument("--version", action="version", version=f"statreport {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = import_module(f"statreport.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words or ["--help"])
