"""What to settle: only the doubts whose answer would change the standings.

At a table that means a score. If Ann alone wrote "couch" and Bo alone wrote "sofa", a yes spares each a
block, so the stakes are 2. If each word had two writers, both are shared already, and nobody is asked.

In a crowd, or under `rank_by="agreement"`, agreement decides. Twelve who wrote "Coke" would each gain 9
from the nine who wrote "Coca-Cola", and those 12 each: 216 in all, though no block moves. A host has time
for few of a crowd's questions, so there the stakes are weighed by the chance of a yes. A sheet also shows
who is in contention. Gains are then squared, since 25 for one player can change the winner, and 1 each for
25 players hardly can.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2s
from itertools import chain, combinations, islice
from typing import Any, NamedTuple

import numpy as np

from visualeyes_judge._display import Result, listed, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import merit, rules_of
from visualeyes_judge.arrays import Bools, Floats, Ints, add_up
from visualeyes_judge.matching import WORTH_ASKING, Doubt, Ruling, RulingKind
from visualeyes_judge.scoring._ranking import RankBy
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._suggestions import Doubted, explained
from visualeyes_judge.text import keys


class QuestionKind(StrEnum):
    """What a question asks: the same answer, in common usage, or a fit for the pictures.

    Only players ask whether an answer fits the `category`. The judge never does.
    """

    SAME = "same"
    USAGE = "usage"
    PICTURES = "pictures"
    CATEGORY = "category"


_LEADING = 2  # the contention from which a player's unlikely match is asked about: the top eighth of 100
PROMPTS = {
    QuestionKind.SAME: "Are {} and {} the same answer?",
    QuestionKind.USAGE: "Is {} in common usage?",
    QuestionKind.PICTURES: "Can {} be made from the pictures?",
    QuestionKind.CATEGORY: "Does {} fit the category?",
}


@dataclass(frozen=True, slots=True)
class Question(Result):
    """A yes-or-no question for the table. Left unanswered, it changes nothing.

    id: the same whenever these answers come up, in any order or form.
    changes: how each affected player's score moves if the table overturns what stands, by a yes
        to `same` or a no to the other kinds.
    likelihood: the chance, from 0 to 1, that a fair table says yes.
    suggestion: the answer that `follow_suggestions=True` would take.
    agreement: how much a yes adds to the players' agreement in all, where that counts, or else 0.
    stakes: how far it may move the standings. It orders the questions, also those of several rounds.
    """

    id: str
    kind: QuestionKind
    prompt: str
    texts: tuple[str, ...]
    players: tuple[Any, ...]
    reason: str
    evidence: tuple[str, ...]
    changes: dict[Any, int]
    likelihood: float = 0.5
    suggestion: bool = False
    agreement: int = 0
    stakes: float = 0.0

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
    stakes: float
    overturned: float  # the chance that the table changes what stands; it orders equal stakes
    groups: tuple[int, ...]
    doubt: Doubt | Doubted


def _credit(scored: Scored, writers: Ints, void: Bools) -> Ints:
    """What a group adds to the score of each of its writers, but for a constant."""
    return merit(scored.tally.game, scored.tally.credit(writers, void).astype(np.int64))


def _void_if_merged(scored: Scored, groups: Ints) -> Bools:
    """The groups run along the first axis. A rejection spreads, where a doubt about one wording does not."""
    return np.asarray(scored.ruled_out[groups].any(axis=0) | scored.void[groups].all(axis=0))


def _counts_agreement(scored: Scored, crowd: bool) -> bool:
    settings = scored.settings
    return rules_of(settings.game).sharing_is_good and (crowd or settings.rank_by == RankBy.AGREEMENT)


def _worth_of_a_block(scored: Scored) -> float:
    """In agreement. Where blocks come first, one is worth all that an average answer brings."""
    writers = scored.tally.writers
    return 0.0 if scored.settings.rank_by == RankBy.AGREEMENT else float(writers @ writers / writers.sum())


def _about_sameness(scored: Scored, crowd: bool, contention: Floats | None) -> Iterator[_Open]:
    by_agreement = _counts_agreement(scored, crowd)
    doubts = scored.groups.doubts(crowd and by_agreement)
    tally, accepted = scored.tally, scored.groups.accepted
    # A table that accepted one and rejected the other has told them apart.
    doubts = [d for d in doubts if not (accepted and {*map(accepted.get, d.groups)} == {True, False})]
    if rules_of(tally.game).sharing_is_good:  # A void answer matches nobody.
        doubts = [doubt for doubt in doubts if False not in map(accepted.get, doubt.groups)]
    if not doubts:
        return
    pairs = np.array([doubt.groups for doubt in doubts]).T
    writers, both = tally.writers[pairs], tally.writers_of_both(pairs[0], pairs[1])
    now = _credit(scored, writers, scored.void[pairs])
    merged = _credit(scored, writers.sum(axis=0) - both, _void_if_merged(scored, pairs))
    stakes = (abs(merged - now) * (writers - both)).sum(axis=0) + abs(merged - now.sum(axis=0)) * both
    if by_agreement:
        # For each side, what its writers' gains matter on average.
        weights = (
            np.ones(pairs.shape) if contention is None else tally.add_up_writers(contention)[pairs] / writers
        )
        gains = writers[::-1] - both + abs(merged - now) * _worth_of_a_block(scored)
        moved = (gains ** (1 if contention is None else 2) * weights * (writers - both)).sum(axis=0)
        likelihoods = np.array([doubt.likelihood for doubt in doubts])
        stakes = np.maximum(moved, stakes) * likelihoods  # a block of one who wrote both still counts
        # Groups are numbered from the most written, so the second side has the most to gain.
        stakes *= (likelihoods >= WORTH_ASKING) | (weights[1] >= _LEADING) | (not crowd)
    for doubt, at_stake in zip(doubts, stakes.tolist(), strict=True):
        if at_stake:
            yield _Open(at_stake, doubt.likelihood, doubt.groups, doubt)


def _about_standing(scored: Scored) -> Iterator[_Open]:
    for doubted in scored.doubted.values():
        if not scored.void[doubted.group]:
            writers = int(scored.tally.writers[doubted.group])
            yield _Open(writers, 1 - doubted.likelihood, (doubted.group,), doubted)


def _if_merged(scored: Scored, groups: Sequence[int]) -> tuple[dict[Any, int], int]:
    """How each player's score would change, and the agreement of them all."""
    chosen = np.array(groups)
    seats, owners = np.unique(np.concatenate([*map(scored.tally.writer_seats, groups)]), return_inverse=True)
    writers = scored.tally.writers[chosen]
    now = add_up(owners, _credit(scored, writers, scored.void[chosen]).repeat(writers), len(seats))
    moves = _credit(scored, np.array([len(seats)]), _void_if_merged(scored, chosen[:, None])) - now
    changes = zip(map(scored.player, seats[moves != 0].tolist()), moves[moves != 0].tolist(), strict=True)
    return dict(changes), len(seats) * (len(seats) - 1) - int(writers @ (writers - 1))


