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
