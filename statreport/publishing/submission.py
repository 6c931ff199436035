"""Lays out manuscript.docx and supplement.docx."""

from dataclasses import replace

from statreport.document.blocks import Figure, Table, blocks_in
from statreport.publishing.manuscript import Paper
from statreport.publishing.references import Bibliography, read_references
from statreport.report.study import Study
from statreport.writers.word import WordFile


def word_files(study: Study) -> dict[str, WordFile]:
    """Both files by name, complete but for their pictures."""
    paper, entries = Paper(study), read_references(study.template_folders)
    return {
        "manuscript.docx": _manuscript(study, paper, Bibliography(entries, paper.words)),
        "supplement.docx": _supplement(study, paper, Bibliography(entries, paper.words)),
    }


def _manuscript(study: Study, paper: Paper, sources: Bibliography) -> WordFile:
    file = WordFile(study.document)
    tables, figures = tuple(blocks_in(paper.parts, Table)), tuple(blocks_in(paper.parts, Figure))
    text, *displays = sources.citing((paper.text(), paper.headed("tables", tables), paper.headed("figures", figures)))
    file.add(text)
    _add_references(file, paper, sources)
    file.add(paper.credits())
    for section in displays:
        if section.blocks:
            file.new_page()
            file.add([section])
    return file


def _supplement(study: Study, paper: Paper, sources: Bibliography) -> WordFile:
    file = WordFile(replace(study.document, title=paper.words.plain("supplement", title=study.document.title)))
    file.add(sources.citing(paper.supplement()))
    _add_references(file, paper, sources)
    return file


def _add_references(file: WordFile, paper: Paper, sources: Bibliography) -> None:
    if listed := sources.listed():
        file.numbered(listed, "Bibliography", paper.words.text("heading.references"))