def _once_for_a_cluster(scored: Scored, ranked: Iterable[_Open]) -> Iterator[tuple[_Open, list[int]]]:
    """Each question with the other groups that its yes brings along, less the questions that it settles."""
    settled: set[frozenset[int]] = set()
    for found in ranked:
        if frozenset(found.groups) not in settled:
            along = scored.groups.brought_along(found.doubt) if isinstance(found.doubt, Doubt) else []
            settled.update(map(frozenset, combinations([*found.groups, *along], 2)))
            yield found, along


class _Writer:
    """Puts the chosen questions into words. Their labels and evidence are fetched in one batch."""

    def __init__(self, scored: Scored, chosen: Sequence[tuple[_Open, list[int]]]) -> None:
        self._scored = scored
        groups = sorted({group for found, along in chosen for group in (*found.groups, *along)})
        best = scored.groups.best_spellings
        self._labels = dict(zip(groups, best.of(np.array(groups)), strict=True))
        self._keys = dict(zip(groups, keys(list(self._labels.values())), strict=True))
        self._verdicts = explained([found.doubt for found, _ in chosen if isinstance(found.doubt, Doubted)])

    def _question(
        self, kind: QuestionKind, groups: Sequence[int], changes: dict[Any, int], **grounds: Any
    ) -> Question:
        texts = tuple(self._labels[group] for group in groups)
        digest = blake2s("\n".join(self._keys[group] for group in groups).encode(), digest_size=6).hexdigest()
        prompt = PROMPTS[kind].format(*map(quoted, texts))
        return Question(f"{kind}-{digest}", kind, prompt, texts, tuple(changes), changes=changes, **grounds)

    def about_sameness(
        self, doubt: Doubt, along: Sequence[int], stakes: float, by_agreement: bool
    ) -> Question:
        scored, labels = self._scored, self._labels
        groups = sorted(doubt.groups, key=self._keys.__getitem__)
        reason, grounds = scored.groups.near.explain(doubt.ranks)
        evidence = [
            f"{scored.names(scored.tally.writer_seats(g))} wrote {quoted(labels[g])}." for g in groups
        ]
        if along:
            evidence.append(f"A yes also joins {listed([quoted(labels[group]) for group in along])}.")
        changes, agreement = _if_merged(scored, [*groups, *along])
        return self._question(
            QuestionKind.SAME,
            groups,
            changes,
            agreement=agreement if by_agreement else 0,
            stakes=round(stakes, 4),
            reason=reason,
            evidence=(*evidence, *grounds),
            likelihood=doubt.likelihood,
            suggestion=doubt.suggested,
        )

    def about_standing(self, doubt: Doubted) -> Question:
        verdict = self._verdicts[doubt.group]
        seats = self._scored.tally.writer_seats(doubt.group).tolist()
        return self._question(
            QuestionKind(verdict.grounds),
            [doubt.group],
            dict.fromkeys(map(self._scored.player, seats), -1),
            stakes=len(seats),
            reason=verdict.reason,
            evidence=verdict.evidence,
            likelihood=doubt.likelihood,
            suggestion=not doubt.falls,
        )


def questions(
    scored: Scored, limit: int | None, crowd: bool, contention: Floats | None = None
) -> list[Question]:
    """Those with the highest stakes come first, and of those the likeliest to change something.

    contention: by seat, how much its gains matter, if some are nearer than others to winning.
    """
    candidates = chain(_about_sameness(scored, crowd, contention), _about_standing(scored))
    ranked = sorted(candidates, key=lambda found: (-found.stakes, -found.overturned, found.groups))
    if ranked:  # labelling groups one by one would go through a crowd's rows each time
        scored.groups.best_spellings.places(
            np.array([g for found in ranked[:limit] for g in found.groups], np.int64)
        )
    chosen = list(islice(_once_for_a_cluster(scored, ranked), limit))
    if not chosen:
        return []
    writer = _Writer(scored, chosen)
    return [
        writer.about_sameness(found.doubt, along, found.stakes, _counts_agreement(scored, crowd))
        if isinstance(found.doubt, Doubt)
        else writer.about_standing(found.doubt)
        for found, along in chosen
    ]
