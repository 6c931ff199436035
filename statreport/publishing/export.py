"""A study's manuscript, supplement, figures and tables as the files that a journal asks for."""

import io
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace

import pypdfium2

from statreport.charts.drawing import ImageKind, drawer
from statreport.charts.theme import Theme
from statreport.document.blocks import Figure, Table, blocks_in, numbered_in
from statreport.publishing.layout import POINTS_PER_MM, TALLEST_MM, PrintLayout, laid_out, with_pale_fills
from statreport.publishing.submission import word_files
from statreport.report.study import Study
from statreport.system.progress import steps
from statreport.writers.runs import unstyled
from statreport.writers.spreadsheet import as_csv
from statreport.writers.word import as_word

DPI, _SUPPLEMENT_DPI = 600, 200
_SMALLEST_POINTS = 6
_PAGE_MM = 1.1 * TALLEST_MM


def exported(study: Study, millimetres: float | None = None, grey: bool = False) -> tuple[dict[str, bytes], list[str]]:
    """Makes a study's files, numbered as in the report, and cautions about figures that do not suit their width."""
    counted = numbered_in(study.document.blocks)
    main = tuple(counted[name] for name in study.document.main)
    figures = {f"figure-{n}": block for n, block in enumerate(blocks_in(main, Figure), 1)}
    tables = {f"table-{n}": block for n, block in enumerate(blocks_in(main, Table), 1)}
    theme = study.theme.in_grey() if grey else study.theme
    layouts = {name: _layout(figure, millimetres, theme, grey) for name, figure in figures.items()}
    others = [figure for figure in blocks_in(study.document.blocks, Figure) if figure.id not in study.document.main]
    pending = {name: _drawn(layout, theme, ["svg", "pdf"]) for name, layout in layouts.items()}
    embedded = {f.id: _drawn(_layout(f, None, theme, grey), theme, ["pdf"]) for f in others}
    # Everything up to the first result() is done while the figures are being drawn.
    documents = word_files(study)
    files = {f"{name}.csv": as_csv(table) for name, table in tables.items()}
    files["tables.docx"] = as_word(replace(study.document, blocks=main))
    files["captions.txt"] = "\n".join([*map(_caption, figures.values()), *map(_caption, tables.values())]).encode()
    for name, images in steps(pending.items(), "Drawing"):
        files |= {f"{name}.{kind}": image for kind, image in images.result().items()}
        files[f"{name}.png"] = _as_png(files[f"{name}.pdf"], DPI, grey)
    printed = {figure.id: files[f"{name}.png"] for name, figure in figures.items()}
    printed |= {name: _as_png(images.result()["pdf"], _SUPPLEMENT_DPI, grey) for name, images in embedded.items()}
    files |= {name: document.saved(lambda figure: printed[figure.id]) for name, document in documents.items()}
    cautions = (
        f"{name} {caution}"
        for name, layout in layouts.items()
        for caution in _cautions(files[f"{name}.svg"], layout.millimetres, theme)
    )
    return files, list(cautions)


def _layout(figure: Figure, millimetres: float | None, theme: Theme, grey: bool) -> PrintLayout:
    return laid_out(tuple(map(with_pale_fills, figure.panels)) if grey else figure.panels, millimetres, theme.font_size)


def _drawn(layout: PrintLayout, theme: Theme, kinds: Sequence[ImageKind]) -> Future[dict[ImageKind, bytes]]:
    inches = layout.millimetres / 25.4
    return drawer().images(layout.panels, theme, kinds, columns=layout.columns, inches=inches)


def _caption(block: Figure | Table) -> str:
    note = f"{unstyled(block.note)}\n" if isinstance(block, Table) and block.note else ""
    return f"{block.label}  {unstyled(block.caption)}\n{note}"


def _as_png(pdf: bytes, dpi: int, grey: bool) -> bytes:
    """Makes a PNG without an alpha channel, which journals turn away, and with `grey` without colour.

    It is made from the PDF because PDFium is several times as fast as vl-convert at print resolution.
    """
    saved = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[0].render(scale=dpi / 72).to_pil()
        image.convert("L" if grey else "RGB").save(saved, "PNG", dpi=(dpi, dpi), compress_level=3)
    return saved.getvalue()


def _cautions(svg: bytes, millimetres: float, theme: Theme) -> Iterator[str]:
    box = re.search(rb'viewBox="0 0 ([\d.]+) ([\d.]+)"', svg)
    assert box
    mm_per_pixel = millimetres / float(box[1])
    if (points := theme.font_size * mm_per_pixel * POINTS_PER_MM) < _SMALLEST_POINTS:
        yield f"has type of only {points:.1f} pt at {millimetres:g} mm. Give it a greater --width."
    if (height := float(box[2]) * mm_per_pixel) > _PAGE_MM:
        yield f"is {height:.0f} mm tall at a width of {millimetres:g} mm, which is more than a page."
