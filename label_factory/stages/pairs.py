"""What the rules say of each report and target, from all their votes in that report."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from data_contracts.pack import Pack
from data_contracts.states import Section, State
from label_factory.columns import Array, among, array, codes, last_of_each


@dataclass(frozen=True)
class Verdicts:
    """One entry for each pair. `statement` is that of the deciding vote, or -1."""

    state: Array
    below_threshold: Array
    score: Array
    value: Array
    firm: Array
    statement: Array
    side: Array
    conflict: Array
    historical: Array
    set_aside: Array


def merge_votes(votes: pa.Table, pair_count: int, pack: Pack) -> Verdicts:
    pair, state, section, firm, side, graded, value, score = (
        array(votes, name) for name in ("pair", "state", "section", "firm", "side", "graded", "value", "score")
    )

    def any_vote(chosen: Array) -> Array:
        found = np.zeros(pair_count, bool)
        found[pair[chosen]] = True
        return found

    inverted = np.array([target.inverted for target in pack.published.values()])[array(votes, "target")]
    denial = (state == State.ABSENT) & firm & ~inverted
    amended = (section == Section.ADDENDUM) & (state != State.NOT_MENTIONED) & ~inverted
    if amended.any():  # of several addenda that speak of a target, the last
        addenda, last = array(votes, "addenda"), np.zeros(pair_count, np.int32)
        np.maximum.at(last, pair[amended], addenda[amended])
        amended &= addenda == last[pair]
    current = (state != State.NOT_MENTIONED) & (amended | ~any_vote(amended)[pair])
    # Indirect evidence gives way to a plain denial: "abnormal signal in the ligament. No tear."
    current &= firm | (state == State.ABSENT) | ~any_vote(current & denial & (side == 0))[pair]
    # And to a doubt that names the finding: "signal touches the surface, equivocal for a tear."
    hedged = (state == State.UNCERTAIN) & (codes(votes, "cue") >= 0)
    current &= firm | (state != State.PRESENT) | ~any_vote(current & hedged & firm & (side == 0))[pair]

    # The firmest wording decides, unless the impression hedges or denies what the findings say more loosely.
    impression = (section == Section.IMPRESSION) & pack.impression_decides & ~inverted
    rank = np.where(inverted, State.PRESENT + 1 - state, state) * 2
    rank = rank + impression * np.select([state == State.PRESENT, hedged, denial & (side == 0)], [4, 4, 3], 0)
    voting = np.flatnonzero(current)
    firmest = voting[last_of_each(pair[voting], rank[voting])]
    decided = np.zeros(pair_count, np.int8)
    decided[pair[firmest]] = state[firmest]

    # Among the votes for that state, a grade beats none, the impression's beats the findings', and the highest wins.
    agreeing = np.flatnonzero(current & (state == decided[pair]))
    keys = (graded & (state > State.ABSENT), impression & graded, value, firm, score)
    deciding = agreeing[last_of_each(pair[agreeing], *(key[agreeing] for key in keys))]

    def of_deciding(values: Array, default: int) -> Array:
        spread = np.full(pair_count, default, values.dtype)
        spread[pair[deciding]] = values[deciding]
        return spread

    sides = np.zeros(pair_count, np.int8)
    found = agreeing[state[agreeing] > State.ABSENT]
    np.bitwise_or.at(sides, pair[found], side[found])
    same_thing = (side == 0) | (side == sides[pair])
    for values in (codes(votes, "subject"), codes(votes, "locations")):
        same_thing &= values == of_deciding(values, -1)[pair]
    aside = codes(votes, "set_aside") >= 0
    past = aside & ~among(votes, "set_aside", "not_this_target", "other_exam", "technique", "legend")
    names_it = current & ~among(votes, "function", "normal_structure", "group_statement")
    return Verdicts(
        state=decided,
        below_threshold=of_deciding(array(votes, "below_threshold"), False) & (decided == State.PRESENT),
        score=of_deciding(score, 0),
        value=of_deciding(value, -1),
        firm=of_deciding(firm, True) | (decided == State.ABSENT),
        statement=of_deciding(array(votes, "statement"), -1),
        side=sides,
        conflict=(decided == State.PRESENT) & any_vote(current & denial & same_thing),
        historical=any_vote(past) & ~any_vote(names_it),
        set_aside=any_vote(aside),
    )
