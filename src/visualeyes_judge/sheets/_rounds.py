"""Build a sheet's rounds from headings, breaks and entries, whatever layout they came from.

A round heading starts a round. So does a category or a roll that follows some answers. With no heading, a
round starts where most of the players come again, and a line just above them is its title:

    Ann: cat    Bo: dog    Fruit    Ann: fig    Bo: pear     two rounds, the second called Fruit
    Ann: cat    Bo: dog    Cy       Dee: fig    Bo: pear     one round, in which Cy wrote nothing
"""

from dataclasses import dataclass
from itertools import chain, compress, groupby, pairwise

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Ints
from visualeyes_judge.scoring import ANSWERS_A_ROUND, Game
from visualeyes_judge.sheets import _checks
from visualeyes_judge.sheets._lists import ListStyle
from visualeyes_judge.sheets._names import name_key, seat_names
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Break, Entries, Heading, Part, Topic, joined, named_game
from visualeyes_judge.sheets._sheet import MAX_CELLS, MAX_ROUNDS, Flags, SheetRound
from visualeyes_judge.sheets.formats import filled_cells

_TYPED = 20_000  # Entries. More than this is an export, which names its rounds, and is not searched for any.


@dataclass
class _OpenRound:
    place: str = ""
    headed: bool = False
    category: str | None = None
    pictures: tuple[str, ...] = ()
    title: Break | None = None
    entries: Entries | None = None


class RoundBuilder:
    """Takes a file's parts in order. The result is in `game`, `players` and `rounds`."""

    def __init__(self, parts: list[Part], flags: Flags, notes: Notes) -> None:
        self.game: Game | None = None
        self._notes, self._rounds = notes, [_OpenRound()]
        self._full, self._kept = flags.answers_each or ANSWERS_A_ROUND, flags.keep_lines
        _checks.check_not_fast_play(parts, notes)
        for _, run in groupby(parts, lambda part: isinstance(part, Heading)):
            entries: list[Entries] = []
            breaks: list[tuple[int, Break]] = []  # Each with the number of entries above it.
            count = 0
            for part in run:
                if isinstance(part, Heading):
                    self._heading(part)
                elif isinstance(part, Entries):
                    entries.append(part)
                    count += len(part.names)
                elif count or not self._name_game(part.title, part.place):
                    breaks.append((count, part))
            used = self._add(joined(entries), dict(breaks)) if count else set()
            for gap in (gap for _, gap in breaks if gap not in used):
                self._skip(gap)
        self._close_unplayed()
        self.players, self.rounds = self._seated()
        self.game = self.game or next((Game.VISUALEYES for own in self.rounds if own.pictures), None)

    def _heading(self, heading: Heading) -> None:
        topic, value, place = heading[:3]
        if topic is Topic.ROUND:
            self._close_unplayed()
            round_ = self._unplayed(place)
            round_.headed, round_.place = True, place
            if value and not (len(value.split()) <= 3 and self._name_game(value, place)):
                round_.category = value.removeprefix("Category:").strip()
        elif topic is Topic.CATEGORY:
            self._unplayed(place).category = value or None
        elif topic is Topic.PICTURES and (pictures := _roll(value, place, self._notes)):
            self._unplayed(place).pictures = pictures
        elif topic is Topic.GAME and value and not self._name_game(value, place):
            self._notes.skip(place, value, "an unknown game", "Write Eye to Eye or VisualEyes.")

    def _add(self, entries: Entries, breaks: dict[int, Break]) -> set[Break | None]:
        """Add the entries between two headings, as one round or several. Gives the breaks used as titles."""
        if entries.numbered_rounds and entries.texts:
            for own in _by_place(entries):
                self._unplayed("").entries = own
            return set()
        starts = _round_starts(entries, breaks, self._full) if len(entries.names) <= _TYPED else []
        if not starts:
            round_ = self._unplayed("")
            round_.entries, round_.title = entries, breaks.get(0)
            return {round_.title}
        # A name with no answers that stands once, over a round, is that round's title.
        names, wrote = entries.names, set(entries.owners[filled_cells(entries.texts)].tolist())
        lone = {at for at in (0, *(n - 1 for n in starts)) if at not in wrote and names.count(names[at]) == 1}
        lone = lone if lone != {0} else set()
        for start, end in pairwise([int(0 in lone), *starts, len(names)]):
            place = f"{entries.unit} {entries.name_lines[start - (start - 1 in lone)]}"
            round_ = self._unplayed(place)
            round_.title = Break(place, names[start - 1]) if start - 1 in lone else breaks.get(start)
            round_.entries = entries.between(start, end - (end - 1 in lone))
            if start in starts and not (round_.title and round_.title.title):
                said = "the same players come again, so a new round was started here."
                self._notes.warn("rounds", place, said)
        return {round_.title for round_ in self._rounds}

    def _skip(self, gap: Break) -> None:
        if gap.title:
            reason, remedy = ("a title or a comment", None) if gap.quiet else ("not understood", "")
            self._notes.skip(gap.place, gap.title, reason, remedy)

    def _name_game(self, text: str, place: str) -> bool:
        game = named_game(text)
        if game and self.game not in (None, game):
            raise self._notes.error("this names another game than the one above. Split the file.", place)
        self.game = game or self.game
        return game is not None

    def _unplayed(self, place: str) -> _OpenRound:
        """The round that the next answers will go to."""
        if self._rounds[-1].entries:
            if len(self._rounds) == MAX_ROUNDS:
                raise self._notes.error(f"a sheet holds at most {MAX_ROUNDS:,} rounds. Split it.", place)
            self._rounds.append(_OpenRound(place))
        return self._rounds[-1]

    def _close_unplayed(self) -> None:
        """Report a round with no players. A category or roll under a round's answers goes to that round."""
        above, last = self._rounds[-2:][0], self._rounds[-1]
        clash = (above.category and last.category) or (above.pictures and last.pictures)
        if last.entries or (clash and not last.headed):
            return
        if last.headed:
            self._notes.warn("empty rounds", last.place, "this round has no players, and was skipped.")
        else:
            above.category, above.pictures = above.category or last.category, above.pictures or last.pictures
        self._rounds[-1] = _OpenRound()

    def _seated(self) -> tuple[tuple[str, ...], tuple[SheetRound, ...]]:
        notes, rounds = self._notes, [(own, own.entries) for own in self._rounds if own.entries]
        if not any(any(entries.texts) for _, entries in rounds):
            example = "such as 'Ann: cat, dog, fox', or a table with the header Player,Answer"
            raise notes.error(f"no answers were found. Write a line for each player, {example}.")
        seats, players = seat_names(list(chain.from_iterable(entries.names for _, entries in rounds)))
        if len(players) * len(rounds) > MAX_CELLS:
            raise notes.error(f"players times rounds may be at most {MAX_CELLS:,}. Split the file.")
        by_round = np.split(seats, np.cumsum([len(entries.names) for _, entries in rounds]))
        # On a form, someone who answers one question may well leave another empty.
        excused = np.zeros(len(players), bool)
        for (_, written), own_seats in zip(rounds, by_round, strict=False):
            if written.from_form and rounds[1:]:
                excused[own_seats[written.owners[filled_cells(written.texts)]]] = True
        built: list[SheetRound] = []
        for (round_, written), own_seats in zip(rounds, by_round, strict=False):
            # A title over a sheet's only round is as likely to be the name of the evening.
            if (title := round_.title) and (round_.category or not (round_.headed or rounds[1:])):
                self._skip(title)
            elif title and title.title:
                round_.category = title.title
                if not title.quiet:
                    notes.warn("titles", title.place, f"{quoted(title.title)} was read as a category.")
            entries = _checks.without_remarks(written, notes)
            entries, own_seats = _checks.without_replaced(entries, own_seats, self._full, self._kept, notes)
            _checks.check_names(entries, own_seats, players, len(built) + 1, round_.place, excused, notes)
            built.append(_sheet_round(round_, entries, own_seats, players))
        _checks.check_not_sideways(built, notes)
        return players, tuple(built)


