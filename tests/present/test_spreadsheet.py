import csv
import gettext
import io

import pytest

from bot.present.language import ENGLISH, Language
from bot.present.spreadsheet import spreadsheet


def cells(text, delimiter=","):
    return list(csv.reader(io.StringIO(text.encode().decode("utf-8-sig")), delimiter=delimiter))


def test_the_file_tells_excel_that_it_is_utf_8_and_plain_cells_stay_plain():
    text = spreadsheet(["Nume", "Puncte"], [["Ștefan, zis „Țuțu”", 4.5], ["Maria", -3], ["Ana99", None]], ENGLISH)
    assert text.encode().startswith(b"\xef\xbb\xbf")
    assert cells(text) == [["Nume", "Puncte"], ["Ștefan, zis „Țuțu”", "4.5"], ["Maria", "-3"], ["Ana99", ""]]


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "007", "1/2", "TRUE", "Mar 1", "1234567890123456789"]
)
def test_text_that_a_spreadsheet_would_work_out_or_round_is_marked_as_text(text):
    assert cells(spreadsheet(["Name"], [[text]], ENGLISH))[1] == [f"'{text}"]


@pytest.mark.parametrize("delimiter", [",", ";"])
@pytest.mark.parametrize("name", ["\t=1+1", " =1+1", "a\r\n=1+1", "a;=1+1", "a,=1+1", 'a";"=1+1'])
def test_no_cell_is_a_formula_whichever_separator_the_reader_expects(name, delimiter):
    rows = cells(spreadsheet(["Place", "Name"], [[1, name]], ENGLISH), delimiter)
    assert len(rows) == 2
    assert not any(cell.strip(' "').startswith("=") for cell in rows[1])


def test_romanian_gets_semicolons_and_a_decimal_comma():
    romanian = Language("ro", gettext.NullTranslations())
    assert cells(spreadsheet(["Nume", "Puncte"], [["Ana", 4.5]], romanian), ";")[1] == ["Ana", "4,5"]
