import random
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pytest

from data_contracts.errors import FactoryError
from label_factory.intake.reports import reports_from


def test_the_rsna_layout_needs_no_flag(write, read):
    intake = read(write("StudyInstanceUID,Report,ACL,Baker's\n1.20,No tear.,0,\n"))
    row = {"report_id": "1.20", "text": "No tear.", "language": None, "group": None, "problem": None}
    assert intake.table.to_pylist() == [row]
    assert intake.columns == ["StudyInstanceUID", "Report", "ACL", "Baker's"]


def test_sections_are_joined_under_their_headings(write, pairs):
    path = write("id,Impression,Findings\n1,B,A\n2,Impression: B,\n3,,\n")
    assert pairs(path) == [("1", "FINDINGS:\nA\n\nIMPRESSION:\nB"), ("2", "Impression: B"), ("3", None)]
    path = write("id;Anamnese;Teil 2\n1;A;B\n")
    assert pairs(path, text_column=["anamnese", "teil_2"]) == [("1", "ANAMNESE:\nA\n\nB")]


def test_languages(write, read):
    names = {"EN": "en", "en-GB": "en", "Deutsch": "de", "Türkçe": "tr", "ΕΛΛΗΝΙΚΑ": "el", "pt_BR": "pt", "?": None}
    intake = read(write("id,text,lang\n" + "".join(f"{name},A,{name}\n" for name in names)))
    assert intake.table["language"].to_pylist() == list(names.values())
    assert "no known language, left to detection: 1" in intake.notes[-1]


def test_where_keep_and_group(write, read):
    path = write("id,text,Modality,Site,MRN\n1,A,MR,x,07\n2,B,CT,x,8\n3,C,mr ,y,9\n4,D,US,,9\n")
    intake = read(path, where=["modality=MR|US", "site!=y"], keep_columns=["site,modality"], group_column="mrn")
    assert intake.table.drop_columns(["text", "language", "problem"]).to_pylist() == [
        {"report_id": "1", "group": "07", "Site": "x", "Modality": "MR"},
        {"report_id": "4", "group": "9", "Site": None, "Modality": "US"},
    ]
    assert "Rows left out by --where: 2 of 4." in intake.notes
    assert "--group-column 'MRN'" in read(path).notes[-1]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"where": "site>=3"}, "COLUMN=VALUE"),
        ({"where": "site=z"}, "leaves none of the 1 rows"),
        ({"keep_columns": "text"}, "never published"),
        ({"id_column": "text"}, "both id and text"),
        ({"text_column": "body"}, "The columns are: id, text, site. .* --text-column"),
        ({"order_column": "site"}, "--duplicates"),
    ],
)
def test_flags_that_cannot_work(flags, message, write, read):
    with pytest.raises(FactoryError, match=message):
        read(write("id,text,site\n1,A,x\n"), **flags)


@pytest.mark.parametrize("row", ["A17,Marker", "abc,Marker is seen", "Marker."])
def test_a_file_without_a_header_is_not_quoted(row, write, read):
    with pytest.raises(FactoryError, match="no header row") as caught:
        read(write(f"{row}\n{row}\n"))
    assert "Marker" not in str(caught.value)


def test_duplicates(write, read, pairs):
    path = write("id,text,line\nX9,ADDENDUM: B,10\nY,C,1\nX9,A,9\nY,C,1\n")
    with pytest.raises(FactoryError, match=r"Rows 2 and 4 .*--duplicates merge.*--order-column") as caught:
        read(path)
    assert "X9" not in str(caught.value) and "X9" in caught.value.private
    assert pairs(path, duplicates="last") == [("X9", "A"), ("Y", "C")]
    assert pairs(path, duplicates="last", order_column="line") == [("X9", "A\nADDENDUM: B"), ("Y", "C")]
    assert pairs(path, duplicates="merge", order_column="line") == [("X9", "A\nADDENDUM: B"), ("Y", "C")]
    assert "Duplicate rows merged" in read(write("id,text\n1,A\n1,A\n")).notes[-1]


def test_a_report_is_not_merged_from_broken_rows_or_two_patients(write, read, pairs):
    assert pairs(write("id,text\n1,A,B\n1,C\n1,D\n"), duplicates="merge") == [("1", None)]
    with pytest.raises(FactoryError, match="different groups"):
        read(write("id,text,mrn\n1,A,7\n1,B,8\n"), duplicates="merge", group_column="mrn")


@pytest.mark.parametrize(
    ("late", "early"),
    [
        ("2024-02-01", "2024-01-31 23:00"),
        ("01.02.2024", "02.01.2024"),
        ("01/02/2024", "31/01/2024"),
        ("1/2/24 1:00 PM", "1/2/24 11:00 AM"),
        ("20240101120000000002", "20240101120000000001"),
    ],
)
def test_orders(late, early, write, pairs):
    path = write(f"id,text,at\n1,Late,{late}\n1,Early,{early}\n")
    assert pairs(path, duplicates="last", order_column="at") == [("1", "Late")]


@pytest.mark.parametrize(("other", "message"), [("02/01/2024", "day-first or month-first"), ("", "blank")])
def test_an_order_in_doubt_is_refused(other, message, write, read):
    with pytest.raises(FactoryError, match=message):
        read(write(f"id,text,at\n1,A,01/02/2024\n1,B,{other}\n"), duplicates="last", order_column="at")


