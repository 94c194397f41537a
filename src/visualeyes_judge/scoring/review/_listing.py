"""A round's groups by size, each with its spellings and their writers.

    couch       5 players
      couch       Ann, Bo, Cy                              part 0
      Couches     Di          plural                       part 0
      sofa        Ed          suggested: they can mean...  part 1

A *part* is what would be a group if no suggestion were followed. The label's own part is 0 and comes first.
Spellings that differ only in capitals or spaces are listed as one.
"""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from visualeyes_judge.arrays import distinct, packed, unpacked
from visualeyes_judge.matching import differences
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._tally import Outcome
from visualeyes_judge.text import clean


@dataclass
class Spelling:
    """One way in which an answer was written, and the seats of those who wrote it so.

    part: 0, or else it is in its group only by a suggestion, with the other spellings of this number.
    difference: why it is in the group, such as "plural". The first spelling has none.
    """

    text: str
    seats: list[int]
    part: int = 0
    difference: str = ""
    # Among the round's distinct texts, the most written first.
    _places: list[int] = field(default_factory=list, repr=False, init=False)


@dataclass
class AnswerGroup:
    """Answers that count as one. `suggestion` says why the judge voided it, unless a ruling did."""

    label: str
    players: int
    outcome: Outcome
    spellings: list[Spelling] = field(repr=False)
    suggestion: str | None = None


def folded(text: str) -> str:
    return " ".join(text.split()).casefold()


def listed_groups(scored: Scored) -> list[AnswerGroup]:
    """The most written first, and last the answers such as "idk" that count as blanks."""
    by_group, labels = spellings_by_group(scored), scored.groups.labels
    unanswered = by_group.pop(-1, [])
    _note_differences(scored, list(by_group.values()))
    groups = []
    for number, spellings in by_group.items():
        outcome = Outcome.SHARED if scored.tally.shared[number] else Outcome.UNIQUE
        group = AnswerGroup(labels[number], int(scored.tally.writers[number]), outcome, spellings)
        if scored.void[number]:
            group.outcome = Outcome.REJECTED
            group.suggestion = None if scored.ruled_out[number] else scored.doubted[number].reason
        groups.append(group)
    groups.sort(key=lambda group: (-group.players, group.label.casefold()))
    worded = zip(unanswered, clean([own.text for own in unanswered]), strict=True)
    return groups + [AnswerGroup(own.text, len(own.seats), Outcome.BLANK, [own]) for own, ok in worded if ok]


def spellings_by_group(scored: Scored) -> dict[int, list[Spelling]]:
    """In the order in which they are listed. Blanks are under -1."""
    seats_of: defaultdict[int, list[int]] = defaultdict(list)
    rows = np.delete(np.arange(len(scored.codes)), scored.extra_rows)
    places, seats = unpacked(distinct(packed(scored.codes[rows].astype(np.int64), scored.tally.seats[rows])))
    for place, seat in zip(places.tolist(), seats.tolist(), strict=True):
        seats_of[place].append(seat)

    ids, found = scored.groups.ids.tolist(), defaultdict[int, dict[str, Spelling]](dict)
    for place in sorted(seats_of, key=lambda place: (-len(seats_of[place]), scored.texts[place])):
        if not scored.groups.too_long[place]:
            text = scored.texts[place]
            spelling = found[ids[place]].setdefault(folded(text), Spelling(" ".join(text.split()), []))
            spelling._places.append(place)
            spelling.seats = sorted({*spelling.seats, *seats_of[place]})

    best = scored.groups.best_spellings.places(np.arange(len(scored.tally.writers))).tolist()
    by_group = {number: list(spellings.values()) for number, spellings in found.items()}
    for number, spellings in by_group.items():
        if number >= 0:
            _put_in_order(scored, spellings, best[number])
    return by_group


def _put_in_order(scored: Scored, spellings: list[Spelling], best: int) -> None:
    spellings.sort(key=lambda own: (best not in own._places, -len(own.seats)))
    if best in spellings[0]._places:
        spellings[0].text = " ".join(scored.texts[best].split())
    parts: dict[int, int] = {}
    for own in spellings:
        own.part = parts.setdefault(int(scored.groups.unsuggested[own._places[0]]), len(parts))
    spellings.sort(key=lambda own: own.part)


def _note_differences(scored: Scored, groups: list[list[Spelling]]) -> None:
    """A part's first spelling is compared with the group's, and the others with their part's."""
    compared: list[tuple[Spelling, Spelling]] = []
    for spellings in groups:
        firsts = {own.part: own for own in reversed(spellings)}
        compared += [(own, firsts[0 if firsts[own.part] is own else own.part]) for own in spellings[1:]]
    pairs = [(own._places[0], other._places[0]) for own, other in compared]
    for (own, _), ways in zip(compared, differences(scored.groups, pairs), strict=True):
        own.difference = ", ".join(ways) or "typo"  # One that was read against the roll shows no difference.
