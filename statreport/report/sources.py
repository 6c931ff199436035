"""The last section of a report: the data, the rows that each analysis used, and the software."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from statreport.document.blocks import Block, Section, Text
from statreport.document.wording import Words
from statreport.engine.run import AnalysisRun
from statreport.report.provenance import RowsUsed, data_blocks, definitions_table
from statreport.spec.load import SpecFile
from statreport.version import VERSION

if TYPE_CHECKING:
    from statreport.data.account import Account


def sources_section(
    spec: SpecFile,
    runs: Sequence[AnalysisRun],
    titles: Sequence[Text],
    accounts: Mapping[str, "Account"],
    words: Words,
) -> Section:
    blocks: list[Block] = []
    for names in _alike(spec, accounts):
        name, source = names[0], spec.sources()[names[0]]
        recoded = dict.fromkeys(change for each in names for change in accounts[each].recoded)
        account = replace(accounts[name], recoded=tuple(recoded))
        uses = [
            RowsUsed(
                words.text("sources.use", title=title, part=part),
                used - weightless,
                run.accounts[key].kept - used,
                weightless,
                run.accounts[key].held_out,
                run.accounts[key].outside_own_where,
                run.n_imputed(key),
            )
            for run, title in zip(runs, titles, strict=True)
            for key, row_sets in run.rows_used.items()
            if spec.source_name(run.spec, key) in names
            for part, used in row_sets.items()
            for weightless in [run.analysis.n_zero_weight(run.result)]
        ]
        own_words = words.within(name.replace(".", "-"))
        blocks += data_blocks(source.spec, account, uses, spec.codebook, own_words, is_other=name != "data")
    if accounts:
        named = (name for source in spec.sources().values() for name in (*source.columns, *source.spec.row_columns()))
        used = set(map(spec.codebook.key_of, spec.codebook.with_sources(named)))
        blocks += definitions_table(spec.codebook, used, accounts["data"], words.within("data"))
    blocks += words.blocks("sources.software", version=VERSION, file=spec.path.name, sha256=spec.sha256)
    return Section(
        "data",
        words.text("section.sources", has_data=bool(accounts)),
        tuple(blocks),
        spec.report.show != "all",
        "sources",
    )


def _alike(spec: SpecFile, accounts: Mapping[str, "Account"]) -> list[list[str]]:
    """The names of the sources, in groups that hold the same rows for the same purpose and so need one account."""
    traits = {
        name: (name == "data", source.spec.where, replace(accounts[name], recoded=()))
        for name, source in spec.sources().items()
    }
    groups = {name: [other for other in traits if traits[other] == own] for name, own in traits.items()}
    return [group for name, group in groups.items() if name == group[0]]
