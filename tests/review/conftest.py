import shutil
import threading

import pytest

import label_factory
from label_factory.review.desk import Desk
from label_factory.review.messages import Decide, Look
from label_factory.review.server import ReviewServer
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import open_release

REPORTS = {
    "conflict": "MRI of the knee. There is a large joint effusion. The menisci are intact. There is no joint effusion.",
    "hedged": "MRI of the knee. Possible tear of the anterior cruciate ligament. The menisci are intact.",
    "plain": "MRI of the knee. Complete tear of the anterior cruciate ligament. No fracture. Large Baker's cyst.",
    "007": "MRI of the knee. Small joint effusion. The medial collateral ligament is intact.",
    "=1+1": "MRI of the knee. There is no Baker's cyst. The cruciate ligaments are intact.",
    # Each has letters that UTF-16, case folding or normalisation would count differently, ahead of the finding.
    "greek": "Μαγνητική γόνατος 🦵🦵. Ο πρωτεΐνης ΐΰ έλεγχος είναι επαρκής. Δεν παρατηρείται κάταγμα.",
    "turkish": "DİZ MR İNCELEMESİ 𝟑𝐓.\r\nİç ve dış menisküs doğaldır. Kemik yapılarda KIRIK İZLENMEDİ.",
    "<img src=x onerror=window.ran=1>": (
        "MRI of the knee. <script>window.ran = 1</script> <img src=x onerror='window.ran = 1'> &amp; </div>\n"
        "<style>body { display: none }</style> There is <b>no</b> fracture. The menisci are intact."
    ),
    "empty": "",
}


@pytest.fixture
def reports():
    return dict(REPORTS)


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    import pandas as pd

    folder = tmp_path_factory.mktemp("review")
    pd.Series(REPORTS, name="text").rename_axis("report_id").to_csv(folder / "reports.csv")
    return label_factory.run(folder / "reports.csv", "knee_mri", policy="rules", workspace=folder / "made", workers=1)


@pytest.fixture
def copy_of(published):
    return lambda folder: open_release(Workspace.open(shutil.copytree(published.workspace.root, folder)))


@pytest.fixture
def release(copy_of, workspace):
    """A release of `REPORTS` in the test's own workspace."""
    return copy_of(workspace)


@pytest.fixture
def desk(release):
    return Desk(release, "Ada")


@pytest.fixture
def decide():
    """Decides a pair as the page would, after looking at it."""

    def save(desk, report_id, target, state, **more):
        seen = desk.look(Look(report_id=report_id, target=target))["item"]["decision"]
        fields = {"reviewer": "Ada", "seen": seen and seen["id"]} | more
        return desk.decide(Decide(report_id=report_id, target=target, state=state, **fields))["saved"]

    return save


@pytest.fixture
def serve():
    """Starts a real server on loopback, and gives its address."""
    running = []

    def start(desk):
        server = ReviewServer(desk)
        running.append((server, threading.Thread(target=server.run)))
        running[-1][1].start()
        return server.address

    yield start
    for server, thread in running:
        server.stop()
        thread.join()
