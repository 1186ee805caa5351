"""CSV that a spreadsheet opens as it was meant: diacritics intact, no formulas, no rounded ids."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from babel.numbers import get_decimal_symbol

from bot.present.language import Language
from bot.present.words.names import one_line

Cell = str | int | float | None

# Without it, Excel reads the file in the system's old code page.
_BYTE_ORDER_MARK = "\ufeff"
_MONTHS = "jan|ian|feb|mar|apr|may|mai|jun|iun|jul|iul|aug|sep|oct|nov|noi|dec"
_CONVERTED = re.compile(rf"[\W\d]|(true|false)$|({_MONTHS})[a-z]*[\W\d]*\d$", re.IGNORECASE)
# A spreadsheet that expects the other separator cuts a text there, quoted or not.
_FORMULA_AFTER_SEPARATOR = re.compile(r"""([,;])(?=[\s"]*[=+\-@])""")


def spreadsheet(heads: Sequence[str], rows: Iterable[Sequence[Cell]], _: Language) -> str:
    """A file's text, to be sent as UTF-8. Pass ids as strings: a spreadsheet keeps only 15 digits of a number.

    Where the language has a decimal comma, Excel expects semicolons between the cells.
    """
    point = get_decimal_symbol(_.code)
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if point == "," else ",")
    writer.writerows([_written(cell, point) for cell in row] for row in (heads, *rows))
    return _BYTE_ORDER_MARK + file.getvalue()


def _written(cell: Cell, point: str) -> str:
    if cell is None:
        return ""
    if not isinstance(cell, str):
        return f"{cell:.15g}".replace(".", point)
    text = _FORMULA_AFTER_SEPARATOR.sub(r"\1'", one_line(cell))
    return f"'{text}" if _CONVERTED.match(text) else text
