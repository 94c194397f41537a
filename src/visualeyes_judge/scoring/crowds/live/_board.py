"""The most written answers so far, without judging the whole lobby every time.

Counting is cheap and grouping is not, so the board remembers each spelling's group, and counts afresh at
every refresh. Only a spelling that it has not seen needs a group:

    "Giraffes!"   has the key of a spelling that it knows, and takes that one's group
    "girafe"      is judged in a small round, beside the top answers, and joins "giraffe"
    "okapi"       joins none of those, and starts a group

So a new typo or wording of an answer that is far down the board stays apart for now. The whole lobby is
grouped again once it has changed enough, or a ruling has. A row keeps its key through that: the new group
that has the most of the row's answers inherits it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

import numpy as np

from visualeyes_judge._display import Result, printable
from visualeyes_judge.arrays import Ints, add_up, best_of_each, packed, unpacked
from visualeyes_judge.matching import Groups, Rows, Ruling, RulingKind
from visualeyes_judge.scoring._settings import RoundSettings
from visualeyes_judge.scoring._tally import Tally
from visualeyes_judge.scoring.crowds._popular import most_written
from visualeyes_judge.scoring.crowds.live._inbox import Snapshot
from visualeyes_judge.text import MAX_ANSWER_LENGTH, keys

_SMALL_LOBBY = 500  # spellings: grouping so few takes about as long as the small round, so it is always done
_TOP_ANSWERS = 100  # in the small round: more catch typos further down the board, and slow every refresh
_ENOUGH_CHANGE = 0.5  # of the answers at the last full grouping: less lags less, but pauses more often
_UNSEEN = -2  # as a spelling's group; a blank's is -1


@dataclass(frozen=True, slots=True)
class BoardRow(Result):
    """One answer on a live board. Its `key` stays the same between calls, even if its label changes."""

    label: str
    players: int
    key: int

    def __str__(self) -> str:
        return f"{printable(self.label)} ({self.players:,})"


class FullGrouping(NamedTuple):
    """The groups of all the rows in a snapshot, under these rulings."""

    snapshot: Snapshot
    rulings: Sequence[Ruling]
    groups: Groups


class Board:
    """It takes no lock, and must be given snapshots in the order that they were taken."""

    def __init__(self, settings: RoundSettings) -> None:
        self._settings = settings
        self._full: FullGrouping | None = None  # the last full grouping
        self._counts_then = np.zeros(0, np.int64)  # by spelling, at that time
        self._group_of = np.zeros(0, np.int64)  # by spelling
        self._group_of_key: dict[str, int] = {}
        self._group_count = 0
        self._snapshot: Snapshot | None = None  # of the last refresh
        self._counts = np.zeros(0, np.int64)  # by spelling
        self._writers = np.zeros(0, np.int64)  # by group
        self._row_keys: dict[int, int] = {}  # for the groups that have been shown
        self._keys_given = 0

    def refresh(self, snapshot: Snapshot, rulings: Sequence[Ruling], at_hand: FullGrouping | None) -> None:
        """Count these rows. `at_hand` is the grouping of the lobby's latest result, used if still right."""
        if at_hand and (at_hand is self._full or (at_hand.snapshot, at_hand.rulings) != (snapshot, rulings)):
            at_hand = None
        if snapshot is self._snapshot and self._full and self._full.rulings == rulings and not at_hand:
            return
        rows = Rows(snapshot.seats, snapshot.spellings.codes)
        if answers_each := self._settings.answers_each:
            counting = snapshot.places < answers_each
            rows = Rows(rows.seats[counting], rows.spellings[counting])
        texts = snapshot.spellings.texts
        self._counts = np.bincount(rows.spellings, minlength=len(texts))

        self._carry_over(snapshot)
        unmatched = self._match_by_key(texts)
        if at_hand or self._needs_full_grouping(snapshot, rulings):
            groups = at_hand.groups if at_hand else self._settings.group(texts, self._counts, rulings, rows)
            self._start_from(FullGrouping(snapshot, rulings, groups))
        elif unmatched:
            self._judge_beside_top_answers(texts, unmatched, rulings)

        ids, sizes, settings = self._group_of[rows.spellings], self._sizes(self._counts), self._settings
        tally = Tally(settings.game, rows.seats, ids, snapshot.player_count, sizes, settings.min_shared)
        self._writers = tally.writers

    def top(self, limit: int, hide_offensive: bool) -> list[BoardRow]:
        shown = most_written(self._writers, self._labels, limit, hide_offensive)
        return [BoardRow(label, int(self._writers[group]), self._row_key(group)) for group, label in shown]

    def _carry_over(self, snapshot: Snapshot) -> None:
        """Give each of the snapshot's spellings the group that it had at the last refresh, if any."""
        texts, last = snapshot.spellings.texts, self._snapshot
        if last and last.numbering != snapshot.numbering:
            had = dict(zip(last.spellings.texts, self._group_of.tolist(), strict=True))
            self._group_of = np.array([had.get(text, _UNSEEN) for text in texts], np.int64)
        self._group_of = np.append(self._group_of, np.full(len(texts) - len(self._group_of), _UNSEEN))
        self._snapshot = snapshot

    def _match_by_key(self, texts: Sequence[str]) -> dict[int, str]:
        """Place the new spellings that have a known key. Return the others, each with its key."""
        new = ((self._group_of == _UNSEEN) & (self._counts > 0)).nonzero()[0].tolist()
        if not self._full:  # no key is known yet
            return {}
        their_keys = keys([texts[code] if len(texts[code]) <= MAX_ANSWER_LENGTH else "" for code in new])
        self._group_of[new] = [self._group_of_key.get(key, _UNSEEN) for key in their_keys]
        return {code: key for code, key in zip(new, their_keys, strict=True) if key not in self._group_of_key}

    def _needs_full_grouping(self, snapshot: Snapshot, rulings: Sequence[Ruling]) -> bool:
        full, then = self._full, self._counts_then
        if not full or full.rulings != rulings or full.snapshot.numbering != snapshot.numbering:
            return True
        changed = abs(self._counts[: len(then)] - then).sum() + self._counts[len(then) :].sum()
        return bool(np.count_nonzero(self._counts) <= _SMALL_LOBBY or changed >= _ENOUGH_CHANGE * then.sum())

    def _start_from(self, full: FullGrouping) -> None:
        ids, answers = full.groups.ids, full.groups.answers
        self._row_keys = self._inherited_keys(ids)
        self._full, self._counts_then = full, self._counts
        self._group_of, self._group_count = np.where(self._counts > 0, ids, _UNSEEN), len(full.groups.sizes)
        written = self._counts.nonzero()[0]
        their_keys = [answers.keys[key] for key in answers.key_of[written].tolist()]
        self._group_of_key = {}
        self._remember_keys(their_keys, ids[written], full.rulings)

    def _remember_keys(self, their_keys: Sequence[str], groups: Ints, rulings: Sequence[Ruling]) -> None:
        self._group_of_key.update(zip(their_keys, groups.tolist(), strict=True))
        # The table can split "bats" from "bat", and then their key does not tell the group.
        for key in keys([ruling.answers[0] for ruling in rulings if ruling.kind == RulingKind.SPLIT]):
            self._group_of_key.pop(key, None)

    def _inherited_keys(self, new_groups: Ints) -> dict[int, int]:
        """The row keys, by new group. Where rows have merged or split, the larger part keeps the key."""
        shown = np.isin(self._group_of, list(self._row_keys)) & (self._counts > 0) & (new_groups >= 0)
        pairs, pair_of = np.unique(packed(self._group_of[shown], new_groups[shown]), return_inverse=True)
        in_common = add_up(pair_of, self._counts[shown], len(pairs))
        unclaimed, inherited = dict(self._row_keys), {}
        olds, news = unpacked(pairs[(-in_common).argsort(kind="stable")])
        for old, new in zip(olds.tolist(), news.tolist(), strict=True):
            if old in unclaimed and new not in inherited:
                inherited[new] = unclaimed.pop(old)
        return inherited

    def _judge_beside_top_answers(
        self, texts: Sequence[str], unmatched: dict[int, str], rulings: Sequence[Ruling]
    ) -> None:
        sizes = self._sizes(self._counts)
        top = (-sizes).argsort(kind="stable")[: min(_TOP_ANSWERS, np.count_nonzero(sizes))]
        new = list(unmatched)
        small_round = [texts[code] for code in (*self._most_written_spellings(top), *new)]
        ids = self._settings.group(
            small_round, np.append(sizes[top], self._counts[new]), rulings
        ).ids.tolist()

        # Reversed, so that if the small round joins two top answers, the larger gets the new spellings.
        on_board = {-1: -1} | dict(zip(reversed(ids[: len(top)]), reversed(top.tolist()), strict=True))
        fresh = [group for group in dict.fromkeys(ids) if group not in on_board]
        on_board.update(zip(fresh, count(self._group_count)))
        self._group_count += len(fresh)
        self._group_of[new] = [on_board[group] for group in ids[len(top) :]]
        self._remember_keys(list(unmatched.values()), self._group_of[new], rulings)

    def _sizes(self, counts: Ints) -> Ints:
        """By group, given by spelling: how many answers there are."""
        groups = self._group_of[: len(counts)]
        return add_up(groups[groups >= 0], counts[groups >= 0], self._group_count)

    def _most_written_spellings(self, groups: Ints) -> list[int]:
        members = np.isin(self._group_of, groups).nonzero()[0]
        best = members[best_of_each(self._group_of[members], self._counts[members].astype(float))]
        of_group = dict(zip(self._group_of[best].tolist(), best.tolist(), strict=True))
        return [of_group[group] for group in groups.tolist()]

    def _labels(self, groups: Ints) -> list[str]:
        """The judge's label while it saw most of a group's answers, and else the most written spelling."""
        assert self._full and self._snapshot
        texts = self._snapshot.spellings.texts
        labels = np.array([" ".join(texts[c].split()) for c in self._most_written_spellings(groups)], object)
        seen = np.minimum(self._counts_then, self._counts[: len(self._counts_then)])
        mostly_seen = 2 * self._sizes(seen)[groups] > self._sizes(self._counts)[groups]
        labels[mostly_seen] = self._full.groups.best_spellings.of(groups[mostly_seen])
        return list(labels)

    def _row_key(self, group: int) -> int:
        if group not in self._row_keys:
            self._row_keys[group] = self._keys_given
            self._keys_given += 1
        return self._row_keys[group]
