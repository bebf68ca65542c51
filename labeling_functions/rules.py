"""Fitting mentions to the rules of a pack's targets, and the votes that follow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from data_contracts.language import CueClass
from data_contracts.pack import DEFAULT_CUE_READINGS, Pack, Rule, Target
from data_contracts.states import State
from data_contracts.yaml_files import Key
from labeling_functions.anatomy import Anatomy
from labeling_functions.functions import ABSTAIN, FUNCTIONS, Evidence
from labeling_functions.measurements import STRENGTH
from labeling_functions.mentions import Interests, Mention

_HEDGE_SCORES = {"probable": 0.6, "compatible": 0.6, "differential": 0.5}
_SIZE_OF_LARGE = 2  # times the threshold


class Vote(NamedTuple):
    """A rule's vote on one mention, without offsets. Evidence that is `set_aside` is kept and casts no vote.

    `subject` is the same for rules that look for the same finding in the same place, whatever else they ask for.
    """

    target: int
    function: str
    rule: str
    subject: str
    state: int
    below_threshold: bool
    graded: bool
    firm: bool
    score: float
    side: int
    value: int
    locations: tuple[str, ...]
    cue: str | None
    set_aside: str | None


class Cast(NamedTuple):
    """A vote with its offsets in the statement. A vote without a cue has -1 for the cue's."""

    vote: Vote
    mention_start: int
    mention_end: int
    cue_start: int
    cue_end: int


class NamedRule(NamedTuple):
    """`key` is where the pack defines it. `owner` differs from the voted target under `any_of`."""

    id: str
    key: Key
    rule: Rule
    owner: Target


def rule_lists(pack: Pack, name: str) -> list[list[NamedRule]]:
    """A target's rules, then those of each target under its `any_of`. In each list, the first that fits decides."""
    names = [name]
    for current in names:
        names += [other for other in pack.targets[current].any_of if other not in names]
    return [list(_own_rules(current, pack.targets[current])) for current in names]


def _own_rules(name: str, target: Target) -> Iterator[NamedRule]:
    key = ("targets", name)
    for rule_name, rule in target.evidence.items():
        yield NamedRule(f"{name}.{rule_name}", (*key, "evidence", rule_name), rule, target)
    if target.finding:
        yield NamedRule(f"{name}.named", (*key, "finding"), target, target)
    if target.normal:
        for finding, reads in (("normal", "absent"), ("unassessable", "uncertain")):
            rule = Rule.model_validate(
                {"finding": finding, "at": target.normal, "reads": reads, "denied": "not_mentioned"}
            )
            yield NamedRule(f"{name}.{finding}", (*key, "normal"), rule, target)


