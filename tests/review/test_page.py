"""The page in headless Chromium, against a real server."""

import pandas as pd
import pytest

from label_factory.review.blind import blind_labels
from label_factory.review.blind_desk import BlindDesk
from label_factory.review.desk import Desk
from label_factory.review.sampling import draw_sample
from label_factory.review.store import Store, standing

HTML_ID = "<img src=x onerror=window.ran=1>"


class Tab:
    def __init__(self, page, address):
        self.page, self.complaints = page, []
        page.on("pageerror", lambda error: self.complaints.append(error))
        page.goto(address)
        self.wait()

    def wait(self):
        self.page.locator("body[aria-busy=false]").wait_for()
        assert not self.complaints

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def write(self, key, text):
        self.press(key)
        self.page.keyboard.insert_text(text)
        self.press("Enter")

    def choose(self, column, value):
        self.page.select_option(f"#filter-{column}", value)
        self.wait()

    def __getitem__(self, name):
        return self.page.locator(f"#{name}").text_content()

    @property
    def pair(self):
        return self["report-id"], self["target"]


@pytest.fixture
def tab(page, serve, desk):
    return Tab(page, serve(desk))


def saved(release):
    return list(standing(Store(release.workspace, "knee_mri").records()).values())


def test_five_pairs_reviewed_by_keyboard_are_in_the_next_release(tab, release, reports, publish, write_csv):
    ids = {target["name"]: name for name, target in release.manifest.pack.targets.items()}
    before = pd.read_parquet(release.path("labels")).set_index(["report_id", "target"])
    assert tab.pair == ("conflict", "Joint effusion")
    assert tab["need"] == "Unresolved"
    tab.write("c", "a private note, pnas")  # its letters are keys, and must decide nothing
    wanted = {}
    for key, state in (("a", "absent"), ("Enter", None), ("b", "present"), ("u", "uncertain"), ("n", "not_mentioned")):
        pair = (tab.pair[0], ids[tab.pair[1]])
        wanted[pair] = (state or before.state[pair], key == "b")
        tab.press(key)
    assert "5 decided" in tab["counts"]
    assert sorted(record.note for record in saved(release)) == [""] * 4 + ["a private note, pnas"]

    after = publish(write_csv(reports))
    labels = pd.read_parquet(after.path("labels")).set_index(["report_id", "target"]).query("tier == 'reviewed'")
    assert {row.Index: (row.state, row.below_threshold) for row in labels.itertuples()} == wanted
    assert labels.weight["conflict", "effusion"] == 1
    votes = pd.read_parquet(after.path("votes")).query("role == 'reviewer'")
    assert set(zip(votes.source, votes.source_version, strict=True)) == {("Ada", each.id) for each in saved(release)}
    assert not any(b"a private note" in file.read_bytes() for file in after.folder.iterdir())


def test_a_report_full_of_html_stays_text(tab, page, reports):
    page.fill("#reviewer", "<i>Ada</i>")
    tab.press("Enter")
    tab.choose("target", "fracture")
    tab.write("/", HTML_ID)
    tab.write("c", "<img src=x onerror=window.ran=1>")
    tab.press("a")
    assert (tab["report"], tab["report-id"]) == (reports[HTML_ID], HTML_ID)
    assert "<b>no</b>" in tab["votes"]
    assert "<i>Ada</i> decided absent" in tab["notices"]
    assert "<img src=x" in tab["notices"]
    assert page.locator("#report :not(span), main :is(img, script, style, i), #message *").count() == 0
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize(
    ("report_id", "mention", "cue"), [("greek", "κάταγμα", "Δεν"), ("turkish", "KIRIK", "İZLENMEDİ")]
)
def test_highlights_land_on_the_right_letters(tab, page, reports, report_id, mention, cue):
    tab.choose("target", "fracture")
    tab.write("/", report_id)
    assert tab["report"] == reports[report_id]
    for place in ("#report", "#votes"):
        assert page.locator(f"{place} .mention").all_text_contents() == [mention]
        assert page.locator(f"{place} .cue").all_text_contents() in ([cue], [f"{cue} παρατηρείται"])


