import datetime

import numpy as np
import pytest
import xlsxwriter
import xlwt
from odf import opendocument
from odf import table as odf_table
from odf.text import P

from statreport.data.readers import archive

ROWS = [["Clinic"], [], [None, "age", "bp"], [None, 1 / 3, "120"], [], [None, 1e-12, 135], ["Total", 1 / 3, 255]]


def filled(rows):
    return [(i, j, cell) for i, row in enumerate(rows) for j, cell in enumerate(row) if cell is not None]


def write_xlsx(path, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for i, j, cell in filled(rows):
                if str(cell).startswith("#"):
                    sheet.write_formula(i, j, "=1/0", None, cell)
                else:
                    sheet.write(i, j, cell)
    return path


def write_xls(path, **sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for cell in filled(rows):
            sheet.write(*cell)
    book.save(path)
    return path


def write_ods(path, **sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := odf_table.Table(name=name))
        for row in rows:
            sheet.addElement(line := odf_table.TableRow())
            for value in row or [None]:
                kind = {"valuetype": "float", "value": value} if isinstance(value, int | float) else {}
                line.addElement(
                    cell := odf_table.TableCell(**({"valuetype": "string"} if isinstance(value, str) else kind))
                )
                if value is not None:
                    cell.addElement(P(text=str(value)))
    book.save(str(path))
    return path


@pytest.fixture
def book(tmp_path):
    return tmp_path / "book"


@pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])
def test_the_table_is_found_on_its_sheet_with_every_digit(read, book, write):
    table = read(write(book, About=[["Invented"]], Empty=[], Data=ROWS))
    assert (table.numbers("age").tolist(), table.numbers("bp").tolist()) == ([1 / 3, 1e-12], [120, 135])
    assert (table.account.reading.sheet, table.account.reading.header_line, table.line_of(1)) == ("Data", 3, 6)
    assert table.account.left_out[0].lines == (7,)


@pytest.mark.parametrize(
    ("cell", "says"), [(datetime.date(2024, 3, 1), '"2024-03-01"'), ("#DIV/0!", "#DIV/0!"), (True, "true")]
)
def test_a_date_or_an_error_among_numbers_is_refused_at_its_row(read, refusal, book, cell, says):
    rows = [[], [None, "age", "bp"], [None, 31, 120], [None, 45, cell], [None, 50, 140]]
    refused = refusal(read(write_xlsx(book, Data=rows)).numbers, "bp")
    assert refused.line == 4
    assert says in refused.problem


@pytest.mark.parametrize("stored", [{"valuetype": "float", "value": 0}, {"valuetype": "string", "stringvalue": ""}])
def test_an_opendocument_error_is_neither_zero_nor_missing(read, refusal, tmp_path, stored):
    path = write_ods(tmp_path / "book.ods", Data=[["bp"], [120], [135], [140]])
    book = opendocument.load(str(path))
    book.spreadsheet.firstChild.addElement(row := odf_table.TableRow())
    row.addElement(cell := odf_table.TableCell(formula="of:=1/0", **stored))
    cell.addElement(P(text="#DIV/0!"))
    book.save(str(path))
    assert refusal(read(path, ["bp"]).numbers, "bp").line == 5


def test_excel_s_own_missing_value_is_missing(read, book):
    table = read(write_xlsx(book, Data=[["age", "bp"], [31, "#N/A"], [45, 135]]))
    np.testing.assert_equal(table.numbers("bp"), [np.nan, 135])


def test_a_stored_number_is_not_subject_to_the_text_s_decimal_mark(read, book):
    table = read(write_xlsx(book, Data=[["bp"], ["2,5"], ["1.106"], [1.106]]), ["bp"])
    assert table.numbers("bp").tolist() == [2.5, 1106, 1.106]


def test_codes_and_truth_values_keep_their_text(read, book):
    table = read(write_xlsx(book, Data=[["code", "ill"], ["010", True], ["020", False]]), ["code", "ill"])
    assert table.categories("code").levels == ("010", "020")
    assert table.yes_no("ill", [], []).positive == "true"


