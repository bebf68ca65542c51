import csv

import pandas as pd
import pytest

import label_factory
from label_factory.review.store import Record, Store, hash_text, new_id, timestamp

WARD = {
    "denied": "History: Old fracture of the tibia.\nFindings: There is no fracture. The ACL is intact.",
    "mild": "There is a small joint effusion. The ACL is possibly torn.",
    "conflict": "There is an ACL tear. There is no ACL tear.",
    "corrected": "The ACL is completely torn, and there is a large joint effusion.",
    "greek": "🦵 Ευρήματα: Ο πρόσθιος χιαστός σύνδεσμος είναι ακέραιος. Δεν παρατηρείται κάταγμα.",
    "turkish": "İNCELEME: I\u0307zlenen kemik yapılar doğaldır. Ön çapraz bağ sağlamdır. Kırık izlenmedi.",
    "markup": "[bold red]Note[/] \x1b[2J<b>:smile:</b> and there is a fracture of the tibia.",
    "=1+1": "=There is a large joint effusion in the knee.",
    "o'neill": "The ACL is completely torn.",
    "empty": "",
}


@pytest.fixture(scope="session")
def ward(tmp_path_factory):
    """The second of two releases. Between them a reviewer overruled the rules once, and `o'neill` was rewritten."""
    folder = tmp_path_factory.mktemp("ward") / "it's [here]*"
    folder.mkdir()

    def publish(reports):
        with (folder / "in.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([("report_id", "text", "site"), *((*own, "north") for own in reports.items())])
        options = {"policy": "rules", "workspace": folder / "workspace", "workers": 1, "keep_columns": ["site"]}
        return label_factory.run(folder / "in.csv", "knee_mri", **options)

    first = publish(WARD | {"o'neill": "The ACL is intact."})
    text_hash = pd.read_parquet(first.private / "reports.parquet").set_index("report_id").text_hash["corrected"]
    pair = ("knee_mri", "v1", "corrected", "acl", hash_text(int(text_hash)))
    Store(first.workspace, "knee_mri").append(Record(new_id(), timestamp(), *pair, "absent", reviewer="Ada"), None)
    return publish(WARD)


@pytest.fixture
def texts():
    return WARD


@pytest.fixture
def command(cli, ward):
    return lambda *arguments: cli(*arguments, "--workspace", ward.workspace.root)