def test_undo_skip_filters_and_lookup(tab, page, release):
    first = tab.pair
    tab.write("c", "second thoughts")
    tab.press("p")
    second = tab.pair
    tab.press("z")
    assert (tab.pair, page.input_value("#note"), saved(release)) == (first, "second thoughts", [])
    tab.press("s")
    assert tab.pair == second != first

    tab.write("/", " plain ")
    assert tab.pair == ("plain", "ACL tear")
    tab.press("ArrowLeft", "p")
    assert tab.pair == ("plain", "Fracture")
    assert "Ada decided present" in tab["notices"]
    tab.press("Escape")
    assert tab.pair == second
    tab.write("/", "empty")
    assert tab["target"] == "In quarantine"
    tab.press("p", "Enter")
    tab.write("/", "nobody")
    assert "no report with this id" in tab["message"]
    assert len(saved(release)) == 1

    tab.choose("tier", "reviewed")
    assert tab.pair == ("plain", "Fracture")
    tab.press("Enter")  # keeps it, and saves nothing
    page.click("text=Withdraw")
    tab.wait()
    assert saved(release) == []
    tab.choose("language", "tr")
    assert page.is_visible("text=Nothing is left here")


def test_a_held_key_a_shortcut_and_a_double_click_decide_no_unseen_pair(tab, page, release):
    for _ in range(3):
        page.keyboard.down("a")
        tab.wait()
    page.keyboard.up("a")
    tab.press("Control+a", "Control+u")
    assert len(saved(release)) == 1
    page.dblclick("#accept", delay=150)
    tab.wait()
    assert len(saved(release)) == 2


def test_keys_work_on_a_greek_keyboard_and_need_a_name(tab, page, release):
    def press():
        page.dispatch_event("#report", "keydown", {"key": "π", "code": "KeyP"})
        tab.wait()

    page.fill("#reviewer", " ")
    press()
    assert "Enter your name" in tab["message"]
    page.fill("#reviewer", "Ελένη")
    press()
    assert [(record.state, record.reviewer) for record in saved(release)] == [("present", "Ελένη")]


def test_two_tabs_overwrite_nothing(tab, page, release):
    other = Tab(page.context.new_page(), page.url)
    pair = tab.pair
    tab.press("p")
    other.write("c", "mine")
    other.press("a")
    assert "nothing was saved" in other["message"]
    assert (other.pair, other.page.input_value("#note")) == (pair, "mine")
    assert "Ada decided present" in other["notices"]
    assert [record.state for record in saved(release)] == ["present"]
    other.press("a")  # now it has seen the first decision, and means to replace it
    tab.press("z")
    assert "nothing was saved" in tab["message"]
    assert [record.state for record in saved(release)] == ["absent"]


def test_a_decision_that_did_not_reach_the_server_is_not_shown_as_saved(tab, page):
    pair = tab.pair
    page.route("**/api/decide", lambda route: route.abort())
    tab.press("p")
    assert "does not answer" in tab["message"]
    assert tab.pair == pair


def test_a_blind_sample_shows_nothing_of_ours(page, serve, release):
    replies, asked = [], []
    page.on("response", lambda response: "/api/" in response.url and replies.append(response))
    page.on("request", lambda request: asked.append(request.url))
    address = serve(BlindDesk(release, draw_sample(release, 3, seed=0), "Ada"))
    tab = Tab(page, address)
    first = tab.pair
    tab.press("Enter", "s", "/", "a", "z")
    assert (tab.pair, tab["counts"]) == (first, "0 of 3 answered")
    assert page.locator("#report span").count() == 1
    tab.press("p", "p", "p")
    assert page.is_visible("text=The sample is complete")
    assert blind_labels(release.workspace, "knee_mri")["label"].to_pylist() == [1, 1, 1]
    assert saved(release) == []
    assert not any(f'"{word}"' in reply.text() for reply in replies for word in ("state", "score", "tier", "mention"))
    assert all(url.startswith(address.partition("?")[0]) for url in asked)


def test_digits_grade_an_ordinal_target(page, serve, publish, write_csv):
    file = write_csv({"pet": "PET/CT. Residual uptake in the mediastinal nodes. Impression: Deauville score 3."})
    tab = Tab(page, serve(Desk(publish(file, pack="pet_lymphoma"), "Ada")))
    tab.choose("target", "deauville")
    assert "grade 3" in tab["label"]
    tab.press("9", "p", "4")
    labels = pd.read_parquet(publish(file, pack="pet_lymphoma").path("labels")).query("tier == 'reviewed'")
    assert labels[["target", "value", "soft_target"]].to_numpy().tolist() == [["deauville", 4, 0.75]]
