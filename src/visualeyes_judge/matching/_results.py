"""What the judge says of two answers, and of a list of them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NoReturn

from visualeyes_judge._display import Result, counted, html_table, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Ints
from visualeyes_judge.matching._differences import differences, why_apart
from visualeyes_judge.matching._groups import Groups

_SHOWN = 20


class Verdict(StrEnum):
    """Whether two answers are the same. `ask` is for what a table would argue about."""

    SAME = "same"
    ASK = "ask"
    DIFFERENT = "different"


@dataclass(frozen=True, slots=True)
class Comparison(Result):
    """The verdict on two answers, and why. `ask` has a likelihood and a suggestion, as a `Question` does."""

    a: str
    b: str
    verdict: Verdict
    reason: str
    likelihood: float | None = None
    suggestion: bool | None = None

    def __bool__(self) -> NoReturn:
        raise InputError('A comparison has three outcomes and no truth value. Test `.verdict == "same"`.')

    def __str__(self) -> str:
        return f"{quoted(self.a)} and {quoted(self.b)}: {self.verdict} ({self.reason})"


def comparison(a: str, b: str, groups: Groups) -> Comparison:
    """Read the verdict off a lobby of these two."""
    first, second = groups.ids.tolist()
    if min(first, second) < 0:
        return Comparison(a, b, Verdict.DIFFERENT, "a blank matches nothing")
    if first == second:
        return Comparison(a, b, Verdict.SAME, ", ".join(differences(groups, [(0, 1)])[0]) or "written alike")
    for doubt in groups.doubts():
        reason = groups.near.explain(doubt.ranks).reason
        return Comparison(a, b, Verdict.ASK, reason, doubt.likelihood, doubt.suggested)
    return Comparison(a, b, Verdict.DIFFERENT, why_apart(groups, 0, 1))


class Grouping(Result):
    """Which answers are the same. Groups are numbered from 0, the most written first."""

    ids: Ints
    """Each answer's group, or -1 for a blank or an answer over the length limit."""
    sizes: Ints
    """How many times each group was written."""

    def __init__(self, ids: Ints, groups: Groups) -> None:
        self.ids, self.sizes = ids, groups.sizes
        self._groups = groups

    @property
    def labels(self) -> list[str]:
        """Each group's best spelling."""
        return self._groups.labels

    def to_dict(self) -> dict[str, Any]:
        return {"ids": self.ids.tolist(), "labels": list(self.labels), "sizes": self.sizes.tolist()}

    def _rows(self) -> list[tuple[int, str, int]]:
        return list(zip(range(_SHOWN), self.labels, self.sizes.tolist(), strict=False))

    def __repr__(self) -> str:
        return f"<Grouping of {counted(len(self.ids), 'answer')} in {counted(len(self.sizes), 'group')}>"

    def __str__(self) -> str:
        lines = [f"{group}: {printable(label)} ({size:,})" for group, label, size in self._rows()]
        return "\n".join(lines + ["..."] * (len(self.sizes) > _SHOWN))

    def _repr_html_(self) -> str:
        return html_table(("Group", "Label", "Written"), self._rows())
