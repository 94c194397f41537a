"""List one round's groups for --review, and read the edits that the host types.

    1. Alien (3): Alien x2, Aliens x1
    2. Jaws (Ann)
    An edit: part Aliens

A group keeps its number while the host works on the round, and a new one gets the next.
"""

from collections.abc import Callable

from visualeyes_judge._errors import InputError
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import AnswerGroup, Outcome
from visualeyes_judge.sheets import SheetResult
from visualeyes_judge.sheets.reports.sentences import headline, round_title

_LISTED = 60  # Groups, and spellings of one. A host will not read through more unless they ask.
_HELP = {
    "a = b": "joins two groups. Give each by its number or by any of its spellings",
    "part a": "takes a spelling out of its group",
    "void a": "lets a group score nothing and match nobody, and 'restore a' lets it count",
    "widen": "makes the last edit hold for every category, and not just this one",
    "undo": "takes back the last edit",
    "list": "shows every group again",
}
_MARKS = {Outcome.REJECTED: ", void", Outcome.BLANK: ", a blank"}


class Listing:
    def __init__(self, result: SheetResult, number: int, say: Callable[..., None]) -> None:
        self._number, self._say = number, say
        self._numbers: dict[str, int] = {}  # by label
        self._take(result)

    def show(self, most: int | None = _LISTED) -> None:
        self._say("")
        self._say(round_title(self._number, self._round), style="bold")
        for line in self._lines[:most]:
            self._say(line, 2)
        if more := len(self._lines[most:]) if most else 0:
            self._say(f"And {more:,} more. Give them by their words, or type list.", 2)

    def update(self, result: SheetResult) -> None:
        """Show the groups that have changed, and who leads now."""
        before = set(self._lines)
        self._take(result)
        for line in (line for line in self._lines if line not in before):
            self._say(line, 2, "green")
        self._say(headline(result), 2, "dim")

    def obey(self, typed: str) -> Rulings | None:
        """The rulings after this edit, or None if it was only a request to see something."""
        verb, _, answer = typed.partition(" ")
        round_ = self._round
        edits = {"part": round_.take_out, "void": round_.void, "restore": round_.restore}
        sides = typed.split(" = " if " = " in typed else "=")
        if typed.lower() in ("l", "list"):
            self.show(None)
            return None
        if typed.lower() in ("?", "h", "help"):
            for example, meaning in _HELP.items():
                self._say(f"{example}: {meaning}.", 2)
            return None
        if verb.lower() in edits and answer and (len(sides) == 1 or self._is_written(answer)):
            return edits[verb.lower()](self._answer(answer))
        if len(sides) > 1:
            return round_.join(list(map(self._answer, sides)))
        raise InputError("Put one = between two answers, such as couch = sofa, or start with part or void.")

    def _is_written(self, text: str) -> bool:
        return any(own.text.casefold() == text.casefold() for g in self._groups for own in g.spellings)

    def _answer(self, typed: str) -> str:
        typed, labels = typed.strip(), {str(number): label for label, number in self._numbers.items()}
        if typed in labels and self._is_written(typed) and labels[typed] != typed:
            raise InputError(
                f"{typed} is also an answer. Type '{typed}' for that, or #{typed} for the group."
            )
        if self._is_written(typed):
            return typed
        return labels.get(typed.removeprefix("#"), typed.strip("'\""))

    def _take(self, result: SheetResult) -> None:
        self._round = result.rounds[self._number - 1]
        self._names, self._groups = list(result.totals), self._round.answer_groups
        self._lines = list(map(self._line, self._groups))

    def _line(self, group: AnswerGroup) -> str:
        number = self._numbers.setdefault(group.label, len(self._numbers) + 1)
        who = f"{group.players:,}" if group.players > 1 else self._names[group.spellings[0].seats[0]]
        marks = _MARKS.get(group.outcome, "") + " as suggested" * bool(group.suggestion)
        spellings = [
            f"{own.text} x{len(own.seats):,}" + " (suggested)" * (own.part > 0) for own in group.spellings
        ]
        listed = (
            f": {', '.join(spellings[:_LISTED])}"
            if spellings[1:] or group.spellings[0].text != group.label
            else ""
        )
        return f"{number}. {group.label} ({who}{marks}){listed}"
