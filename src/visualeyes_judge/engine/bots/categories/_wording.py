"""Read a category: what kind of answer it asks for, and what about.

Name something you'd find in a shed    thing     shed
Things people do at a wedding          action    wedding
Why were you late?                     reason    late
Animals that lay eggs                  animal    lay, egg
"""

from itertools import takewhile
from typing import NamedTuple

import numpy as np

from visualeyes_judge import text
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import grammar, meanings

THING, ACTION = "thing", "action"


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


# How a card asks, and matters of taste, on which any answer of the kind will do.
_OPENING = _words(
    "name list give tell me some a an the any different kind kinds type types sort sorts variety varieties "
    "example examples style styles piece pieces of our my your favorite favourite popular common well known "
    "best top famous classic typical good great overrated underrated everyday worst weird weirdest strange "
    "nicest coolest greatest least most"
)
_ASKS = {
    word: ask
    for ask, words in {
        THING: "thing things something stuff item items object objects anything",
        ACTION: "activity activities",
        "reason": "why reason reasons excuse excuses",
        "place": "where somewhere place places",
        "person": "who whos whose someone somebody people person",
        "time": "when occasion occasions",
        "way": "how way ways",
        "gift": "present presents",
        "movie": "film films",
        "job": "profession professions occupation occupations career careers",
        "animal": "creature creatures",
        "food": "dish dishes meal meals",
        "clothes": "clothing garment garments",
        "supply": "product products equipment gear",
        "brand": "company companies manufacturer manufacturers",
    }.items()
    for word in words.split()
}
# These may only describe the kind that follows: "Film directors".
_ALSO_DESCRIBE = _words("film dish meal company career activity")
# What is done with anything of a kind.
_GOES_WITHOUT_SAYING = {
    "food": _words("eat eaten order serve served"),
    "drink": _words("drink order serve served"),
    "clothes": _words("wear wears worn"),
    "sport": _words("play played"),
    "game": _words("play played"),
    "job": _words("work"),
    "place": _words("visit"),
}
_OF_TASTE = _words(
    "like liked love loved hate hated enjoy dislike want wish know try visit kid child family adult good best"
)
_DOING = _words("do does doing")
_SAYING = _words("say says said shout yell")
_NOT = (grammar.NEGATIONS | _words("shouldnt wouldnt")) - {"nothing"}
_SMALL = grammar.FUNCTION_WORDS | grammar.PARTICLES | _words("can youd youll whats u inside")
_IDLE = (_SMALL - grammar.PARTICLES) | _words(
    "people person thing things find found see seen often usually commonly typically might may get got "
    "lot lots associated associate typical common likely go goes going live lives used use uses "
    "make makes"
)
# Words that one card has where another has the second.
_USUAL = dict(
    pair.split(":")
    for pair in [
        "bring:take",
        "kept:keep",
        "pack:take",
        "kid:child",
        "mum:mom",
        "mother:mom",
        "father:dad",
        "store:shop",
        "film:movie",
        "won:win",
        "european:europe",
        "african:africa",
        "asian:asia",
        "household:house",
    ]
)
# These end the name of the kind, as a small word does: "Animals found in Africa".
_AFTER_THE_KIND = _words(
    "people found made used seen played eaten worn served kept sold named starting beginning ending set "
    "kids children everyone"
)


class Wording(NamedTuple):
    """`about` has base forms. `plain` is the category without its opening, for the encoder."""

    ask: str
    about: list[str]
    plain: str

    @property
    def key(self) -> str:
        """The same for "Zoo animals" and "An animal at the zoo"."""
        return " ".join([self.ask, *sorted(self.about)])


def read(category: str) -> Wording:
    words = text.clean([category])[0].split()
    while len(words) > 1 and words[0] in _OPENING:
        del words[0]
    if not words:
        return Wording("", [], "")
    ask, rest = _ask_and_rest(words)
    # "Do" after the subject is the verb. Straight after "what" it only makes the question.
    if ask == THING and _DOING.intersection(rest[1:]):
        ask = ACTION
    elif ask == THING and _SAYING.intersection(rest):
        ask, rest = "phrase", [word for word in rest if word not in _SAYING]
    elif ask == THING and "eat" in rest:
        ask = "food"
    elif ask == THING and "wear" in rest:
        ask = "clothes"
    rest = [word for word in rest if word not in _GOES_WITHOUT_SAYING.get(ask, ())]
    about = [
        "not" if word in _NOT else word
        for word in rest
        if word in _NOT or word not in _IDLE or word in ("before", "after")
    ]
    if not about and ask in (THING, ACTION):  # "Things you can see through" has only small words.
        about = [word for word in rest if word not in grammar.SUBJECTS] or words
    usual = dict.fromkeys(_USUAL.get(stem, stem) for stem in stems(about))
    return Wording(ask, list(usual), " ".join(words))


def bare_kind(wording: Wording) -> Wording | None:
    """The kind alone, if the rest is only whom it is for or who likes it: "Board games for families"."""
    words = wording.plain.split()
    kind = list(takewhile(lambda word: word not in _SMALL | _AFTER_THE_KIND, words))
    rest = words[len(kind) :]
    if not kind or not rest or wording.ask in (THING, ACTION):
        return None
    is_taste = _OF_TASTE.issuperset(stems([word for word in rest if word not in _IDLE]))
    return read(" ".join(kind)) if is_taste or rest[0] == "for" else None


def stems(words: list[str]) -> list[str]:
    """Singular, in American spelling, and a verb without its ending."""
    bases = [base or word for base, word in zip(text.base_words(words), words, strict=True)] if words else []
    verbs = meanings.verb_forms(bases) if bases else {}
    return [verbs[base].verb if base in verbs and not verbs[base].own_meaning else base for base in bases]


def _ask_and_rest(words: list[str]) -> tuple[str, list[str]]:
    if words[0] in _ASKS and words[0] not in _ALSO_DESCRIBE:
        return _ASKS[words[0]], words[1:]
    if words[0] in ("what", "whats", "which"):
        if len(words) == 1 or words[1] in _SMALL or words[0] == "whats" or _is_verb(words[1]):
            return THING, words[1:]
        words = words[1:]
    kind = [words[0], *takewhile(lambda word: word not in _SMALL | _AFTER_THE_KIND, words[1:])]
    head = kind[-1]
    return _ASKS.get(head) or text.base_words([head])[0] or head, kind[:-1] + words[len(kind) :]


def _is_verb(word: str) -> bool:
    shares = meanings.shares(meanings.meaning_rows(Strings.of(stems([word])).hashes()))[0]
    return bool(np.argmax(shares[:3]) == meanings.Share.VERB)
