"""Write contractions and abbreviations one way, where they can only mean one thing.

    "do not stop"  ->  "dont stop"
    "ft worth"     ->  "fort worth"
    "6 ft"         ->  "6 foot"

The words are in `lexicon/lists/`, in contractions.txt and abbreviations.txt. An abbreviation that could
mean several things is left alone here, and `matching.typos` asks about it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon.measures import units

_WORD_FOLLOWS = " ..."
# What must stand before and after an abbreviation, for each place that the list can name.
_PLACES = {
    "counted": (r"(?:(?<=[0-9] )|(?<=half ))", r"\b"),  # 5 kph. It comes first, for "6 ft tall"
    "numbered": (r"\b", r"(?= [0-9])"),  # vol 2
    "first": (r"^", r"(?= )"),  # ft worth
    "before": (r"\b", r"(?= )"),  # sgt pepper
    "last": (r"(?<= )", r"$"),  # abbey rd
}
_INCHES = re.compile(r"^([0-9].*(?<=[0-9])|half) in$", re.MULTILINE)  # "8 in", but not "2 in 1"


class Replacements:
    """Replaces whole words, or runs of them, where they stand between two patterns."""

    def __init__(self, table: Mapping[str, str], before: str, after: str) -> None:
        self.words = {word for form in table for word in form.split()[-1:]}  # one is in any match
        self._table = table
        longest_first = "|".join(sorted(table, key=len, reverse=True))
        self._pattern = f"(?m){before}(?:{longest_first}){after}"

    def __call__(self, lines: str) -> str:
        return re.sub(self._pattern, lambda match: self._table[match[0]], lines)


def _replace_all(rules: Iterable[Replacements], lines: str) -> str:
    words = set(lines.split())
    for rule in rules:
        if not rule.words.isdisjoint(words):
            lines = rule(lines)
    return lines


@cache
def _contractions() -> list[Replacements]:
    forms = {form: usual for usual, *others in lexicon.list_rows("contractions") for form in others}
    anywhere = {form: usual for form, usual in forms.items() if not form.endswith(_WORD_FOLLOWS)}
    before_a_word = {form.removesuffix(_WORD_FOLLOWS): forms[form] for form in forms.keys() - anywhere}
    return [Replacements(anywhere, r"\b", r"\b"), Replacements(before_a_word, r"\b", r"(?= )")]


@cache
def _abbreviations() -> list[Replacements]:
    by_place: defaultdict[str, dict[str, str]] = defaultdict(dict)
    meanings = Counter(short for short, _ in units())
    for short, long in units():
        # A single letter is too often something else: 5G, 3D.
        if meanings[short] == 1 and len(short) > 1 and short != "in":
            by_place["counted"][short] = long
    for long, short, place in lexicon.list_rows("abbreviations"):
        for each in ("before", "last") if place == "inside" else (place,):
            by_place[each][short] = long
    by_place["counted"] |= {short + "s": long for short, long in by_place["counted"].items()}  # 2 hrs
    return [Replacements(by_place[place], *patterns) for place, patterns in _PLACES.items()]


def contraction_words() -> set[str]:
    return {word for rule in _contractions() for word in rule.words}


def abbreviation_words() -> set[str]:
    return {"half", *(word for rule in _abbreviations() for word in rule.words)}


def contract(lines: str) -> str:
    return _replace_all(_contractions(), lines)


def expand_abbreviations(lines: str) -> str:
    """The lines must have their numbers in digits."""
    return _INCHES.sub(r"\1 inch", _replace_all(_abbreviations(), lines))
