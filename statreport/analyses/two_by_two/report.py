"""The chapter on a published or counted 2×2 table."""

from statreport.analyses.two_by_two.spec import TwoByTwoSpec
from statreport.document.blocks import KeyNumbers
from statreport.document.exploring import about_original, explorer_of, slot
from statreport.document.formatting import parts
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter
from statreport.evaluation import predictive_blocks as blocks
from statreport.evaluation.accuracy_tables import counts_table, measure_rows
from statreport.evaluation.groups import GroupNames
from statreport.evaluation.predictive_values import AccuracyInUse


def report(spec: TwoByTwoSpec, test: AccuracyInUse, words: Words) -> Chapter:
    groups = GroupNames(words.plain("group.positive"), words.plain("group.negative"))
    words = words.given(test=test, groups=groups, stated=spec.prevalence is not None)
    moved = words.text("lead", own=False, prevalence=slot("prevalence"), ppv=slot("ppv"))
    explorer = explorer_of(
        "explorer",
        "cutoff",
        [blocks.prevalence_control(test, words)],
        [
            KeyNumbers(tuple(blocks.live_keys(test, words, ("ppv", "npv")))),
            blocks.prevalence_figure(test, words),
            blocks.per_thousand(test, words),
        ],
        words.text("hint"),
        words,
        **blocks.prevalence_constants(test, [(None, test.accuracy)], words),
        positives=[spec.fn, spec.tp],
        negatives=[spec.tn, spec.fp],
        finding={"lead": moved},
    )
    accuracy = words.table("accuracy", ["measure", "estimate_with_interval"], measure_rows([test.accuracy], words))
    return Chapter(
        title=words.text("title"),
        lead=words.text(
            "lead", own=not spec.prevalence, prevalence=test.prevalence, ppv=parts(test.accuracy.ppv).estimate
        ),
        key_numbers=blocks.live_keys(test, words),
        body=[
            *about_original([counts_table(test.accuracy, words, rule=""), accuracy], explorer.id),
            words.section("practice", [explorer, blocks.across_prevalence(test, words, rule="")]),
        ],
        methods=words.blocks("methods"),
        results=about_original(words.blocks("results"), explorer.id),
        lesson=about_original(words.blocks("lesson.table"), explorer.id) if words.explain else (),
        follows=explorer.id,
        main=("counts", "accuracy", "explorer"),
    )
