"""Writes the workbooks of workbook_test.cpp into the working folder."""

import datetime
import struct
import zipfile
from pathlib import Path
from typing import Any

import openpyxl  # type: ignore[import]


def save(name: str, sheets: dict[str, list[list[Any]]], from_1904: bool = False) -> None:
    book = openpyxl.Workbook()
    book.remove(book.active)
    if from_1904:
        book.epoch = datetime.datetime(1904, 1, 1)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        if title == "Shares":
            for cell in sheet["B"][1:]:
                cell.number_format = "0%"
        if title == "Hidden":
            sheet.sheet_state = "hidden"
    book.save(name + ".xlsx")


def by_hand(name: str, rows: str, method: int = zipfile.ZIP_DEFLATED) -> None:
    """With prefixes, without places, and with a part whose name says nothing."""
    def link(number: int, kind: str, target: str) -> str:
        return f'<Relationship Id="r{number}" Type="http://schemas.example/{kind}" Target="{target}"/>'

    links = link(1, "worksheet", "/xl/Cells.xml") + link(2, "sharedStrings", "s.xml") + link(3, "styles", "f.xml")
    with zipfile.ZipFile(name + ".xlsx", "w", method) as archive:
        archive.writestr("_rels/.rels", f"<Relationships>{link(1, 'officeDocument', 'xl/book.xml')}</Relationships>")
        archive.writestr("xl/_rels/book.xml.rels", f"<Relationships>{links}</Relationships>")
        archive.writestr("xl/book.xml", '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="r1"/></sheets></workbook>')
        archive.writestr("xl/s.xml", "<sst><si><r><t>ti</t></r><r><t>me</t></r><rPh><t>x</t></rPh></si></sst>")
        archive.writestr("xl/f.xml", '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[Red]0.0&quot; days&quot;"/>'
                         '</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>'
                         '<cellXfs><xf numFmtId="164"/></cellXfs></styleSheet>')
        archive.writestr("xl/cells.xml", f'<x:worksheet xmlns:x="x"><x:sheetData>{rows}</x:sheetData></x:worksheet>')


log = [["Pump test"], [], [None, "Time (ms)", "p [bar]", "Note"], [None, 0, 1.234, 'a "b"\nc'], [None, 500, 2], [None, 750, None, "x"]]
save("sheets", {"Cover": [["Report"], ["Unit", 7]], "Log": log, "Other": [["t", "u"], [0, 5]]})
save("continued", {"One": [["t", "u"], [0, 1], [1, 2]], "Two": [["t", "u"], [2, 99]]})
save("titled", {"One": [["Part 1"], ["t", "u"], [0, 1], [1, 2]], "Two": [["Part 2"], ["t", "u"], [2, 99]]})
save("hidden", {"One": [["t", "u"], [0, 1]], "Hidden": [["t", "u"], [1, 99], [2, 99]]})
save("lookup", {"One": [["t", "u"], [0, 1]], "Hidden": [["code", "gain"], [1, 99]]})
save("percent", {"Shares": [["t", "Eff (%)"], [0, 0.95], [1, 0.07]]})
save("percent_bare", {"Shares": [["t", "Eff"], [0, 0.95], [1, "5%"]]})
start = datetime.datetime(2024, 2, 28, 23, 59, 59)
dates = {"Log": [["When", "v"], [start, 1], [start + datetime.timedelta(days=1, seconds=1.25), 2]]}
save("dates", dates)
save("dates1904", dates, from_1904=True)
save("spans", {"Log": [["Time", "v"], [datetime.timedelta(hours=23), 1], [datetime.timedelta(hours=49), 2]]})
save("errors", {"Log": [["t", "v", "on"], [0, 1, True], [1, "#DIV/0!", False], [2, "=B2*2", True], [3, 4, True], [4, 5, True]]})
save("commas", {"Log": [["t", "v"], [0, "1,5"], [1, "1,250"], [2, 1.125]]})
save("limits", {"Notes": [["Read me"]], "Limits": [["Limits of the pump"], [None, "probe", "min", "max"], [None, "p", None, 1.125]]})
save("revisions", {"A": [["probe", "max"], ["p", 1]], "B": [["probe", "max"], ["p", 3]]})
save("shares", {"Shares": [["probe", "tolerance"], ["p", 0.07]]})
save("formula", {"A": [["probe", "max"], ["p", "=1+1"]]})

TABLE = ('<x:row><x:c t="s"><x:v>0</x:v></x:c><x:c t="inlineStr"><x:is><x:t>a_x0020_b</x:t></x:is></x:c></x:row>'
         '<x:row><x:c><x:v>1</x:v></x:c><x:c><x:f>1/10</x:f><x:v>0.10000000000000001</x:v></x:c></x:row>')
by_hand("stored", TABLE, zipfile.ZIP_STORED)
by_hand("bomb", "<x:row/>" * 2_500_000)
by_hand("long", f'<x:row><x:c t="str"><x:v>{"a" * 2_000_000}</x:v></x:c></x:row>')
lying = bytearray(Path("bomb.xlsx").read_bytes())
struct.pack_into("<I", lying, lying.rindex(b"PK\1\2") + 24, 1000)
Path("lying.xlsx").write_bytes(lying)
