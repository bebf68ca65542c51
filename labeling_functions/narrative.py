"""What `assess()` reads beyond cues: where a denial ends in a told story, and a patient's standing diagnoses."""

from collections import defaultdict
from typing import NamedTuple

from data_contracts.language import Language, Narrative
from labeling_functions.lexicon import Lexicon, Sentence
from labeling_functions.phrases import PhraseMatcher
from labeling_functions.scopes import Governing

_MAX_MODIFIERS = 1  # "the renal [mass]"
_MAX_WORDS_AFTER_PATIENT = 12


class _Found(NamedTuple):
    start: int
    end: int
    roles: tuple[str, ...]


class _Gap(NamedTuple):
    """Positions of the words between a denial and a span: by narrative role, and by what the lexicon knows of them."""

    roles: dict[str, list[int]]
    named: list[int]
    verbs: list[int]
    breaks: list[int]
    item_starts: list[int]

    def ends_in_given(self) -> bool:
        """The denial is of something else, and the span is named as known: "no treatment for her [asthma]"."""
        if not (definite := self.roles["definite"]):
            return False
        if sum(at > definite[-1] for at in self.named) > _MAX_MODIFIERS or any(at > definite[-1] for at in self.breaks):
            return False
        # "Did not show the cyst or the [mass]" is a list of known things, all of them denied.
        limit = definite[0] if self.breaks else definite[-1]
        return any(at < limit and at not in self.verbs for at in self.named)

    def leaves_list(self) -> bool:
        """An item has an article where the first had none: "no fever and a [cough]"."""
        articles = self.roles["articles"]
        return any(at in self.item_starts for at in articles) and articles[0] >= self.item_starts[0]

    def resumes_story(self, aside: bool) -> bool:
        """A verb follows what is denied: "CT without contrast showed a [mass]", "no pus and confirmed [gout]"."""
        course = self.roles["course"]
        if aside:
            return any(at > self.named[0] for at in course + self.verbs) if self.named else False
        return any(at in self.item_starts for at in course)


def with_background_cues(language: Language) -> Language:
    """Background cues read as `prior`, which a word of change cancels: "the known metastasis is larger"."""
    prior = language.cues.get("prior", {})
    before = [*prior.get("before", []), *language.narrative.background]
    return language.model_copy(update={"cues": {**language.cues, "prior": {**prior, "before": before}}})


class NarrativeWords:
    def __init__(self, narrative: Narrative, lexicon: Lexicon) -> None:
        phrases = [(phrase, role) for role, own in narrative if role != "background" for phrase in own]
        self._matcher: PhraseMatcher[str, tuple[str, ...]] = PhraseMatcher(phrases, lexicon.split, tuple)

    def is_beyond(self, sentence: Sentence, denial: Governing, first: int) -> bool:
        """Whether a denial stops short of the span that starts at the word `first`, though they share a clause."""
        if first < denial.start:
            return self._has_own_subject(sentence, denial, first)
        roles = defaultdict(list)
        for start, _, own in self._find(sentence, denial.end, first):
            for role in own:
                roles[role].append(start)
        hits = [hit for hit in sentence.hits if denial.end <= hit[0] < first]
        gap = _Gap(
            roles,
            [at for at in range(denial.end, first) if sentence.is_content(at) and at not in roles["transparent"]],
            [start for start, _, meaning in hits if "verb" in meaning.signals],
            [start for start, _, meaning in hits if meaning.joint or meaning.cues],
            [end for _, end, meaning in hits if meaning.joint in ("comma", "and")],
        )
        leading = self._find(sentence, max(0, denial.start - 1), denial.end)
        if any("articles" in found.roles and found.end == denial.end for found in leading):
            roles["articles"].insert(0, denial.end - 1)  # "absence des"
        aside = any("without" in found.roles for found in leading)
        return gap.ends_in_given() or gap.leaves_list() or gap.resumes_story(aside)

    def standing_diagnosis(self, sentence: Sentence, first: int, stop: int) -> list[Governing]:
        """A lifelong disease is history as a bare entry of a problem list, or where it introduces the patient."""
        named = [found for found in self._find(sentence, first, stop) if "standing" in found.roles]
        if not named or named[0].start != first:
            return []
        if not any(map(sentence.is_content, (*range(first), *range(stop, len(sentence.words))))):
            is_sentence = any(_is_verb(sentence, at) for at in range(first, stop))
            return [] if is_sentence else [Governing("history", first, named[0].end)]
        for at in range(first - 1, max(-1, first - _MAX_WORDS_AFTER_PATIENT), -1):
            if _is_verb(sentence, at):
                break
            for start, end, roles in self._find(sentence, at, first)[:1]:
                if "patient" in roles:
                    return [Governing("history", start, end)]
        return []

    def _has_own_subject(self, sentence: Sentence, denial: Governing, first: int) -> bool:
        """Whether a later denial is of a new subject, and of no list: "given the [fever], the smear was negative"."""
        joints = [(end, own.joint) for _, end, own in sentence.hits if first < end <= denial.start and own.joint]
        if not joints or joints[-1][1] != "comma":
            return False
        subject = joints[-1][0]
        return any("articles" in found.roles for found in self._find(sentence, subject, subject + 1))

    def _find(self, sentence: Sentence, start: int, stop: int) -> list[_Found]:
        words = [self._matcher.words(word.text)[0] for word in sentence.words[start:stop]]
        return [_Found(start + first, start + end, roles) for first, end, roles in self._matcher.find(words)]


def _is_verb(sentence: Sentence, position: int) -> bool:
    meaning = sentence.words[position].meaning
    return meaning is not None and "verb" in meaning.signals
