"""Say in words why two answers may mean the same, and what speaks against it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

Pair = Mapping[str, float]  # one pair's features

_OTHER_WORDS = "they may say the same in other words"
_CLEAR = 0.3  # the strength from which a tie is worth telling the table


class Explanation(NamedTuple):
    reason: str
    evidence: tuple[str, ...]

    @property
    def vague(self) -> bool:
        return self.reason == _OTHER_WORDS


def _tied(*ties: str) -> Callable[[Pair], bool]:
    return lambda pair: any(
        pair[f"{where}: {tie}"] >= _CLEAR for tie in ties for where in ("whole", "extra words")
    )


# The first that holds is the reason, with its sentence of evidence.
_FOR: tuple[tuple[Callable[[Pair], object], str, str], ...] = (
    (
        lambda p: p["whole: same_name"],
        "they can be names for the same thing",
        "The judge's list of well-known names has both for one entry.",
    ),
    (
        lambda p: p["initials"],
        "one can be the initials of the other",
        "The letters of one are the first letters of the other's words.",
    ),
    (
        lambda p: p["same main words"],
        "they have the same main words",
        "They differ only in small words or in word order.",
    ),
    (
        lambda p: p["contained"] and p["only the category is added"],
        "one only adds words from the category",
        "The category already says what the longer answer adds.",
    ),
    (
        lambda p: p["contained"] and p["shared words: name"] > 0.5,
        "one can be a longer name for the other",
        "One name is part of the other.",
    ),
    (
        lambda p: p["contained"],
        "one may be a fuller way to say the other",
        "The longer answer has every main word of the shorter.",
    ),
    (
        _tied("nickname"),
        "one can be a nickname for the other",
        "One first name is a usual nickname for the other.",
    ),
    (
        lambda p: p["extra words: initial"],
        "one can be a short form of the other",
        "One has an initial where the other has the whole word.",
    ),
    (
        lambda p: _tied("synonym", "listed_synonym")(p) or p["the rest is a synonym"],
        "they can mean the same thing",
        "The words that differ are listed as synonyms.",
    ),
    (
        _tied("family"),
        "they use words of one family",
        "The dictionary derives one word from the other, or lists them as close.",
    ),
    (
        _tied("misspelled"),
        "one may be a typo of the other",
        "One has a word that the judge does not know, spelled much like the other's.",
    ),
    (
        _tied("same_stem", "same_ending"),
        "one can be another form of the other",
        "One word starts or ends as the other does.",
    ),
    (_tied("kind_of"), "one is a kind of the other", "The dictionary lists one as a kind of the other."),
    (lambda p: p["weight shared"], _OTHER_WORDS, "They share a main word, and the rest is close in meaning."),
    (lambda p: True, _OTHER_WORDS, "Their words are used in much the same way."),
)

_AGAINST: tuple[tuple[Callable[[Pair], object], str], ...] = (
    (lambda p: p["one is negated"], "Only one of them is a negative."),
    (_tied("opposite"), "The dictionary lists two of their words as opposites."),
    (lambda p: p["other numbers"] or p["one adds a number"], "They differ in a number."),
    (
        lambda p: p["other answers hold the shorter"],
        "The shorter one also fits another answer in this round.",
    ),
    (
        lambda p: p["shorter is a full name"] and p["longer is a full name"] and not p["whole: same_name"],
        "Each is a well-known name in its own right.",
    ),
    (
        lambda p: _tied("sibling")(p) and not _tied("synonym", "listed_synonym")(p),
        "They may be two different things of one kind.",
    ),
)


def explain(pair: Pair) -> Explanation:
    reason, evidence = next((reason, evidence) for holds, reason, evidence in _FOR if holds(pair))
    return Explanation(reason, (evidence, *(sentence for holds, sentence in _AGAINST if holds(pair))))
