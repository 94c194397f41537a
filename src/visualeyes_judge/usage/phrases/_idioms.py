"""Give all the forms of an idiom one key, as people change its pronouns and its verbs.

The key is made in three steps, from the listed idiom and from a player's text alike:

    "she was pulling his leg"
    "pulling his leg"          a subject, "to" or "don't" in front is dropped
    "pulling the leg"          every pronoun becomes "the"
    "pull the leg"             every verb takes its plain form

"Pull my leg" has the same key. Other words still count: "break my leg" is not "break a leg".
"""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from visualeyes_judge import text
from visualeyes_judge.lexicon import meanings
from visualeyes_judge.lexicon.grammar import (
    BE,
    FUNCTION_WORDS,
    OBJECTS,
    POSSESSIVES,
    REFLEXIVES,
    SOMEONE,
    SUBJECTS,
)

SHORTEST_IDIOM = 3  # words. Two words change only if the first is a verb: "fishing tank" is no fish tank
_SHORTEST_PART = 4  # words. Fewer are often a plain description

_SUBJECT = "(?:i|you|he|she|it|we|they)(?: (?:am|is|are|was|were))?|im|youre|hes|shes|its|theyre"
# "its " in "its raining cats and dogs". Three words must be left, or "its a deal" would be any deal.
_LEAD_IN = re.compile(rf"^(?:to (?=\S+ \S)|(?:{_SUBJECT}|dont|do not) (?=\S+ \S+ \S))", re.MULTILINE)
_PRONOUNS = (SUBJECTS | OBJECTS | POSSESSIVES | SOMEONE | {"ones", "someones", "somebodys"}) - {"it"}
_ALIKE = dict.fromkeys(_PRONOUNS, "the") | dict.fromkeys([*REFLEXIVES, "oneself"], "oneself") | {"an": "a"}
# What the table of verb forms lacks. "Leaves" and "lives" have by then been taken for plurals.
_IRREGULAR = dict.fromkeys([*BE - {"be"}, "being"], "be")
_IRREGULAR |= {"has": "have", "does": "do", "doe": "do", "goes": "go", "leaf": "leave", "life": "live"}
# "cat out of the bag" in "let the cat out of the bag": a verb's object, and where it goes.
_OBJECT_AND_PLACE = re.compile(
    r"\S+ (?:the|an?|my|your) (\S+ (?:out of|off|on|in|at|by|to|from|with|over) (?:\S+ )+\S+)"
)


def plain_verbs(words: list[str]) -> dict[str, str]:
    """The plain form of those of some words that are forms of a verb: "spill" for "spilled"."""
    return {word: form.verb for word, form in meanings.verb_forms(words).items()} | _IRREGULAR


def _replace_words(lines: Sequence[str], replacements: dict[str, str]) -> list[str]:
    return [" ".join([replacements.get(word, word) for word in line.split(" ")]) for line in lines]


def idiom_keys(cleaned: Sequence[str]) -> list[str]:
    """The key of each clean phrase, with its spaces."""
    if not cleaned:
        return []
    bare = text.without_article(_LEAD_IN.sub("", "\n".join(cleaned)).split("\n"))
    bases = text.base_words(_replace_words(bare, _ALIKE))
    return _replace_words(bases, plain_verbs(list(set(" ".join(bases).split()))))


def may_be_idioms(cleaned: dict[int, str]) -> dict[int, str]:
    """By row, those of the phrases that could be another form of a listed one."""
    first_words = {row: phrase.partition(" ")[0] for row, phrase in cleaned.items() if " " in phrase}
    verbs = plain_verbs(list(set(first_words.values())))
    return {
        row: cleaned[row]
        for row, first in first_words.items()
        if first in verbs or cleaned[row].count(" ") + 1 >= SHORTEST_IDIOM
    }


def parts_of(saying: str) -> list[str]:
    """The long runs of a clean saying's words, which people say for the whole: "bird in the hand"."""
    words = saying.split()
    main = [place for place, word in enumerate(words) if word not in FUNCTION_WORDS]
    ends = [(first, last) for first, last in combinations(main, 2) if last - first + 1 >= _SHORTEST_PART]
    # A part may keep the small words before it: "all your eggs in one basket".
    starts = {place: before + 1 for before, place in pairwise([-1, *main])}
    return [" ".join(words[at : last + 1]) for first, last in ends for at in range(starts[first], first + 1)]


def without_verb(idiom: str) -> str | None:
    """The part of a clean idiom that is said by itself too, if it has one: "bull by the horns"."""
    found = _OBJECT_AND_PLACE.fullmatch(idiom)
    return found[1] if found else None