def _by_place(entries: Entries) -> list[Entries]:
    """Everyone's first answer, then everyone's second, and so on."""
    places = np.arange(len(entries.texts)) - np.searchsorted(entries.owners, entries.owners)
    by_place = np.split(np.argsort(places, kind="stable"), np.cumsum(np.bincount(places))[:-1])
    return [entries.only(entries.owners[rows], rows) for rows in by_place[: MAX_ROUNDS + 1]]


def _round_starts(entries: Entries, breaks: dict[int, Break], full: int) -> list[int]:
    """Where most of the players come again. With no line between, they must write one or a full list each."""
    keys, starts = list(map(name_key, entries.names)), list[int]()
    sizes = np.bincount(entries.owners[filled_cells(entries.texts)], minlength=len(keys))
    full_lists = entries.once_each and sizes.max() in (1, full)
    most = 3 / 4 if entries.from_form else 1 / 2  # Several people may send a form twice.
    seen: dict[str, None] = {}
    for index, key in enumerate(keys):
        if key in seen and (full_lists or index in breaks or (entries.once_each and not sizes[index - 1])):
            following = list(dict.fromkeys(keys[index : index + 200]))[: len(seen)]
            if sum(name in seen for name in following) > max(min(len(seen), 100) * most, 1):
                starts.append(index)
                seen = {}
        seen[key] = None
    return starts


def _roll(text: str, place: str, notes: Notes) -> tuple[str, ...]:
    from visualeyes_judge.usage import as_picture

    names = list(filter(None, ListStyle([text], Flags()).split(text)[0]))
    if len(names) == 1:  # With no commas, each word and each emoji is a picture.
        import regex  # slow to load, and few sheets need it

        names = regex.findall(r"\p{L}[\p{L}\p{M}'’-]*|(?=\S)\X", text)
    if len(names) == 1:
        notes.skip(place, text, "a roll", "A roll has at least two pictures.")
    try:
        return tuple(name for name in names if len(names) > 1 and as_picture(name))
    except InputError as error:
        raise notes.error(str(error), place) from error


def _sheet_round(
    round_: _OpenRound, entries: Entries, by_entry: Ints, players: tuple[str, ...]
) -> SheetRound:
    seats, texts, lines = by_entry[entries.owners], entries.texts, entries.lines
    if not all(texts):
        # Empty places after a player's last answer are a table's padding, and no fourth answer.
        lists = entries.owners if entries.once_each else seats
        last = np.full(lists.max() + 1, -1)
        filled = np.flatnonzero(filled_cells(texts))
        last[lists[filled]] = filled
        keep = np.arange(len(texts)) <= last[lists]
        seats, texts, lines = seats[keep], list(compress(texts, keep.tolist())), lines[keep]
    return SheetRound(round_.category, round_.pictures, seats, texts, players, lines, entries.unit)
