"""Does `export --silence soft` teach a model the findings, with no expert label?

    python -m benchmarks.soft_export REPORTS GOLD [--unseen REPORTS GOLD] [--pack chest_xray] [--policy offline]

A TF-IDF model is trained on the exported CSV file alone, and scored against the manual labels of reports that it did
not see: those of `--unseen`, or else each of the export's five folds in turn. It also tries the masked export.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

import label_factory
from label_factory.export.exporting import export_release
from label_factory.intake.tables import numbers, read_table

FOLDS = 5


def texts_of(path: Path) -> pd.Series:
    return read_table(path).to_pandas().set_index("report_id")["text"].fillna("")


def labels_of(path: Path) -> pd.DataFrame:
    table = read_table(path)
    columns = {name: numbers(table[name], name) for name in table.column_names if name != "report_id"}
    return pd.DataFrame(columns, index=table["report_id"].to_pylist())


def predictions(export: pd.DataFrame, texts: pd.Series, unseen: pd.Series, targets: list[str]) -> pd.DataFrame:
    """Cross-entropy on soft targets: each report counts once as a positive and once as a negative."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    features = words.fit_transform(texts[export.index])
    twice, sides = sparse.vstack([features, features]), np.repeat([1, 0], len(export))
    unseen_features, scores = words.transform(unseen), {}
    for name in targets:
        soft, weight = export[name].fillna(0).to_numpy(), export[f"{name}_weight"].to_numpy()
        model = LogisticRegression(C=10, solver="liblinear")
        model.fit(twice, sides, sample_weight=np.concatenate([weight * soft, weight * (1 - soft)]))
        scores[name] = model.predict_proba(unseen_features)[:, 1]
    return pd.DataFrame(scores, index=unseen.index)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("reports", type=Path, help="a table of report_id and text")
    parser.add_argument("gold", type=Path, help="report_id and a 0/1 column for each target")
    parser.add_argument("--unseen", type=Path, nargs=2, metavar=("REPORTS", "GOLD"))
    parser.add_argument("--pack", default="chest_xray")
    parser.add_argument("--policy", default="offline")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as workspace:
        release = label_factory.run(options.reports, options.pack, policy=options.policy, workspace=workspace)
        try:
            export_release(release)
            print("The masked export was written.")
        except label_factory.FactoryError as refusal:
            print(f"The masked export was refused.\n{refusal}\n")
        written = export_release(release, silence="soft", folds=FOLDS)
        export = pd.read_csv(written.path, dtype={"report_id": str}).set_index("report_id")

    texts, gold = texts_of(options.reports), labels_of(options.unseen[1] if options.unseen else options.gold)
    targets = [name for name in written.targets if name in gold and gold[name].nunique() == 2]
    if options.unseen:
        scores = predictions(export, texts, texts_of(options.unseen[0]), targets)
    else:
        tested = [export.fold == fold for fold in range(FOLDS)]
        scores = pd.concat(predictions(export[~own], texts, texts[export.index[own]], targets) for own in tested)
    aucs = {}
    for name in targets:
        truth = gold[name].reindex(scores.index).dropna()
        aucs[name] = roc_auc_score(truth, scores.loc[truth.index, name])
        print(f"{name:<24}{int(truth.sum()):>5} positives  AUC {aucs[name]:.3f}")
    print(f"Macro AUC over {len(aucs)} targets and {len(scores):,} unseen reports: {np.mean(list(aucs.values())):.3f}")


if __name__ == "__main__":
    main()
