import csv

import pytest

from label_factory.export import chexpert_labeler
from label_factory.export.exporting import export_release

HEADER = (
    "Reports,No Finding,Enlarged Cardiomediastinum,Cardiomegaly,Lung Lesion,Lung Opacity,Edema,Consolidation,"
    "Pneumonia,Atelectasis,Pneumothorax,Pleural Effusion,Pleural Other,Fracture,Support Devices\n"
)
SECTIONED = (
    "INDICATION: Rib fracture.\nFINDINGS: Small left effusion, no pneumothorax.\nIMPRESSION: Possible pneumonia."
)
FINDINGS = {"Pleural Effusion": "1.0", "Pneumothorax": "0.0"}
CASES = {
    SECTIONED: FINDINGS | {"Pneumonia": "-1.0"},
    "": {},
    'No pneumothorax; the "PICC" is in place.': {"No Finding": "1.0", "Pneumothorax": "0.0", "Support Devices": "1.0"},
    "No pneumothorax. There is a hiatal hernia.": {"Pneumothorax": "0.0"},
    "qwrt zxcv 123": {},
    "В легких без очаговых и инфильтративных изменений, сердце не расширено.": {},
    "A 2×3 cm pleural effusion – no pneumothorax.": FINDINGS,
}


def filled(row):
    return {name: value for name, value in list(row.items())[1:] if value}


@pytest.fixture
def chexpert(cli, tmp_path):
    def call(content, *flags):
        with (path := tmp_path / "in.csv").open("w", newline="", encoding="utf-8") as file:
            if not isinstance(content, bytes):
                csv.writer(file).writerows([text] for text in content)
        if isinstance(content, bytes):
            path.write_bytes(content)
        return cli("chexpert", "--reports_path", path, "--output_path", tmp_path / "out.csv", *flags)

    return call


def test_same_columns_values_and_order(chexpert, rows, tmp_path, monkeypatch):
    monkeypatch.setattr(chexpert_labeler, "_BLOCK_REPORTS", 3)
    outcome = chexpert([*CASES, SECTIONED], "--verbose")
    assert (tmp_path / "out.csv").read_text(encoding="utf-8").startswith(HEADER)
    found = [(row["Reports"], filled(row)) for row in rows(tmp_path / "out.csv")]
    assert found == [*CASES.items(), (SECTIONED, CASES[SECTIONED])]
    assert "8 rows" in outcome.out and "1 (no text)" in outcome.err


def test_the_export_has_the_same_cells(publish, write_csv, rows):
    release = publish(write_csv({f"r{number}": text for number, text in enumerate(CASES)}), pack="chexpert")
    exported = rows(export_release(release, format="chexpert").path)
    assert list(exported[0])[1:] == HEADER.strip().split(",")[1:]
    assert list(map(filled, exported)) == list(CASES.values())
    soft = rows(export_release(release, format="chexpert", silence="soft").path)
    assert [row["No Finding"] for row in soft] == [row["No Finding"] for row in exported]
    assert (soft[0]["Edema"], soft[1]["Edema"]) == ("0.0", "")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["impression"], [{"Pneumonia": "-1.0"}, {"Edema": "1.0"}]),
        (["Findings", "--extract_strict"], [FINDINGS, {}]),
        (["findings", "conclusion", "--extract_strict"], [CASES[SECTIONED], {}]),
        (["indication"], [{"Fracture": "1.0"}, {"Edema": "1.0"}]),
    ],
)
def test_sections(chexpert, rows, tmp_path, flags, expected):
    chexpert([SECTIONED, "There is pulmonary edema."], "--sections_to_extract", *flags)
    assert list(map(filled, rows(tmp_path / "out.csv"))) == expected
    assert rows(tmp_path / "out.csv")[0]["Reports"] == SECTIONED


def test_empty_lines_formulas_and_bad_bytes(chexpert, rows, tmp_path):
    outcome = chexpert(b"\xef\xbb\xbf\r\n=1+1\r\n\r\nThe lungs are clear \xff.\r\n\r\n", "--encoding", "utf-8")
    found = rows(tmp_path / "out.csv")
    assert [row["Reports"] for row in found] == ["", "'=1+1", "", "The lungs are clear ?."]
    assert not any(map(filled, found)) and "--encoding" in outcome.err


@pytest.mark.parametrize(
    "content",
    [
        b'Small pleural effusion.\r\r\n"No edema, no fracture."\r\r\n',
        'Small\xa0pleural\xa0effusion.\x00\n"No edema, no fracture.",\n'.encode(),
        'Small pleural effusion.\r\n"No edema, no fracture."'.encode("utf-16"),
    ],
)
def test_files_as_other_programs_save_them(chexpert, rows, tmp_path, content):
    chexpert(content)
    assert list(map(filled, rows(tmp_path / "out.csv"))) == [
        {"Pleural Effusion": "1.0"},
        {"No Finding": "1.0", "Edema": "0.0", "Fracture": "0.0"},
    ]


def test_a_header_and_a_workbook_are_pointed_out(cli, chexpert, rows, tmp_path):
    assert "1 (a header" in chexpert(["Reports", "Edema."]).err
    assert list(map(filled, rows(tmp_path / "out.csv"))) == [{}, {"Edema": "1.0"}]
    workbook = (tmp_path / "in.csv").rename(tmp_path / "in.xlsx")
    assert "not a CSV file" in cli("chexpert", "--reports_path", workbook, "--output_path", tmp_path / "out.csv").err


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        (b"", [], "holds no reports"),
        (b"Clear.\nSecret heart, secret lungs.\n", [], "Row 2 has 2 cells"),
        (b'Clear.\n"Secret heart\nClear.\n', [], "Row 2: a quoted report is not closed"),
        (b"Clear.\n", ["--sections_to_extract", "impresssion"], "Did you mean 'impression'"),
        (b"Clear.\n", ["--policy", "rulez"], "rules"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(chexpert, tmp_path, content, flags, message):
    outcome = chexpert(content, *flags)
    assert outcome.status == 1 and message in outcome.err and "Secret" not in outcome.err
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_the_input_is_never_overwritten(chexpert, tmp_path):
    assert "input file" in chexpert(["Clear."], "--output_path", tmp_path / "in.csv").err
