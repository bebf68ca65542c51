import base64
import re
import xml.etree.ElementTree as ET

import pandas as pd
import pytest

from label_factory.report.count_plots import percent
from label_factory.report.page import plots
from label_factory.report.svg import markdown_image
from label_factory.samples import KNEE_SAMPLE

HEADINGS = [
    "Targets and states",
    "Language coverage",
    "Escalation funnel",
    "Tiers and weights",
    "Labeling functions",
    "Quarantine and flags",
    "Evaluation and calibration",
    "Changes",
]
# For each drawing, the words that leave it or run into other words.
COLLISIONS = """() => [...document.querySelectorAll('svg')].flatMap(svg => {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll('text')].map(own => [own.textContent, own.getBoundingClientRect()]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    return texts.filter(([, a], at) => a.left < frame.left - 2 || a.right > frame.right + 2
        || texts.slice(0, at).some(([, b]) => meet(a, b))).map(([words]) => words);
})"""


def html(release):
    return (release.folder / "report.html").read_text(encoding="utf-8")


def section(release, heading):
    return re.search(f"<h2>{heading}.*?</section>", html(release))[0]


def test_the_page_stands_alone_and_its_words_fit(sample_release, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address := (sample_release.folder / "report.html").as_uri())
    assert requests == [address] and page.locator("script").count() == 0
    assert set(HEADINGS) <= set(page.locator("h2").all_inner_texts())
    assert page.get_by_role("img", name="Calibration of the score").locator("circle").count() > 1
    assert page.evaluate(COLLISIONS) == []
    page.set_viewport_size({"width": 420, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 420


def test_the_heatmap_counts_the_labels(sample_release):
    labels = pd.read_parquet(sample_release.path("labels"))
    drawing = ET.fromstring(plots(sample_release.manifest)["Targets and states"])
    assert all(svg in html(sample_release) for svg in plots(sample_release.manifest).values())
    cells = [int(own.text) for own in drawing.iter() if (own.text or "").isdecimal()]
    columns = [(labels.state == "present") & ~labels.below_threshold, labels.below_threshold]
    columns += [labels.state == state for state in ("uncertain", "absent", "not_mentioned")]
    columns += [labels.tier == "unresolved"]
    targets = sample_release.manifest.pack.targets
    assert cells == [(column & (labels.target == target)).sum() for column in columns for target in targets]


def test_it_holds_no_report_s_id_or_words(publish, write_csv):
    def reports(finding):
        return {f"ACC{n}Z": f"Mrs Quillfeather has {finding} of the tibia, {n} days on." for n in range(12)}

    gold = write_csv([{"report_id": f"ACC{n}Z", "fracture": n % 2, "split": "calibration"} for n in range(12)])
    publish(write_csv(reports("a fracture")), gold=gold)
    release = publish(write_csv(reports("no fracture") | {"ACC99Z": ""}), gold=gold)
    assert "F1 by target" in html(release) and "no text" in section(release, "Quarantine")
    assert not re.search(r"ACC\d|Quillfeather|tibia", html(release))


def test_holdout_labels_do_not_reach_it(publish, write_csv, tmp_path):
    sample = pd.read_csv(KNEE_SAMPLE, dtype=str).dropna().head(20)
    reports = write_csv(dict(zip(sample.StudyInstanceUID, sample.Report, strict=True)))

    def evaluation(name, flipped):
        labels = zip(sample.StudyInstanceUID, sample.ACL, ["holdout", "calibration"] * 10, strict=True)
        rows = [{"report_id": own, "acl": int(acl) ^ (split == flipped), "split": split} for own, acl, split in labels]
        return section(publish(reports, gold=write_csv(rows), workspace=tmp_path / name), "Evaluation")

    assert evaluation("a", None) == evaluation("b", "holdout") != evaluation("c", "calibration")


def test_changes_since_the_parent(publish, write_csv):
    first = publish(write_csv({"a": "The ACL is torn.", "b": "No effusion."}))
    second = publish(edited := write_csv({"a": "The ACL is intact.", "b": "No effusion."}))
    assert "first release" in section(first, "Changes") and "--gold FILE" in section(first, "Evaluation")
    assert "<td>present</td><td>absent</td>" in section(second, "Changes since v1")
    assert "No label changed" in section(publish(edited), "Changes since v2")


def test_a_damaged_parent_does_not_stop_the_next_release(publish, write_csv):
    labels = publish(reports := write_csv({"a": "The ACL is torn."})).path("labels")
    labels.unlink()
    labels.write_bytes(b"cut")
    assert "v1 could not be read" in section(publish(reports), "Changes")


def test_verify_covers_it(cli, publish, write_csv, workspace):
    release = publish(write_csv({"a": "Nothing to say of the knee."}))
    assert cli("verify", "--workspace", workspace).status == 0 and "No positive to train on" in html(release)
    (release.folder / "report.html").chmod(0o644)
    (release.folder / "report.html").write_text(html(release).replace("v1", "v9"), encoding="utf-8")
    assert "report.html was changed" in cli("verify", "--workspace", workspace).err


def test_a_pack_s_names_stay_text(publish, write_csv, tmp_path, page):
    name = "<img src=x> & <b>Bone</b>"
    (tmp_path / "pack.yaml").write_text(
        f"name: odd\nextends: knee_mri\npublish: [odd]\ntargets:\n"
        f"  odd: {{name: '{name}', definition: Any., finding: fracture}}\n"
    )
    page.goto((publish(write_csv({"a": "There is no fracture."}), pack=tmp_path).folder / "report.html").as_uri())
    assert page.get_by_text(name).count() == 2 and page.locator("img, main b").count() == 0


def test_many_quarantine_reasons_are_summed_up(publish, tmp_path):
    rows = "".join(f"r{n},The ACL is torn.{',stray' * (n % 4 == 3)}\n" for n in range(120))
    (tmp_path / "in.csv").write_text(f"report_id,text\n{rows}")
    assert "20 other reasons" in section(publish(tmp_path / "in.csv"), "Quarantine")


def test_a_plot_embeds_in_markdown():
    encoded = re.fullmatch(r"!\[T]\(data:image/svg\+xml;base64,(\S+)\)", markdown_image("T", "<svg>×</svg>"))[1]
    assert base64.b64decode(encoded).decode() == "<svg>×</svg>"


@pytest.mark.parametrize(("part", "shown"), [(0, "0%"), (1, "<0.1%"), (1234, "12.3%"), (9999, ">99.9%"), (1e4, "100%")])
def test_a_share_is_never_rounded_to_none_or_all(part, shown):
    assert percent(part, 10_000) == shown
