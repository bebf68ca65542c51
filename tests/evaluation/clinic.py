"""A made-up clinic whose truth is known: knee reports that are often right, sometimes wrong and sometimes silent."""

import numpy as np
import pandas as pd

SENTENCES = {
    "acl": ("Complete tear of the ACL.", "Possible ACL tear.", "The ACL is intact."),
    "effusion": ("Large joint effusion.", "Small joint effusion.", "No joint effusion."),
    "fracture": ("Acute fracture of the patella.", "Possible fracture.", "No fracture."),
}
GERMAN = {
    "acl": ("Ruptur des vorderen Kreuzbandes.", "Verdacht auf Ruptur des vorderen Kreuzbandes.", "VKB intakt."),
    "effusion": ("Ausgeprägter Gelenkerguss.", "Geringer Gelenkerguss.", "Kein Gelenkerguss."),
    "fracture": ("Frische Fraktur der Patella.", "Verdacht auf Fraktur.", "Keine Fraktur."),
}
TARGETS = list(SENTENCES)


def clinic(size, seed=0):
    """`report_id`, `patient`, `language`, `text` and a 0/1 column for each target. A patient has two reports."""
    random, rows = np.random.default_rng(seed), []
    for number in range(size):
        german = number % 4 == 3
        row = {"report_id": f"ACC{number:04}", "patient": f"MRN{number // 2}", "language": "de" if german else "en"}
        said = [f"MRI {number}."]
        for target, sentences in (GERMAN if german else SENTENCES).items():
            row[target] = int(random.random() < 0.35)
            chances = [0.6, 0.1, 0.05, 0.25] if row[target] else [0.05, 0.05, 0.4, 0.5]
            said.append(random.choice([*sentences, ""], p=chances))
        rows.append(row | {"text": " ".join(said)})
    return pd.DataFrame(rows)


def saved(frame, path):
    frame.to_csv(path, index=False)
    return path


def splits(release):
    return pd.read_parquet(release.path("labels")).groupby("report_id").split.first()
