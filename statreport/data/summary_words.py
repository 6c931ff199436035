"""The words that label a row of totals, and the summary that each one names."""

from collections.abc import Sequence

import polars as pl

from statreport.data.spelling import fold

# These label a total wherever they stand.
_TOTALS = {
    "sum": "total totals subtotal sub-total grandtotal sum summe gesamt gesamtsumme gesamtergebnis zwischensumme "
    "insgesamt somme suma totale totaal 合計 小計 総計 総数 集計 累計 計",
    "mean": "mean means average avg mittelwert durchschnitt moyenne promedio 平均 平均値",
    "median": "median 中央値",
}
# These do so only at the foot or under a total: SD is also stable disease, N is no, and Max is a patient.
_FURTHER = {
    "sd": "sd s.d std stdev stddev standarddeviation standardabweichung stabw 標準偏差",
    "sem": "se sem standarderror 標準誤差",
    "variance": "variance 分散",
    "min": "min minimum 最小 最小値",
    "max": "max maximum 最大 最大値",
    "count": "n count anzahl 件数",
    "q1": "q1 25%",
    "median": "50%",
    "q3": "q3 75%",
    "sum": "all overall σ 全体",
    "mean": "mw mittel ø",
}
TOTALS = {word: summary for summary, words in _TOTALS.items() for word in words.split()}
SUMMARIES = {word: summary for summary, words in _FURTHER.items() for word in words.split()} | TOTALS
# As a spreadsheet labels the subtotal of a group: Ward A Total.
SUBTOTAL_ENDINGS = ("total", "計", "ergebnis")
# Each of TOTALS has one of these. So few stretches of plain text are found several times faster than words in any case.
_STEMS = "ota sum Sum ean verag avg Avg edian esamt ittelw urchs omme oyenn romedio rgebnis 計 総数 平 中央値"
_SIGNS = tuple(dict.fromkeys([*_STEMS.split(), *_STEMS.upper().split()]))
SIGNS_OF_TOTALS = "|".join(_SIGNS)
_MOST_FOUND = 1000
_MOST_UNDER_A_TOTAL = 8


def label_of(cell: str) -> str:
    """The cell as it would stand among these words."""
    return fold(cell).replace(" ", "").strip(":.")


def signs_of_non_data(header: Sequence[str]) -> list[str]:
    """Texts of which every total and every repeated header has one."""
    name = max(map(str.strip, header), key=len)
    return [*_SIGNS, *{name, name.lower(), name.upper(), name.title()}]


def any_of(texts: Sequence[str]) -> str:
    """A pattern that matches each of the texts."""
    return "|".join(map(pl.escape_regex, texts))


def labelled_rows(columns: Sequence[pl.Series], header: Sequence[str], separator: str = "\n") -> list[int]:
    """Rows that may be a total or a header, and those just under them. With a separator, the texts are lines."""
    signs, rows = any_of(signs_of_non_data(header)), []
    cell = f"[^\\x{ord(separator):02x}]*"
    for texts in columns:
        found = texts.str.contains(signs).arg_true()
        labels = pl.DataFrame({"row": found, "label": texts.gather(found).str.extract(f"({cell}(?:{signs}){cell})")})
        # The rarest come first, so that a common operation such as a total gastrectomy cannot crowd them out.
        rows += labels.sort(pl.len().over("label"), "row")["row"].head(_MOST_FOUND).to_list()
    return sorted({row + step for row in rows for step in range(_MOST_UNDER_A_TOTAL) if row + step < len(columns[0])})
