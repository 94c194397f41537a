"""What the table should settle: only the doubts whose answer would change a score."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2s
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from visualeyes_judge._display import Result, quoted
from visualeyes_judge._errors import InputError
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


PROMPTS = {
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


class _Open(NamedTuple):
    stakes: int  # the points or blocks that it could move
    likelihood: float  # that the table overturns it; orders questions with equal stakes
    groups: tuple[int, ...]
    doubt: Doubt | Doubted
    moves: tuple[int, ...]  # for a writer of only the first group, of only the second, and of both


def _about_sameness(scored: Scored) -> Iterator[_Open]:
    tally, accepted = scored.tally, scored.groups.accepted
    doubts = [
        doubt
        for doubt in scored.groups.doubts
        if not (doubt.by_meaning and tally.game == Game.VISUALEYES)
        # A table that accepted one and rejected the other has told them apart.
        and not (accepted and {*map(accepted.get, doubt.groups)} == {True, False})
    ]
    if not doubts:
        return
    pairs = np.array([doubt.groups for doubt in doubts]).T
    writers, both = tally.writers[pairs], tally.writers_of_both(pairs[0], pairs[1])
    void = scored.ruled_out[pairs].any(axis=0) | scored.void[pairs].all(axis=0)
    sign = -1 if tally.game == Game.EYE_TO_EYE else 1
    now, merged = (
        sign * tally.credit(writers, scored.void[pairs]),
        sign * tally.credit(writers.sum(axis=0) - both, void),
    )
    moves = np.vstack((merged - now, merged - now.sum(axis=0)))
    stakes = (abs(moves) * np.vstack((writers - both, both))).sum(axis=0)
    for doubt, at_stake, its_moves in zip(doubts, stakes.tolist(), moves.T.tolist(), strict=True):
        if at_stake:
            yield _Open(at_stake, 0.4 if doubt.by_meaning else 0.6, doubt.groups, doubt, tuple(its_moves))


def _about_standing(scored: Scored) -> Iterator[_Open]:
    for doubted in scored.doubted.values():
        if not scored.void[doubted.group]:
            yield _Open(
                int(scored.tally.writers[doubted.group]), 1 - doubted.score, (doubted.group,), doubted, (-1,)
            )


def _changes(scored: Scored, found: _Open) -> dict[Any, int]:
    wrote: Counter[int] = Counter()  # 1 for the first group, 2 for the second, 3 for both
    for mark, group in enumerate(found.groups, 1):
        wrote.update(dict.fromkeys(scored.tally.writer_seats(group).tolist(), mark))
    moves = (0, *found.moves)
    return {scored.player(seat): moves[mark] for seat, mark in sorted(wrote.items()) if moves[mark]}


def questions(scored: Scored, limit: int | None = None) -> list[Question]:
    """The questions that move the most points or blocks come first."""
    candidates = chain(_about_sameness(scored), _about_standing(scored))
    chosen = sorted(candidates, key=lambda q: (-q.stakes, -q.likelihood, q.groups))[:limit]
    if not chosen:
        return []
    labels = scored.groups.labels
    asked = list({labels[group] for found in chosen for group in found.groups})
    key_of = dict(zip(asked, keys(asked), strict=True))
    phrases = [found.doubt.phrase for found in chosen if isinstance(found.doubt, Doubted)]
    usages = iter(scored.settings.judge.usages(phrases) if phrases else ())
    made = []
    for found in chosen:
        doubt, changes = found.doubt, _changes(scored, found)
        groups = tuple(sorted(found.groups, key=lambda group: key_of[labels[group]]))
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
        digest = blake2s("\n".join(key_of[text] for text in texts).encode(), digest_size=6).hexdigest()
        prompt = PROMPTS[kind].format(*map(quoted, texts))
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
