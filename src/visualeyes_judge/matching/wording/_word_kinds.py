"""Kinds of word that say little by themselves, or that turn an answer into another."""

from functools import lru_cache

from visualeyes_judge.matching.wording._grammar import verb_forms
from visualeyes_judge.text import MAX_ANSWER_LENGTH, base_words, clean


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATIONS = _words("not no never without non cant cannot wont dont doesnt didnt isnt wasnt couldnt nothing")
PARTICLES = _words("up down in out on off over under away back early late before after")
SMALL_WORDS = NEGATIONS | _words(
    "a an the of to for in on at by with from about into up out and or as that this when because while "
    "i me my you your he him she her it we they them their ones im youre hes theyre each other "
    "is are was were be been being do have get some something someone thing stuff "
    "too very so much many lot lots"
)
# A name that adds one of these is a sequel, or an heir.
NUMBERS = _words(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand "
    "million billion first second third fourth fifth sixth seventh eighth ninth tenth junior jr senior sr"
)
_PROMPT_WORDS = _words("name people person might would often reason thing way kind type famous popular")


def category_words(category: str | None) -> tuple[str, ...]:
    """What a category is about, in the form of a wording key's words: "beach" and "take" for the beach."""
    return _category_words(category[:MAX_ANSWER_LENGTH]) if category else ()


@lru_cache(maxsize=64)
def _category_words(category: str) -> tuple[str, ...]:
    words = base_words(clean([category])[0].split())
    verbs = verb_forms(words) if words else {}
    words += [verbs[word].verb for word in words if word in verbs]
    return tuple(sorted({*words} - SMALL_WORDS - _PROMPT_WORDS))
