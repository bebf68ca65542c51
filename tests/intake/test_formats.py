import csv
import gzip
import io
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from data_contracts.errors import FactoryError

REPORTS = [
    ("007", 'Kein Erguss; "Ödem", 3,5 cm.\nBeurteilung: größer.'),
    ("NA", "Pas d'épanchement, ni d'œdème."),
    ("1.2.840.113619.2.55.3.604688119.10", "Baker's cyst |\tsmall."),
]
RECORDS = [{"report_id": key, "text": text} for key, text in REPORTS]
SAMPLES = Path(__file__).parents[2] / "benchmarks/data/knee/round1"


def as_csv(rows=REPORTS, header=("report_id", "text"), **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([header, *rows])
    return out.getvalue()


FORMS = {
    "plain.csv": as_csv(),
    "semicolons.csv": as_csv(delimiter=";"),
    "bars.csv": as_csv(delimiter="|", quoting=csv.QUOTE_ALL),
    "unicode.txt": as_csv(delimiter="\t").encode("utf-16"),
    "no_mark.tsv": as_csv(delimiter="\t").encode("utf-16-le"),
    "mark.csv": as_csv(quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "mac.csv": as_csv().replace("\r\n", "\r"),
    "title.csv": "Reports\nExported 1 May, by the RIS\n\n" + as_csv(delimiter=";") + ";\n \n",
    "sep.csv": "sep=;\n" + as_csv(delimiter=";", header=(" Report ID", "REPORT TEXT ")),
    "trailing.csv": as_csv([(*row, "") for row in REPORTS]),
    "joined.csv": as_csv(REPORTS[:1]) + as_csv(REPORTS[1:]),
    "zipped.csv.gz": gzip.compress(as_csv().encode()),
    "lines.jsonl": "\n\n".join(map(json.dumps, RECORDS)),
    "lines.json": "\n".join(map(json.dumps, RECORDS)),
    "powershell.jsonl": "\r\n".join(json.dumps(row, ensure_ascii=False) for row in RECORDS).encode("utf-16"),
    "array.jsonl.gz": gzip.compress(json.dumps(RECORDS, indent=1).encode()),
    "wrapped.json": json.dumps({"count": 3, "data": RECORDS}),
    "columns.json": json.dumps(pd.DataFrame(RECORDS).to_dict("list")),
    "pandas.json": pd.DataFrame(RECORDS).to_json(),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_reports(name, write, pairs):
    assert pairs(write(FORMS[name], name)) == REPORTS


@pytest.mark.parametrize(
    ("language", "page"),
    [("de", 1252), ("es", 1252), ("fr", 1252), ("hr", 1250), ("bg", 1251), ("el", 1253), ("tr", 1254)],
)
def test_windows_code_pages(language, page, write, read):
    lines = (SAMPLES / f"{language}.jsonl").read_text().splitlines()[:5]
    texts = [json.loads(line)["text"].encode(f"cp{page}", "ignore").decode(f"cp{page}") for line in lines]
    intake = read(write(as_csv(enumerate(texts), delimiter=";").encode(f"cp{page}")))
    assert intake.table["text"].to_pylist() == texts
    assert intake.notes[0].startswith("Encoding: ")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_accents_far_down_a_file(encoding, write, pairs):
    rows = [(str(number), "No effusion. " * 8) for number in range(5000)] + REPORTS[:1]
    assert pairs(write(as_csv(rows).encode(encoding))) == rows


def test_the_encoding_can_be_given(write, read, pairs):
    path = write("id,text\n1,Излив\n2,Normal\n".encode("cp866"))
    assert pairs(path, encoding="cp866") == [("1", "Излив"), ("2", "Normal")]
    first, second = read(path, encoding="utf-8").table["problem"].to_pylist()
    assert "--encoding" in first and second is None
    with pytest.raises(FactoryError, match="is no encoding"):
        read(path, encoding="base64")


def test_workbook(tmp_path, read, pairs):
    book = openpyxl.Workbook()
    book.active.append(["Cover sheet"])
    sheet = book.create_sheet()
    for row in [
        ["Knee"],
        [],
        [None, "ID", "Report"],
        [None, 7, "A_x000D_\nB"],
        [],
        [None, 8.0, "C"],
        [None, 9, "#NAME?"],
    ]:
        sheet.append(row)
    sheet["B4"].number_format = "0000"
    book.save(tmp_path / "book.xlsx")
    assert pairs(tmp_path / "book.xlsx") == [("0007", "A\r\nB"), ("8", "C"), ("9", None)]
    assert "Only sheet 2 is read" in read(tmp_path / "book.xlsx").notes[0]


def test_typed_parquet(tmp_path, read):
    columns = {
        "id": [7.0, None],
        "text": pa.array(["A", "B"]).dictionary_encode(),
        "age": pa.array([0.1, 3], "float32"),
    }
    pq.write_table(pa.table(columns), tmp_path / "typed.parquet")
    table = read(tmp_path / "typed.parquet", keep_columns="age").table.to_pydict()
    assert (table["report_id"], table["text"], table["age"]) == (["7", "row 2"], ["A", "B"], ["0.1", "3"])


def test_bad_json_lines_spoil_only_themselves(write, pairs):
    lines = [
        '{"id": 12345678901234567890123, "text": "A\\u0000\\ud83d"}',
        '{"id": "b", "text": "cut',
        '{"id": "c", "text": 5}',
        '{"id": "d", "text": ["A"]}',
        '{"text": "A"}',
        "[" * 100_000,
        '{"id": "g", "text": "A"}{"id": "h", "text": "B"}',
        '{"id": 7.0, "text": "A"}',
    ]
    spoiled = [(key, None) for key in ["row 2", "c", "d", "row 5", "row 6", "row 7"]]
    expected = [("12345678901234567890123", "A\0\ufffd"), *spoiled, ("7", "A")]
    assert pairs(write("\n".join(lines), "r.jsonl")) == expected


def test_a_key_that_first_appears_in_the_last_line(write, read):
    lines = [{"id": number, "text": "A"} for number in range(5000)] + [{"id": "z", "text": "A", "lang": "de"}]
    assert read(write("\n".join(map(json.dumps, lines)), "r.jsonl")).table["language"][-1].as_py() == "de"


def test_a_huge_cell_and_a_nul(write, read):
    texts = read(write(f'id,text\n1,"{"word " * 10_000_000}"\n2,A\0B\n')).table["text"]
    assert (len(texts[0].as_py()), texts[1].as_py()) == (50_000_000, "A\0B")


def test_folder_of_texts(write, read, pairs):
    folder = write("Größer.".encode("utf-16"), "in/007.txt").parent
    write("No tear.", "in/site/1.2.3.TXT")
    write("x", "in/.hidden.txt")
    write("x", "in/scan.dcm")
    assert pairs(folder) == [("007", "Größer."), ("site/1.2.3", "No tear.")]
    assert "Files left out, being neither .txt reports nor tables: 1." in read(folder).notes


def test_in_a_folder_of_tables_the_newest_file_wins(write, read, pairs):
    newer = write('{"accession": "1", "Report": "New", "SITE": "B"}\nbroken\n', "in/a.jsonl")
    os.utime(write("id,text,site\n1,Old,A\n,No id,A\n", "in/b.csv"), (1, 1))
    expected = [("1", "New"), ("row 3 of b.csv", None), ("row 2 of a.jsonl", None)]
    assert pairs(newer.parent, duplicates="last", keep_columns="site") == expected
    write("id,other\n1,2\n", "in/MRN77.csv")
    with pytest.raises(FactoryError, match="file 3") as caught:
        read(newer.parent)
    assert "MRN77" not in str(caught.value) and "MRN77" in caught.value.private


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('id,text\n1,"A\n2,B\n3,C\n', "Row 2: a quoted cell is not closed"),
        ('id,text\n1,A\n2,"B\n3,"C"\n', "Row 3: a quoted cell is not closed"),
        ("id,text\n1,No tear of\nthe meniscus.\n2,B\n", "Row 3 has fewer cells"),
        ("id,text,Text\n1,A,B\n", "could both be"),
        ("id,text\n", "no reports"),
        ("", "no reports"),
        (gzip.compress(b"id,text\n" + b"1,A\n" * 99, mtime=0)[:-9], "damaged"),
        (b"PAR1 and no more", "damaged"),
        (b"PK\x03\x04 and no more", "not a readable xlsx"),
        (b"\xd0\xcf\x11\xe0", "Save it as"),
    ],
)
def test_files_that_stop_the_run(content, message, write, read):
    with pytest.raises(FactoryError, match=message):
        read(write(content))


def test_ragged_rows_are_set_aside_and_never_shifted(write, pairs):
    path = write("id,text,site\n1,A,x\n2,No tear, or effusion,\n3,B\n4,C,x\n4 rows exported\n")
    assert pairs(path) == [("1", "A"), ("2", None), ("3", None), ("4", "C"), ("row 6", None)]


def test_random_tables_come_back_as_written(write, pairs):
    rng = random.Random(1)
    for _ in range(60):
        rows = [(f"{n:03}", "x" + "".join(rng.choices("ab ,;|\t\"'\\\n\réğ", k=20))) for n in range(rng.randint(1, 9))]
        path = write(as_csv(rows, delimiter=rng.choice(",;|\t"), quoting=rng.choice([0, 1])))
        assert pairs(path, encoding="utf-8") == rows


@pytest.mark.parametrize("name", FORMS)
def test_damaged_files_never_crash(name, write, read):
    rng = random.Random(name)
    for _ in range(10):
        content = bytearray(write(FORMS[name], name).read_bytes())
        at = rng.randrange(len(content))
        content[at : at + rng.choice([0, 1, 30])] = rng.choice([b"", b'"', b"\n", b"\0", b"\xff", rng.randbytes(4)])
        try:
            read(write(bytes(content), name)).table.validate(full=True)
        except FactoryError as error:
            assert "Erguss" not in str(error) and "113619" not in str(error)


def test_importing_is_light():
    code = "import sys, label_factory.intake.reports; print(*{'torch', 'spacy', 'dagster'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_plain_ascii_is_not_called_a_code_page(write, read):
    assert read(write("id,text\n1,No effusion.\n")).notes[0].startswith("Encoding: ascii")