class Rules:
    def __init__(self, pack: Pack, anatomy: Anatomy) -> None:
        self._pack = pack
        self._anatomy = anatomy
        self._readings = DEFAULT_CUE_READINGS | pack.cues
        self._by_finding: dict[str, list[tuple[int, Target, list[NamedRule]]]] = {}
        rules = []
        for number, (name, target) in enumerate(pack.published.items()):
            for named in rule_lists(pack, name):
                rules += [each.rule for each in named]
                for finding in dict.fromkeys(finding for each in named for finding in each.rule.finding):
                    fitting = [each for each in named if finding in each.rule.finding]
                    self._by_finding.setdefault(finding, []).append((number, target, fitting))
        beside = frozenset(["remaining", *(concept for rule in rules for concept in rule.with_ + rule.without)])
        causal = [rule for rule in rules if rule.with_nearby or rule.without_nearby]
        nearby = frozenset(concept for rule in causal for concept in rule.with_nearby + rule.without_nearby)
        self.interests = Interests(
            findings=frozenset([*self._by_finding, "normal"]),
            beside=beside,
            nearby=nearby,
            accompanied=frozenset(name for rule in rules if rule.with_ or rule.without for name in rule.finding),
            caused=frozenset(name for rule in causal for name in rule.finding + rule.at * bool(rule.with_nearby)),
            groups=not beside.isdisjoint(pack.structures),
            sided=bool(pack.examined),
        )
        self._locations = lru_cache(50_000)(lambda here: tuple([name for name in pack.locations if name in here]))
        self._measured = {
            finding
            for finding, voters in self._by_finding.items()
            for _, target, candidates in voters
            if target.below_threshold.under_mm or any(_has_limit(each.rule) for each in candidates)
        }
        self._known_votes = lru_cache(100_000)(self._votes)

    def votes(self, mention: Mention) -> tuple[Vote, ...]:
        if mention.size and not mention.cues and mention.finding not in self._measured:
            mention = mention._replace(size=None)  # it would change no vote, and make the mention a new one
        return self._known_votes(mention)

    def _votes(self, mention: Mention) -> tuple[Vote, ...]:
        if mention.finding not in self._by_finding:
            return ()
        anatomy = self._anatomy
        spec = anatomy.finding(mention.finding)
        places = anatomy.settled(mention.places, spec, spec.implies)
        here, members = anatomy.concepts(places)
        votes = []
        for number, target, candidates in self._by_finding[mention.finding]:
            for named in candidates:
                rule = named.rule
                grouped = bool(rule.at) and here.isdisjoint(rule.at)
                if (grouped and members.isdisjoint(rule.at)) or not _fits(rule, target, mention, here):
                    continue
                cue, assertion = self._assertion(mention.cues, target, named.owner)
                evidence = Evidence.of(mention, rule, assertion, grouped)
                # "Meniscal tear" does not say which meniscus; "no meniscal tear" speaks for both.
                if not grouped or evidence.reading == "absent" or mention.finding == "unassessable":
                    at = anatomy.concepts(anatomy.settled(places, rule))[0] if rule.side_from or rule.also_at else here
                    votes.append(self._vote(number, target, named.id, evidence, cue, at))
                break
            else:
                votes += self._excluded(number, target, candidates, mention, here)
        return tuple(votes)

    def _excluded(
        self, number: int, target: Target, candidates: list[NamedRule], mention: Mention, here: frozenset[str]
    ) -> list[Vote]:
        """What `not_at` rules out, or is both elsewhere and past or only asked about, is kept as evidence.

        No extractor then takes it for a finding that the rules missed.
        """
        for rule_id, _, rule, owner in candidates:
            in_reach = rule is owner or not here.isdisjoint(rule.at)
            past = rule is owner and self._assertion(mention.cues, target, owner)[1] == "historical"
            if past or (in_reach and mention.finding != "normal" and not here.isdisjoint(rule.not_at)):
                evidence = Evidence(mention, rule, "present", False, "not_mentioned", ABSTAIN)
                return [self._vote(number, target, rule_id, evidence, None, here)]
        return []

    def _assertion(self, cues: frozenset[str], target: Target, owner: Target) -> tuple[CueClass | None, str]:
        """The cue class that decides, and how the pack reads it."""
        if not cues:
            return None, "present"
        readings = self._readings | owner.cues | target.cues if owner.cues or target.cues else self._readings
        found = [kind for kind in DEFAULT_CUE_READINGS if kind in cues and not (kind == "prior" and "persists" in cues)]
        return next(((kind, readings[kind]) for kind in found if readings[kind] != "present"), (found[0], "present"))

    def _vote(
        self, number: int, target: Target, rule_id: str, evidence: Evidence, cue: str | None, here: frozenset[str]
    ) -> Vote:
        mention, rule = evidence.mention, evidence.rule
        for voter in FUNCTIONS:
            function, state = voter.name, voter(evidence)
            if state != ABSTAIN:
                break
        set_aside = None
        if state == ABSTAIN:
            past = cue if evidence.assertion == "historical" else "history"
            function, state = "set_aside", State.NOT_MENTIONED
            set_aside = past if evidence.reading == "historical" else "not_this_target"
        below, strength = _grading(target, evidence)
        below = below and state == State.PRESENT
        if state == State.ABSENT:  # only a plain denial contradicts an assertion elsewhere in the report
            firm = function == "denied_finding" and not (
                mention.grade or mention.size or mention.beside - here - {mention.finding}
            )
        else:
            firm = not rule.implied
        side_sign = rule.reads == "mild" and rule.implied  # its grade is not the target's
        value = mention.number if rule.value == "stated" else rule.value
        return Vote(
            target=number,
            function=function,
            rule=rule_id,
            subject=" ".join(rule.finding[:1] + rule.at),
            state=int(state),
            below_threshold=below,
            graded=(strength != STRENGTH[None] and not side_sign) or rule.value == "stated",
            firm=firm,
            score=_score(state, below, strength, cue, rule.implied, set_aside),
            side=("left" in here) + 2 * ("right" in here),
            value=value if isinstance(value, int) and state > State.ABSENT else -1,
            locations=self._locations(here),
            cue=cue,
            set_aside=set_aside,
        )


def _has_limit(rule: Rule) -> bool:
    return rule.min_mm is not None or rule.over_mm is not None


def _fits(rule: Rule, target: Target, mention: Mention, here: frozenset[str]) -> bool:
    if rule.value == "stated":
        low, high = target.scale or (0, 0)
        if mention.number is None or not low <= mention.number <= high:
            return False
    return (
        here.isdisjoint(rule.not_at)
        and mention.beside.isdisjoint(rule.without)
        and mention.nearby.isdisjoint(rule.without_nearby)
        and (not rule.with_ or not mention.beside.isdisjoint(rule.with_))
        and (not rule.with_nearby or not mention.nearby.isdisjoint(rule.with_nearby))
        and (not rule.grades or mention.grade in rule.grades)
        and (not rule.cued or not mention.cues.isdisjoint(rule.cued))
        and (mention.alone or not rule.alone)
        and (mention.size is not None or not _has_limit(rule))
    )


def _grading(target: Target, evidence: Evidence) -> tuple[bool, float]:
    """Whether the mention is under the target's threshold, and how much there is of it. A size beats a word."""
    threshold, mention = target.below_threshold, evidence.mention
    if threshold.under_mm and mention.size:
        share = mention.size.long_mm / threshold.under_mm
        return share < 1, 0.5 * share if share < 1 else 0.7 + 0.3 * min(1, (share - 1) / (_SIZE_OF_LARGE - 1))
    return evidence.reading == "mild" or mention.grade in threshold.grades, STRENGTH[mention.grade]


def _score(state: int, below: bool, strength: float, cue: str | None, implied: bool, set_aside: str | None) -> float:
    """Bands that do not overlap: denied, set aside, uncertain, below the threshold, present."""
    if set_aside:
        return 0.2
    if state == State.ABSENT:
        return 0.06 if implied else 0.02
    if state == State.UNCERTAIN:
        return _HEDGE_SCORES.get(cue or "", 0.45) - 0.1 + 0.05 * strength
    if below:
        return 0.56 + 0.1 * strength
    return 0.78 + 0.2 * strength - 0.04 * implied - 0.03 * (cue in ("probable", "differential", "hedge"))
