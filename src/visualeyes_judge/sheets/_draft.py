"""What a reader has found so far. Every layout reports to a draft, so all are checked alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.scoring import Game
from visualeyes_judge.sheets import _limits
from visualeyes_judge.sheets._labels import Label, Topic, named_game, read_label
from visualeyes_judge.sheets._lists import split_list, usual_separator
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets._sheet import Ints, SheetError
from visualeyes_judge.sheets._warnings import Warnings


@dataclass
class Entries:
    """Names with answers, as columns. An entry is one place where a name was written."""

    names: list[str]
    name_lines: Ints
    texts: list[str]
    owners: Ints  # For each text, its entry.
    lines: Ints
    once_each: bool = True  # Whether a name that comes again is worth a warning.

    @classmethod
    def from_lists(cls, names: list[str], lines: Sequence[int] | Ints, lists: list[list[str]]) -> "Entries":
        name_lines = np.asarray(lines, np.int64)
        owners = np.repeat(np.arange(len(lists)), np.fromiter(map(len, lists), np.int64, len(lists)))
        return cls(names, name_lines, list(chain.from_iterable(lists)), owners, name_lines[owners])


@dataclass
class DraftRound:
    unit: str
    line: int = 0
    headed: bool = False
    category: str | None = None
    pictures: tuple[str, ...] = ()
    title: tuple[int, str] | None = None  # A line above it that may be its category.
    parts: list[Entries] = field(default_factory=list)
    _keys: set[str] = field(default_factory=set)
    _keyed_parts: int = 0

    def players(self) -> set[str]:
        for part in self.parts[self._keyed_parts :]:
            self._keys.update(map(name_key, set(part.names)))
        self._keyed_parts = len(self.parts)
        return self._keys


class Draft:
    """Collects rounds and warnings, and words the errors."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.unit = "line"
        self.game: Game | None = None
        self.rounds: list[DraftRound] = []
        self.warnings = Warnings()
        self.comments: set[int] = set()  # Lines that are skipped without a warning.
        self.dates: set[str] = set()  # The cells that a workbook stored as a date or a time.
        self.titles_part_rounds = False
        self.caption: str | None = None  # The title over a table: a category, if later titles are.
        self._pause: tuple[int, str] | None = None

    def error(self, message: str, line: int = 0) -> SheetError:
        return SheetError(f"{self.name}{f', {self.unit} {line}' if line else ''}: {message}")

    def warn(self, kind: str, line: int, message: str) -> None:
        self.warnings.add(kind, f"{self.unit} {line}: {message}" if line else message)

    def skip(self, line: int, text: str, unit: str = "") -> None:
        if line in self.comments:
            return
        self.warnings.add(
            "skipped lines",
            f"{unit or self.unit} {line}: {quoted(text)} was not understood, and was skipped.",
        )

    def label(self, label: Label, line: int) -> None:
        """Take in a line about the game or the round."""
        topic, value = label
        if topic is Topic.GAME:
            if not self.name_game(value, line) and value:
                self.warn("games", line, f"{quoted(value)} is not Eye to Eye or VisualEyes, and was skipped.")
        elif topic is Topic.ROUND:
            inner = read_label(value)
            self.start_round(line)
            if inner:
                self.label(inner, line)
            elif value and not (len(value.split()) <= 3 and self.name_game(value, line)):
                self.rounds[-1].category = value
        elif topic is Topic.CATEGORY:
            self._unplayed_round(line).category = value or None
        else:
            self.set_pictures(_picture_names(value), line)

    def name_game(self, text: str, line: int) -> bool:
        game = named_game(text)
        if game and self.game not in (None, game):
            raise self.error(
                "this names another game than the one above. Put each game in its own file.", line
            )
        self.game = game or self.game
        return game is not None

    def set_pictures(self, names: Sequence[str], line: int) -> None:
        from visualeyes_judge.usage import as_picture

        if len(names) == 1:
            self.warn("rolls", line, "a roll has at least two pictures, so this one was skipped.")
        if len(names) < 2:
            return
        try:
            for name in names:
                as_picture(name)
        except InputError as error:
            raise self.error(str(error), line) from error
        self._unplayed_round(line).pictures = tuple(names)

    def start_round(self, line: int, category: str | None = None) -> None:
        self.settle()
        if self.rounds and self.rounds[-1].headed and not self.rounds[-1].parts:
            self.drop_unplayed_round()
        current = self._unplayed_round(line)
        current.headed, current.line, current.unit = True, line, self.unit
        current.category = category or current.category
        if self._pause and self._pause[1]:
            self.skip(*self._pause)
        self._pause = None

    def pause(self, line: int, title: str = "") -> None:
        """A gap, a rule or a title: a new round starts here if the same players follow."""
        if self._pause and self._pause[1]:
            if not title:
                return
            self.skip(*self._pause)
        self._pause = (line, title)

    def add(self, entries: Entries) -> None:
        if not entries.names:
            return
        line, title = self._pause or (0, "")
        current = self.rounds[-1] if self.rounds else self._unplayed_round(0)
        if self._pause and current.parts:
            following = set(map(name_key, set(entries.names)))
            again = len(following & current.players())
            if again > 1 and again * 2 >= len(following):
                current = self._unplayed_round(line)
                self.titles_part_rounds |= bool(title)
                if not title:
                    self.warn("rounds", line, "the same players come again, so a new round was started here.")
        if title and current.parts:
            self.skip(line, title)
        elif title:
            current.title = (line, title)
        current.parts.append(entries)
        self._pause = None

    def settle(self) -> None:
        """Give a category or roll that was written under a round's answers to that round."""
        if len(self.rounds) > 1 and not self.rounds[-1].parts and not self.rounds[-1].headed:
            above, below = self.rounds[-2:]
            if not (above.category and below.category) and not (above.pictures and below.pictures):
                above.category, above.pictures = (
                    above.category or below.category,
                    above.pictures or below.pictures,
                )
                self.rounds.pop()

    def close(self) -> None:
        self.settle()
        if self._pause and self._pause[1]:
            self.skip(*self._pause)
        if self.rounds and not self.rounds[-1].parts:
            self.drop_unplayed_round()

    def drop_unplayed_round(self) -> None:
        self.warn("empty rounds", self.rounds.pop().line, "this round has no players, and was skipped.")

    def _unplayed_round(self, line: int) -> DraftRound:
        if not self.rounds or self.rounds[-1].parts:
            if len(self.rounds) == _limits.ROUNDS:
                raise self.error(f"a sheet holds at most {_limits.ROUNDS:,} rounds. Split the file.", line)
            self.rounds.append(DraftRound(self.unit, line))
        return self.rounds[-1]


def _picture_names(roll: str) -> list[str]:
    names = split_list(roll, usual_separator([roll]))
    if len(names) == 1:
        import regex

        # With no commas, each word and each emoji is a picture.
        names = regex.findall(r"\p{L}[\p{L}\p{M}'’-]*|(?=\S)\X", roll)
    return [name for name in names if name]