def test_merging_across_blocks(write, pairs):
    rng = random.Random(2)
    rows = [(str(rng.randrange(9000)), f"t{number}") for number in range(14_000)]
    expected = {}
    for key, text in rows:
        expected.setdefault(key, []).append(text)
    path = write("id,text\n" + "\n".join(map(",".join, rows)))
    assert pairs(path, duplicates="merge") == [(key, "\n".join(texts)) for key, texts in expected.items()]


def test_the_table_is_mapped_from_a_private_file(write, read, tmp_path):
    path = write("id,text\n" + "".join(f"{number},{'word ' * 100}\n" for number in range(10_000)))
    before = pa.total_allocated_bytes()
    table = read(path).table
    assert pa.total_allocated_bytes() - before < table.nbytes / 100
    assert [file.stat().st_mode & 0o777 for file in (tmp_path / "spool0").iterdir()] == [0o600]


@pytest.mark.parametrize(
    ("data", "ids", "texts"),
    [
        ("A", ["0"], ["A"]),
        ([], [], []),
        (["A", None, float("nan")], ["0", "1", "2"], ["A", None, None]),
        (pd.Series(["A", pd.NA], index=[7, 9]), ["7", "9"], ["A", None]),
        (pd.DataFrame({"Report": ["A"]}, index=["007"]), ["007"], ["A"]),
        (pd.DataFrame({"ID": [7.0, 7.0], "text": ["A", "A"]}), ["7"], ["A"]),
    ],
)
def test_python_objects(data, ids, texts):
    table = reports_from(data).to_pydict()
    assert (table["report_id"], table["text"], table["problem"]) == (ids, texts, [None] * len(ids))


def test_bad_python_objects():
    assert reports_from(["A", 5])["problem"].to_pylist() == [None, "row 1 in column 'text' is not a string"]
    with pytest.raises(FactoryError, match="reset_index"):
        reports_from(pd.Series(["A", "B"], index=[0, 0]))
    with pytest.raises(FactoryError, match="Cannot label"):
        reports_from(None)


def test_a_later_row_can_mend_a_broken_one(write, pairs):
    assert pairs(write("id,text\n1,A,B\n1,C\n"), duplicates="last") == [("1", "C")]


def test_the_last_version_keeps_its_addendum_and_outlasts_a_blank_row(write, pairs):
    rows = "1,04-MAR-24,B\n1,28-FEB-24,A\n1,05-MAR-24,ADDENDUM: C\n2,1,D\n2,2,\n"
    found = pairs(write("id,signed,text\n" + rows), duplicates="last", order_column="signed")
    assert found == [("1", "B\nADDENDUM: C"), ("2", "D")]


def test_ids_that_a_spreadsheet_rounded_are_never_merged(write, read):
    with pytest.raises(FactoryError, match="a spreadsheet rounded it"):
        read(write("id,text\n1.23457E+15,A\n1.23457E+15,B\n"), duplicates="merge")


def test_a_word_for_a_missing_patient_is_no_group(write, read):
    intake = read(write("id,text,patient\n1,A,NULL\n2,B,P1\n3,C,n/a\n"), group_column="patient")
    assert intake.table["group"].to_pylist() == [None, "P1", None]


def test_joined_files_may_each_have_a_byte_order_mark(write, pairs):
    assert pairs(write("\ufeffid,text\n1,A\n\ufeffid,text\n2,B\n")) == [("1", "A"), ("2", "B")]


def test_the_rest_of_an_unquoted_report_never_becomes_an_id(write, read):
    with pytest.raises(FactoryError, match="row 3 has several words") as refusal:
        read(write("id,text\n1,Findings:\nNo fracture, large effusion\n2,No effusion\n"))
    assert "fracture" not in str(refusal.value) and "--id-column" in str(refusal.value)


@pytest.mark.parametrize(("first", "options"), [('"Findings:\nNone"', {}), ("Normal", {"id_column": "id"})])
def test_an_id_may_have_several_words(write, read, first, options):
    intake = read(write(f"id,text\n1,{first}\nrepeat scan,No tear\n2,No effusion\n"), **options)
    assert intake.table["report_id"].to_pylist() == ["1", "repeat scan", "2"]


@pytest.mark.parametrize(("code", "encoding"), [("tr", "cp1254"), ("hr", "cp1250"), ("bg", "cp1251"), ("el", "cp1253")])
def test_english_rows_do_not_hide_the_code_page_of_the_others(write, pairs, code, encoding):
    folder = Path(__file__).parents[2] / "benchmarks" / "data" / "knee" / "round7"
    english, others = (pd.read_json(folder / f"{own}.jsonl", lines=True) for own in ("en", code))
    reports = pd.concat([english, english.assign(report_id=english.report_id + "b"), others[:4]])
    content = reports[["report_id", "text"]].to_csv(index=False).encode(encoding, "ignore")
    assert pairs(write(content)) == pairs(write(content.decode(encoding), "clean.csv"))


def test_one_damaged_byte_costs_a_utf8_file_one_row(write, pairs):
    content = "id,text\n1,Großer Erguss\n2,Außenmeniskus\n3,Ödem\n".encode() + b"4,A\x92B\n"
    assert pairs(write(content)) == [("1", "Großer Erguss"), ("2", "Außenmeniskus"), ("3", "Ödem"), ("4", None)]


def test_a_cover_sheet_is_passed_over(tmp_path, pairs):
    with pd.ExcelWriter(path := tmp_path / "reports.xlsx") as book:
        pd.DataFrame(columns=["Report", "Knee list"]).to_excel(book, sheet_name="Cover", index=False)
        pd.DataFrame({"report_id": ["a"], "text": ["A"]}).to_excel(book, sheet_name="Data", index=False)
    assert pairs(path) == [("a", "A")]
