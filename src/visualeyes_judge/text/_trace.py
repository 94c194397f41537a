"""Replay the steps from text to key, to show them, or to say how two answers differ.

For "Rock Stars" and "rockstar" the steps that bring the two closer are case, plural and spacing.
Players are told "plural, spacing".
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from visualeyes_judge._display import Result, quoted
from visualeyes_judge.text._base_forms import base_stages
from visualeyes_judge.text._characters import cleaning_stages
from visualeyes_judge.text._key import without_spaces
from visualeyes_judge.text._lines import as_lines
from visualeyes_judge.text._small_words import without_article


@dataclass(frozen=True, slots=True)
class Step(Result):
    """One change made to an answer: what it was about, and the text before and after."""

    name: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.name}: {quoted(self.before)} -> {quoted(self.after)}"


@dataclass(frozen=True, slots=True)
class Normalized(Result):
    """An answer's key, "" for a blank, and each change that was made to reach it."""

    text: str
    key: str
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return "\n  ".join([f"{quoted(self.text)} has the key {quoted(self.key)}", *map(str, self.steps)])


class Trace:
    """Several answers as they stood after each step."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._places = {text: place for place, text in enumerate(texts)}
        stages = [("spacing", as_lines(texts)), *cleaning_stages(texts)]
        clean_lines = stages[-1][1]
        stages += base_stages(clean_lines)
        base_lines = stages[-1][1]
        stages.append(("spacing", "\n".join(without_spaces([base_lines]))))
        self._cleaned = without_article(clean_lines.split("\n"))
        self._stages: list[tuple[str, list[str]]] = []
        previous = None
        for name, lines in stages:
            if lines != previous:
                self._stages.append((name, lines.split("\n")))
            previous = lines

    def normalized(self, text: str) -> Normalized:
        steps: list[Step] = []
        current, tidy = text, text == " ".join(text.split())
        for name, rows in self._stages:
            if (after := rows[self._places[text]]) != current:
                if steps and tidy and after.split() == current.split():
                    name = steps[-1].name  # it only closes the gaps that the last step left
                before = steps.pop().before if steps and steps[-1].name == name else current
                steps.append(Step(name, before, after))
                current = after
        return Normalized(text, current, tuple(steps))

    def differences(self, a: str, b: str) -> list[str]:
        """The names of the steps that bring two answers closer."""
        names: dict[str, None] = {}
        previous = None
        for name, rows in self._stages:
            left, right = rows[self._places[a]], rows[self._places[b]]
            in_letters = Indel.distance(left.replace(" ", ""), right.replace(" ", ""))
            distance = in_letters, Indel.distance(left, right)  # spaces only break a tie
            if previous and distance < previous:
                # The dictionary's own spacing of a phrase can bring its own plural: "arms race".
                names["plural" if name == "spacing" and in_letters < previous[0] else name] = None
            previous = distance
        # The dictionary may close up one of two answers that were typed with the same spaces.
        left, right = self._cleaned[self._places[a]], self._cleaned[self._places[b]]
        if left.count(" ") == right.count(" ") and (left == right or len(left) != len(right)):
            names.pop("spacing", None)
        if len(names) > 1:
            names.pop("case", None)  # nobody needs that pointed out
        return sorted(names, key=lambda name: name == "spacing")