def test_of_two_fitting_sheets_the_spec_must_name_one(read, refusal, book):
    write_xlsx(book, Pilot=[["age", "bp"], [1, 2]], Main=[["age", "bp"], [3, 4]])
    assert '"Pilot", "Main"' in refusal(read, book).problem
    assert read(book, sheet="main").numbers("age").tolist() == [3]
    assert refusal(read, book, sheet="Mian").key == ("sheet",)
    assert refusal(read, "age,bp\n1,2\n", sheet="Main").key == ("sheet",)


def test_a_workbook_past_the_limits_is_refused_before_it_is_read(read, refusal, book, monkeypatch):
    with xlsxwriter.Workbook(book) as vast:
        sheet = vast.add_worksheet()
        sheet.write_row(0, 0, ["age", "bp"])
        sheet.write(1_000_000, 16_000, 1)
    assert "spans 16,001,016,001 cells" in refusal(read, book).problem
    monkeypatch.setattr(archive, "MOST_UNPACKED_BYTES", 1000)
    assert "unpacks to" in refusal(read, book).problem


@pytest.mark.parametrize("write", [write_xlsx, write_xls])
def test_a_workbook_cut_short_is_refused(read, refusal, book, write):
    assert "cut short" in str(refusal(read, write(book, Data=ROWS).read_bytes()[:1000]))


def test_an_error_in_an_old_workbook_is_not_a_gap(read, refusal, book):
    old = xlwt.Workbook()
    sheet = old.add_sheet("Data")
    for row, cell in enumerate(["bp", 120, 135]):
        sheet.write(row, 0, cell)
    sheet.row(3).set_cell_error(0, "#DIV/0!")
    old.save(book)
    refused = refusal(read(book, ["bp"]).numbers, "bp")
    assert (refused.line, "#DIV/0!" in refused.problem) == (4, True)


SHARES = [0.35, 0.12345, 0.07, 0]


def shares_xlsx(path):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["ef", "printed"])
        sheet.write_column(1, 0, SHARES, book.add_format({"num_format": "0.0%"}))
        sheet.write_formula(1, 0, "=7/20", book.add_format({"num_format": 9}), 0.35)
        sheet.write_column(1, 1, SHARES, book.add_format({"num_format": '0.0"%"'}))


def shares_xls(path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Data")
    for column, (name, form) in enumerate({"ef": "0%", "printed": "0\\%"}.items()):
        for row, cell in enumerate([name, *SHARES]):
            sheet.write(row, column, cell, xlwt.easyxf(num_format_str=form))
    book.save(path)


def shares_ods(path):
    write_ods(path.with_suffix(".ods"), Data=[["ef", "printed"], *zip(SHARES, SHARES, strict=True)])
    book = opendocument.load(str(path.with_suffix(".ods")))
    for row in book.spreadsheet.firstChild.childNodes[1:]:
        row.firstChild.setAttribute("valuetype", "percentage")
    book.save(str(path))


@pytest.mark.parametrize("decimal", [None, ","])
@pytest.mark.parametrize("write", [shares_xlsx, shares_xls, shares_ods])
def test_a_percentage_is_read_as_it_would_be_from_csv(read, book, write, decimal):
    write(book)
    table = read(book, ["ef", "printed"], decimal=decimal)
    assert table.numbers("ef").tolist() == [35, 12.345, 7, 0]
    assert table.probabilities("ef").tolist() == table.numbers("printed").tolist() == SHARES


def test_a_subtotal_deep_in_a_long_sheet_is_found(read, book):
    rows = [[i, "A", "B", "C", 30 + i % 2, 120] for i in range(2100)]
    total = [9, None, None, "Subtotal", 64_050, 252_000]
    assert len(read(write_xlsx(book, Data=[["id", "a", "b", "c", "age", "bp"], *rows, total, *rows[:50]]))) == 2150
