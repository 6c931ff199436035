"""The commands and their options, as `--help` shows them."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from statreport.version import VERSION

COMMANDS = {
    "build": "Build specs into HTML reports and JSON results.",
    "check": "Report every mistake in specs and their data, and write nothing.",
    "new": "Write a spec for a data file, or copy an example.",
    "serve": "Build on every save, and show the reports in a browser.",
    "export": "Write a report's figures and tables as files for a journal.",
    "predict": "Apply a spec's model to each row of a data file, and write a CSV file.",
    "diff": "Tell which numbers changed between two builds.",
    "schema": "Print the JSON Schema of a spec, for editors.",
    "install": "Add the plugin to a Quarto project.",
}


def parsed(words: list[str]) -> Namespace:
    """The options, with the command's name in `command`. Only that command's are set up, since some need imports."""
    parser = ArgumentParser("statreport", description="Self-contained statistical reports from a YAML spec.")
    parser.add_argument("--version", action="version", version=f"statreport {VERSION}")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            _add_options(command, name)
    return parser.parse_args(words or ["--help"])


def _add_options(parser: ArgumentParser, command: str) -> None:
    add = parser.add_argument
    if command in ("build", "check", "serve", "export"):
        add("specs", nargs="*", type=Path, default=[Path("specs")], metavar="SPEC_OR_FOLDER", help="default: specs")
        add("--templates", type=Path, metavar="DIR", help="a folder that overrides templates, for specs that name none")
    if command in ("build", "serve"):
        add("-o", "--output", type=Path, default="site", metavar="DIR", help="default: site")
    match command:
        case "build" | "check":
            add("--strict", action="store_true", help="exit with 1 on any finding that the spec has not accepted")
        case "new":
            _add_new_options(parser)
        case "serve":
            add("--port", type=int, default=8000, help="default: 8000; 0 takes any free one")
            add("--open", action="store_true", help="open the reports in the default browser")
        case "export":
            _add_export_options(parser)
        case "predict":
            _add_predict_options(parser)
        case "diff":
            from statreport.comparing.changes import TOLERANCE

            add("old", type=Path, metavar="OLD", help="a report's .json file, or an output folder")
            add("new", type=Path, metavar="NEW", help="the same, from the later build")
            meaning = f"pass over relative changes up to this size, except in counts; default: {TOLERANCE:g}"
            add("--tolerance", type=float, default=TOLERANCE, metavar="FRACTION", help=meaning)
        case "schema":
            parser.epilog = "Save it with `statreport schema > statreport.schema.json`."
        case "install":
            add("host", choices=["quarto"], help="Sphinx and MkDocs need only a line in their settings")
            add("project", nargs="?", type=Path, default=Path(), metavar="DIR", help="default: this folder")
            add("--answer", action="store_true", help=SUPPRESS)  # how the installed extension calls back


def _add_new_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", nargs="?", type=Path, metavar="DATA", help="a CSV, Excel, SPSS, Stata, SAS or Parquet file")
    add("--example", metavar="NAME", help="copy this example and its data instead")
    add("-o", "--output", type=Path, default="specs", metavar="PATH", help="a .yaml file or a folder; default: specs")
    add("--lang", choices=("en", "ja"), help="of the report and the spec's comments; default: en")
    add("--outcome", metavar="COLUMN", help="the column to explain; guessed by default")
    add("--positive", metavar="LABEL", help="the outcome's label that means yes; guessed by default")
    _add_reading_options(parser)


def _add_predict_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("spec", type=Path, metavar="SPEC", help="the spec of the model")
    add("data", type=Path, metavar="DATA", help="a file with the model's predictors, in any format that a spec reads")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="a .csv file that does not exist yet")
    add("--analysis", metavar="ID", help="the model, if the spec has several")
    add("--keep", nargs="+", action="extend", default=[], metavar="COLUMN", help="columns to copy to the output")
    add("--all-intervals", action="store_true", help="compute profile or corrected intervals for any number of rows")
    _add_reading_options(parser)


def _add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--sheet", help="the sheet of a workbook, when several have the same columns")
    add("--encoding", help="of the file's text, such as cp932; detected by default")
    add("--separator", metavar="MARK", help="the character between fields; detected by default")
    add("--decimal", choices=(".", ","), metavar="MARK", help=". or , when the file does not show it")
    add("--skip-lines", nargs="+", metavar="LINE", help="lines that are not data, such as 2 40-45")
    add("--keep-lines", nargs="+", metavar="LINE", help="lines of data that look like totals or notes")


def _add_export_options(parser: ArgumentParser) -> None:
    from statreport.publishing.layout import COLUMNS_MM, NARROWEST_MM, WIDEST_MM

    widths = ", ".join(f"{name} ({mm:g} mm)" for name, mm in COLUMNS_MM.items())
    widths += f", or {NARROWEST_MM} to {WIDEST_MM} millimetres"

    def width(given: str) -> float:
        with suppress(ValueError):
            millimetres = COLUMNS_MM.get(given) or float(given.removesuffix("mm"))
            if NARROWEST_MM <= millimetres <= WIDEST_MM:
                return millimetres
        raise ArgumentTypeError(f"give {widths}")

    add = parser.add_argument
    add("-o", "--output", type=Path, default="export", metavar="DIR", help="default: export; a folder per report")
    add("--width", type=width, help=f"{widths}; default: single for one panel, double for several")
    add("--grey", "--gray", action="store_true", help="draw in shades of grey")
    add("--with-data", action="store_true", help="add the rows analysed (data.csv) and an R script that checks them")
