import pandas as pd

from label_factory.export.loading import load_release


def reports():
    """100 patients with two reports each. Five have a fracture, and a third of all reports are one template."""
    for number in range(200):
        patient = number // 2
        text = f"The ACL is {'torn' if patient % 4 == 0 else 'intact'}, {number} days on."
        text = "The knee is normal." if number % 3 == 0 else text
        fracture = " There is a fracture of the tibia." * (number % 40 == 7)
        yield {"report_id": f"r{number}", "patient": f"p{patient}", "text": text + fracture}


def folds_of(release, **options):
    arrays = load_release(release).arrays(folds=5, **options)
    return pd.Series(arrays.folds, arrays.report_ids).sort_index()


def test_folds_keep_patients_together_and_spread_rare_findings(publish, write_csv):
    table = pd.DataFrame(reports()).set_index("report_id")
    release = publish(write_csv(list(reports())), group_column="patient")
    table["fold"] = folds = folds_of(release)
    assert table.groupby("patient").fold.nunique().max() == 1
    assert table.fold.value_counts().tolist() == [40] * 5
    assert sorted(table[table.text.str.contains("fracture")].fold) == [0, 1, 2, 3, 4]
    torn = table[table.text.str.contains("torn")].fold.value_counts()
    assert len(torn) == 5 and torn.max() - torn.min() <= 1
    assert folds.equals(folds_of(release, silence="soft", targets="mcl"))
    assert folds.equals(folds_of(publish(write_csv(list(reports())[::-1]), group_column="patient")))


def test_without_patients_equal_texts_stay_together(publish, write_csv):
    table = pd.DataFrame(reports()).set_index("report_id")
    table["fold"] = folds_of(publish(write_csv(table.text.to_dict())))
    assert table.groupby("text").fold.nunique().max() == 1 and table.fold.nunique() == 5


def test_only_the_holdout_is_in_no_fold(clinic):
    arrays = clinic.arrays(folds=2)
    assert list(arrays.report_ids[arrays.folds < 0]) == ["held-one"]
