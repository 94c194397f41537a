"""What the host is told about a sheet: warnings, errors, what was skipped, and what the reader saw."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from visualeyes_judge._display import quoted
from visualeyes_judge.arrays import Ints
from visualeyes_judge.sheets._sheet import SheetError, Skipped

_WARNINGS_OF_A_KIND = 20  # More would not be read, so the rest are only counted.

Place = int | str  # A number that `Notes.unit` words, or a place that is already in words.
Rows = Iterable[tuple[int, list[str]]]  # Each line's number, and its text or its cells.


@dataclass(frozen=True)
class Notes:
    """A copy with another `unit`, made for one worksheet, writes to the same lists."""

    name: str = "sheet"
    unit: str = "line"
    skipped: list[Skipped] = field(default_factory=list)
    skipped_as_asked: set[int] = field(default_factory=set)
    restorable: set[int] = field(default_factory=set)  # Skipped lines that --keep-line would count.
    sources: list[tuple[str, Rows]] = field(default_factory=list)  # Each text or table, under its unit.
    columns: dict[int, tuple[str, str]] = field(default_factory=dict)  # From 1: the title, and its use.
    _warnings: list[str] = field(default_factory=list)
    _counts: Counter[str] = field(default_factory=Counter)

    def at(self, place: Place) -> str:
        return place if isinstance(place, str) else f"{self.unit} {place}"

    def error(self, message: str, place: Place = "") -> SheetError:
        return SheetError(f"{', '.join(filter(None, (self.name, self.at(place))))}: {message}")

    def warn(self, kind: str, place: Place, message: str) -> None:
        """`kind` is a plural noun, as in '80 more repeated names are not listed.'"""
        message = f"{self.at(place)}: {message}" if place else message
        if message not in self._warnings:  # One row of a form may hold several rounds.
            self._counts[kind] += 1
            if self._counts[kind] <= _WARNINGS_OF_A_KIND:
                self._warnings.append(message)

    def warn_each(
        self, kind: str, rows: Sequence[int] | Ints, word: Callable[[int], tuple[Place, str]]
    ) -> None:
        """One warning for each row, worded only if it will be listed."""
        for row in rows[:_WARNINGS_OF_A_KIND]:
            self.warn(kind, *word(int(row)))
        self._counts[kind] += max(len(rows) - _WARNINGS_OF_A_KIND, 0)

    def skip(self, place: Place, text: str, reason: str, remedy: str | None = None) -> None:
        """Give a `remedy`, even an empty one, if the text may be a player's: then it is a warning too."""
        self.skipped.append(Skipped(self.at(place), text[:200], reason))
        if remedy is not None:
            said = "was not understood" if reason == "not understood" else f"was read as {reason}"
            self.warn("skipped lines", place, f"{quoted(text)} {said}, and was skipped. {remedy}".rstrip())

    def skip_as_asked(self, line: int, text: str) -> None:
        self.skipped_as_asked.add(line)
        self.skip(line, text, "as you asked")

    def saw(self, rows: Rows) -> None:
        """Pass a generator: only a host who asks to see the lines has them made."""
        self.sources.append((self.unit, rows))

    @property
    def warnings(self) -> tuple[str, ...]:
        unlisted = [
            f"{count - _WARNINGS_OF_A_KIND:,} more {kind} are not listed."
            for kind, count in self._counts.items()
            if count > _WARNINGS_OF_A_KIND
        ]
        return (*self._warnings, *unlisted)
