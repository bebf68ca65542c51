import numpy as np
import pandas as pd

from label_factory.export import exporting
from label_factory.export.exporting import export_release
from label_factory.export.loading import load_release

REPORTS = {
    "two": "There is a nodule in the right upper lobe, and atelectasis of the left lower lobe.",
    "unread": "",
    "mixed": "There is a nodule in the lingula. No nodule in the right lower lobe. Possible nodule in the thyroid.",
    "hedged": "Possible pneumonia in the right lower lobe. No pleural effusion.",
}


def test_the_matrix_as_array_and_tables(publish, write_csv, tmp_path, rows, monkeypatch):
    monkeypatch.setattr(exporting, "_BLOCK_CELLS", 83)
    release = load_release(publish(write_csv(REPORTS), pack="chest_ct"))
    targets, names = list(release.manifest.pack.targets), release.manifest.pack.locations
    matrix = release.location_array()

    def places(report_id, target):
        return set(np.array(names)[matrix[list(REPORTS).index(report_id), targets.index(target)] == 1])

    assert matrix.shape == (4, 83, 51) and not matrix[[1, 3]].any()
    assert {"right_upper_lobe", "right_lung", "lung"} <= places("two", "nodule")
    assert places("two", "nodule") & places("two", "atelectasis") == {"lung"}
    assert places("mixed", "nodule") & {"lingula", "right_lower_lobe", "thyroid"} == {"lingula"}
    assert np.array_equal(release.location_array(["nodule"])[:, 0], matrix[:, targets.index("nodule")])

    for name in ("l.npz", "l.csv"):
        export_release(release.release, format="locations", out=tmp_path / name)
    stored, table = np.load(tmp_path / "l.npz"), pd.read_csv(tmp_path / "l.csv")
    assert np.array_equal(stored["locations"], matrix) and list(stored["location_names"]) == names
    pd.testing.assert_frame_equal(table, release.location_table(), check_dtype=False)
    assert len(table) == (release.labels.state == "present").sum()
    assert np.array_equal(
        table[names], matrix[table.report_id.map(list(REPORTS).index), table.target.map(targets.index)]
    )

    shared = load_release(export_release(release.release, share=True).path)
    assert np.array_equal(shared.location_array().sum(axis=0), matrix.sum(axis=0))

    sarle, weights = map(rows, export_release(release.release, format="sarle").paths)
    assert list(sarle[0]) == ["report_id", *targets]
    assert [row["nodule"] for row in sarle] == ["1", "", "1", "0"]
    assert (sarle[3]["pneumonia"], weights[3]["pneumonia"]) == ("0", "0.0")
    assert float(weights[3]["pleural_effusion"]) > 0
