"""Notices cells that do not hold what was meant: failed formulas, false dates, ditto marks."""

import re

from sheetpress.load.spreadsheets.table import NO_RESULT, Date, FormulaError, Row, exact
from sheetpress.load.words import quoted

# A CSV has only the text, in the language of the program that saved it.
_ERROR_NAMES = """
    NAME NULL NUM REF VALUE SPILL CALC ERROR FIELD BLOCKED CONNECT BUSY UNKNOWN PYTHON EXTERNAL
    TIMEOUT BEZUG WERT ZAHL ÜBERLAUF KALK FEHLER FELD NOM NUL NOMBRE VALEUR PROPAGATION EPARS
    ERREUR NULO VALOR DESBORDAMIENTO NOME NÚM DESPEJAR RIF VALORE NULLO ESPANSIONE NAAM LEEG GETAL
    VERW WAARDE OVERLOOP NAMN SKÄRNING OGILTIGT REFERENS VÄRDEFEL SAKNAS NAVN NUMMER REFERENCE
    VÆRDI VERDI NIMI TYHJÄ LUKU VIITTAUS ARVO PUUTTUU JAKO NAZWA ZERO LICZBA ADR ARG NÁZEV ČÍSLO
    ODKAZ HODNOTA NÉV NULLA SZÁM HIV ÉRTÉK ZÉRÓOSZTÓ AD BOŞ SAYI BAŞV DEĞER ИМЯ ПУСТО ЧИСЛО ССЫЛКА
    ЗНАЧ ПЕРЕНОС ВЫЧИСЛ ΟΝΟΜΑ ΚΕΝΟ ΑΡΙΘ ΑΝΑΦ ΤΙΜΗ
"""
_ERROR = re.compile(
    rf"#[¡¿]?(?:{'|'.join(_ERROR_NAMES.split())}|[^\W\d]+/0) ?[!?]"
    r"|#(?:[^\W\d][/.][^\W\d]\.?|NV|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|GETTING_DATA|FMT)!?"
    r"|(?:Err|Error|Erro|Errore|Erreur|Fehler|Fout|Feil|Fejl|Fel|Virhe|Błąd|Chyba|Hiba|Hata"
    r"|Ошибка|エラー|错误) ?: ?5[0-4]\d"
)
_LIKE_AN_ERROR = re.compile(r"#[¡¿]?[^\W\d]{3,30}[!?]")

_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mär|mai|okt|dez)"
_EXPORTED_DATE = re.compile(rf"\d\d?(?:-|\. ){_MONTH}|{_MONTH}-\d\d")
_SHORT_DATE = re.compile(r"(?:\d\d?|[^\W\d]{3,4})\W{1,2}(?:\d\d?|[^\W\d]{3,4})\.?")
_NUMBER_OR_RANGE = re.compile(r"[+-]?\d{1,3}(?: ?[-–/.,] ?\d{1,3})?\+?")
_ABOUT_DATES = re.compile(
    r"(?i)dat(?:e|um)|fecha|birth|born|\b(?:day|month|when|added|created|edited|modified|"
    r"published|released?|due|since|until|deadline|anniversary|holiday|festival)\b"
)
_DITTOS = {'"', "''", "”", "“", "„", "″", "〃", '-"-', "-〃-"}


def formula_error(cell: str) -> str | None:
    if cell is NO_RESULT:
        return "this formula has no saved result; open the file and save it again"
    if isinstance(cell, FormulaError) or _ERROR.fullmatch(cell):
        return f"this cell holds the error {' '.join(cell[:40].split())}; correct its formula"
    return None


class Doubts:
    """Judges a cell by the rest of its column."""

    def __init__(self, rows: list[Row], headings: dict[int, str]) -> None:
        self._rows, self._headings = rows, headings
        self._has_numbers: dict[int, bool] = {}

    def about(self, row: Row, column: int, cell: str) -> str | None:
        if cell in _DITTOS and row is not self._rows[0]:
            return "this looks like a ditto mark, and would be printed as one; write the value out"
        # A workbook says which of its cells are errors.
        if row.width and _LIKE_AN_ERROR.fullmatch(cell) and cell == cell.upper():
            return f"{quoted(cell)} looks like a formula's error; if so, correct the formula"
        if self._is_false_date(cell, column):
            return (
                f"{quoted(cell)} is a date, which a spreadsheet makes of 1/2 or 1-3; if that is "
                "what you typed, format the column as text and type it again"
            )
        return None

    def _is_false_date(self, cell: str, column: int) -> bool:
        is_date = isinstance(cell, Date)
        if not is_date and not _EXPORTED_DATE.fullmatch(cell):
            return False
        if _ABOUT_DATES.search(self._headings[column][:200]):
            return False
        return not is_date or bool(_SHORT_DATE.fullmatch(cell)) or self._is_among_numbers(column)

    def _is_among_numbers(self, column: int) -> bool:
        if column not in self._has_numbers:
            cells = (row.cells.get(column, "") for row in self._rows)
            self._has_numbers[column] = any(
                _NUMBER_OR_RANGE.fullmatch(exact(cell)) and not isinstance(cell, Date)
                for cell in cells
            )
        return self._has_numbers[column]
