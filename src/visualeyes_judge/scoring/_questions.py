"""What the table should settle: only the doubts whose answer would change a score."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2s
from typing import Any, NamedTuple

import numpy as np

from visualeyes_judge._display import Result, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.lexicon import Ints, find
from visualeyes_judge.matching import Doubt, Ruling, RulingKind
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._suggestions import Doubted
from visualeyes_judge.scoring._tally import Game
from visualeyes_judge.text import keys
from visualeyes_judge.usage import UsageVerdict


class QuestionKind(StrEnum):
    """What a question asks: the same answer, in common usage, or borne by the pictures."""

    SAME = "same"
    USAGE = "usage"
    PICTURES = "pictures"


_PROMPTS = {
    QuestionKind.SAME: "Are {} and {} the same answer?",
    QuestionKind.USAGE: "Is {} in common usage?",
    QuestionKind.PICTURES: "Do the pictures bear {}?",
}


@dataclass(frozen=True, slots=True)
class Question(Result):
    """A yes-or-no question for the table. Left unanswered, it changes nothing.

    id: the same whenever these answers come up, in any order or form.
    changes: how each affected player's score moves if the table overturns what stands, by a yes
        to `same` or a no to the other kinds.
    """

    id: str
    kind: QuestionKind
    prompt: str
    texts: tuple[str, ...]
    players: tuple[Any, ...]
    reason: str
    evidence: tuple[str, ...]
    changes: dict[Any, int]

    def answer(self, yes: bool, *, category: str | None = None) -> Ruling:
        """The ruling that this answer makes, for every round or for one category. Add it to `Rulings`."""
        if not isinstance(yes, bool | np.bool_):
            raise InputError(f"The answer to a question is True or False, not {quoted(str(yes))}.")
        if self.kind == QuestionKind.SAME:
            return Ruling(RulingKind.MERGE if yes else RulingKind.SPLIT, self.texts, category)
        return Ruling(RulingKind.ACCEPT if yes else RulingKind.REJECT, self.texts, category)

    def __hash__(self) -> int:
        return hash(self.id)

    def __str__(self) -> str:
        return f"{self.prompt} ({self.reason})"


Moves = list[tuple[Ints, int]]  # some seats, and what happens to the score of each


class _Open(NamedTuple):
    stakes: int
    likelihood: float  # that the table overturns it; orders questions with equal stakes
    groups: tuple[int, ...]
    doubt: Doubt | Doubted
    moves: Moves


def _if_merged(scored: Scored, small: int, large: int) -> Moves:
    tally, pair = scored.tally, [small, large]
    few, many = map(tally.writer_seats, pair)
    both = find(many, few) >= 0
    writers = np.array([len(few), len(many), len(few) + len(many) - both.sum()])
    void = np.array([*scored.void[pair], scored.ruled_out[pair].any() or scored.void[pair].all()])
    sign = -1 if tally.game == Game.EYE_TO_EYE else 1
    from_few, from_many, merged = (sign * tally.credit(writers, void)).tolist()
    moves = [(few[~both], merged - from_few), (few[both], merged - from_few - from_many)]
    if merged != from_many:
        moves.append((np.setdiff1d(many, few, assume_unique=True), merged - from_many))
    return [(seats, change) for seats, change in moves if change and len(seats)]


def _open_questions(scored: Scored) -> Iterator[_Open]:
    for doubt in scored.groups.doubts:
        if doubt.by_meaning and scored.settings.game == Game.VISUALEYES:
            continue
        if {*map(scored.groups.accepted.get, doubt.groups)} == {True, False}:
            continue  # a table that accepted one and rejected the other has told them apart
        if moves := _if_merged(scored, *sorted(doubt.groups, key=scored.tally.writers.__getitem__)):
            stakes = sum(len(seats) * abs(change) for seats, change in moves)
            yield _Open(stakes, 0.4 if doubt.by_meaning else 0.6, doubt.groups, doubt, moves)
    for doubted in scored.suggestions.doubted:
        if not scored.void[doubted.group]:
            seats = scored.tally.writer_seats(doubted.group)
            yield _Open(len(seats), 1 - doubted.score, (doubted.group,), doubted, [(seats, -1)])


def questions(scored: Scored, limit: int | None = None) -> list[Question]:
    """The questions that move the most points or blocks come first."""
    chosen = sorted(_open_questions(scored), key=lambda q: (-q.stakes, -q.likelihood, q.groups))[:limit]
    if not chosen:
        return []
    labels = scored.groups.labels
    asked = list({labels[group] for found in chosen for group in found.groups})
    key_of = dict(zip(asked, keys(asked), strict=True))
    phrases = [found.doubt.phrase for found in chosen if isinstance(found.doubt, Doubted)]
    usages = iter(scored.settings.judge.usages(phrases) if phrases else ())
    made = []
    for _, _, groups, doubt, moves in chosen:
        groups = tuple(sorted(groups, key=lambda group: key_of[labels[group]]))
        texts = tuple(labels[group] for group in groups)
        if isinstance(doubt, Doubt):
            kind = QuestionKind.SAME
            evidence = [
                f"{scored.names(scored.tally.writer_seats(g))} wrote {quoted(labels[g])}." for g in groups
            ]
        else:
            by_pictures = doubt.unfit and doubt.verdict != UsageVerdict.UNCOMMON
            kind = QuestionKind.PICTURES if by_pictures else QuestionKind.USAGE
            evidence = [*next(usages).evidence, *map(str, doubt.unfit.readings if doubt.unfit else ())]
        by_seat = sorted((seat, change) for seats, change in moves for seat in seats.tolist())
        changes = {scored.player(seat): change for seat, change in by_seat}
        digest = blake2s("\n".join(key_of[text] for text in texts).encode(), digest_size=6).hexdigest()
        prompt = _PROMPTS[kind].format(*map(quoted, texts))
        made.append(
            Question(
                f"{kind}-{digest}",
                kind,
                prompt,
                texts,
                tuple(changes),
                doubt.reason,
                tuple(evidence),
                changes,
            )
        )
    return made
