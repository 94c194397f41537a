"""An answer's key, and the steps that led to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from visualeyes_judge._display import Result, quoted
from visualeyes_judge._errors import AnswerTooLongError
from visualeyes_judge.columns import as_text
from visualeyes_judge.text._characters import as_lines, clean, cleaning
from visualeyes_judge.text._words import base_phrases, basing, without_article

MAX_ANSWER_LENGTH = 200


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


def one_answer(value: object, place: str = "The answer") -> str:
    """Check an answer that is given by itself."""
    text = as_text(value, place)
    if len(text) > MAX_ANSWER_LENGTH:
        raise AnswerTooLongError(
            f"{place} {quoted(text, 20)} has {len(text):,} characters. "
            f"Shorten it to {MAX_ANSWER_LENGTH} or fewer."
        )
    return text


def without_spaces(phrases: Sequence[str]) -> list[str]:
    return "\n".join(phrases).replace(" ", "").split("\n") if phrases else []


def keys(texts: Sequence[str]) -> list[str]:
    return without_spaces(base_phrases(clean(texts)))


class Trace:
    """Several answers as they stood after each step."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._places = {text: place for place, text in enumerate(texts)}
        stages = [("", as_lines(texts)), *cleaning(texts)]
        self._cleaned = without_article(stages[-1][1].split("\n"))
        stages += basing(stages[-1][1])
        stages.append(("spacing", stages[-1][1].replace(" ", "")))
        self._stages = [
            (name, lines.split("\n"))
            for (name, lines), before in zip(stages, [None, *stages], strict=False)
            if before is None or lines != before[1]
        ]

    def normalized(self, text: str) -> Normalized:
        steps: list[Step] = []
        current, tidy = text, text == " ".join(text.split())
        for name, rows in self._stages:
            if (after := rows[self._places[text]]) != current:
                name = name or "spacing"
                if steps and tidy and after.split() == current.split():
                    name = steps[-1].name  # it only closes the gaps that the last step left
                before = steps.pop().before if steps and steps[-1].name == name else current
                steps.append(Step(name, before, after))
                current = after
        return Normalized(text, current, tuple(steps))

    def differences(self, a: str, b: str) -> list[str]:
        """The names of the steps that bring two answers closer."""
        names: dict[str, None] = {}
        gaps = None
        for name, rows in self._stages:
            left, right = rows[self._places[a]], rows[self._places[b]]
            letters = Indel.distance(left.replace(" ", ""), right.replace(" ", ""))
            before, gaps = gaps, (letters, Indel.distance(left, right))
            if before and gaps < before:
                # The dictionary's own spacing of a phrase can bring its own plural: "arms race".
                names["plural" if name == "spacing" and letters < before[0] else name] = None
        # The dictionary may close up one of two answers that were typed with the same spaces.
        left, right = self._cleaned[self._places[a]], self._cleaned[self._places[b]]
        if left.count(" ") == right.count(" ") and (left == right or len(left) != len(right)):
            names.pop("spacing", None)
        if len(names) > 1:
            names.pop("case", None)  # nobody needs that pointed out
        return sorted(names, key=lambda name: name == "spacing")
