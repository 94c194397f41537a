"""The table of features: all that can be said of a pair of answers, and how a player is told.

A feature is a number, mostly 1 or 0. The model weighs it, unless the surveys have too few examples of
it. Then it has a fixed `floor` for the pair's likelihood instead, or a fixed `ceiling`.

The order matters. Of the features that a pair has, the first with a reason gives the question's reason.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

EVEN = 0.5  # the judge suggests yes from this likelihood, on a pair or on a phrase
UNDER_EVEN = 0.45  # the most that a pair can have if it is not suggested
_CLEAR = 0.3  # the strength from which a feature is worth telling the table


class Level(IntEnum):
    """A game admits the features up to one level."""

    FORM = 1  # March 17, 17 March
    WORDING = 2  # swim, swimming
    DICTIONARY = 3  # couch, sofa
    MEANING = 4  # traffic, stuck in traffic. This loads the encoder


@dataclass(frozen=True, eq=False)
class Feature:
    name: str
    level: Level = Level.MEANING
    reason: str = ""
    evidence: str = ""  # a sentence that backs the reason. With no reason, it speaks against the pair
    floor: float = 0.0  # times the feature's strength
    ceiling: float = 1.0  # a floor outranks it


ALL: list[Feature] = []


def _add(
    name: str, level: Level, reason: str = "", evidence: str = "", floor: float = 0.0, ceiling: float = 1.0
) -> Feature:
    ALL.append(Feature(name, level, reason, evidence, floor, ceiling))
    return ALL[-1]


FORM, WORDING, DICTIONARY, MEANING = Level
_SAME_THING, _FULLER = "they can mean the same thing", "one may be a fuller way to say the other"
_SHORT_FORM, _LONGER_NAME = "one can be a short form of the other", "one can be a longer name for the other"
_NAME = "the other, which is a well-known name"

# Kinds with too few examples to fit.
VALUE = _add("value", FORM, "they are one number, date or time, written in two ways", floor=0.95)
LOOSE_VALUE = _add(
    "loose value", FORM, "they may be one number, date or time, written in two ways", floor=0.7
)
NAME_BY_EAR = _add("name by ear", FORM, f"one sounds just like {_NAME}", floor=0.9)
ABBREVIATION = _add("abbreviation", FORM, "one may abbreviate a word of the other", floor=0.85)
SYMBOL = _add("symbol", FORM, "one has a symbol in place of a letter", floor=0.85)
EMOJI = _add("emoji", FORM, "one is an emoji for the other", floor=0.85)
SLIP_IN_NAME = _add("slip in a name", FORM, f"one is a slip away from {_NAME}", floor=0.8)
REMARK = _add("remark", FORM, "one only adds a remark", floor=0.8)
ADDS_EMOJI = _add("adds an emoji", FORM, "one only adds an emoji or the like", floor=0.8)
RESPACED = _add("respaced", FORM, "they have the same letters, spaced differently", floor=0.7)
FIRST_NAME = _add("first name", FORM, "they are two spellings of one first name", floor=0.7)
PLURAL = _add("plural", FORM, "one may be the plural of the other, or have a meaning of its own", floor=0.45)
SAME_WORDING = _add("same wording", MEANING, "they are the same words in other grammar", floor=0.95)
LONE_SLIP = _add("lone slip", MEANING, "one may be a typo of the other, which many wrote", floor=0.6)
MENTION = _add("mention", MEANING, "one names the other, and adds a remark", floor=0.6)
BY_EAR = _add("by ear", MEANING, "one may be the other, spelled as it sounds", floor=0.7)
MISFIT = _add("misfit", MEANING, "they sound alike, and only one of them fits the round", floor=0.7)
NAME_REORDERED = _add("name reordered", MEANING, "they are one name in another order", floor=0.8)
NICKNAME = _add("nickname", MEANING, "one can be a nickname for the other", floor=0.75)
SURNAME = _add("surname", MEANING, _LONGER_NAME, "One is the other's surname.", floor=0.75)

# What speaks for a pair.
CONNECTOR = _add("connecting word", WORDING, "they differ only in a connecting word")
SWAPPED = _add("swapped", WORDING, "they name the same two things in another order")
SHORT_FORM = _add("short form", WORDING, _SHORT_FORM)
WORD_FORM = _add("word form", WORDING, "they are forms of one word")
SAME_NAME = _add(
    "same name",
    DICTIONARY,
    "they can be names for the same thing",
    "The judge's list of well-known names has both for one entry.",
)
INITIALS = _add("initials", MEANING, _SHORT_FORM, "One has initials where the other has whole words.")
SAME_WORDS = _add(
    "same main words",
    MEANING,
    "they have the same main words",
    "They differ only in small words or in order.",
)
ADDS_CATEGORY = _add(
    "adds only the category",
    MEANING,
    "one only adds words from the category",
    "The category already says what the longer answer adds.",
)
LONGER_NAME = _add("longer name", WORDING, _LONGER_NAME)
ADDS_WORDS = _add("adds words", MEANING, _FULLER, "The longer answer has every main word of the shorter.")
LISTED_SYNONYM = _add(
    "listed synonym", DICTIONARY, _SAME_THING, "The words that differ are listed as synonyms."
)
SYNONYM = _add("synonym", DICTIONARY, _SAME_THING, "The dictionary gives them one sense.")
COMPOUND = _add("compound", DICTIONARY, _FULLER)
TYPO = _add("typo", FORM, "one may be a typo of the other", floor=1.0)  # as strong as its own model says
GARBLED = _add("garbled", FORM, "one is no word that the judge knows, and is like the other", floor=0.2)
SLIP_IN_PHRASE = _add("slip", FORM, "one is a slip away from the other, which is a known phrase", floor=0.4)
MIXED_UP = _add("mixed up", FORM, "they are real words that are easily written for each other", floor=0.3)
SHARED_SENSE = _add(
    "shared sense", MEANING, _SAME_THING, "The dictionary gives the words that differ one sense."
)
FAMILY = _add("word family", MEANING, "they use words of one family")
KIND_OF = _add("kind of", DICTIONARY, "one is a kind of the other")
PART = _add("part", MEANING, _FULLER, "One is part of the other.")
BY_SPACY = _add("spaCy", DICTIONARY, "the language model finds them close in meaning", floor=0.3)
NEAREST = _add("nearest", MEANING, "few wrote one, and the other is the nearest popular answer", floor=0.05)

# What speaks against it.
CONTRADICTION = _add("contradiction", MEANING, ceiling=0.0)  # sleep, not sleep; buy a car, sell a car
LIST = _add("list", MEANING, ceiling=0.0)  # Karen, Kathy, Kim
OTHER_FIRST_NAME = _add(
    "other first name", MEANING, evidence="The category asks for names, and each is one.", ceiling=UNDER_EVEN
)
NARROWER = _add("narrower", MEANING, evidence="The longer one may be a thing of its own.", ceiling=UNDER_EVEN)
OTHER_NOUN = _add("other noun", MEANING, evidence="Each word names a thing of its own.", ceiling=UNDER_EVEN)
NEGATED = _add("one is negated", MEANING, evidence="Only one of them is a negative.")
OPPOSITE = _add("opposite", MEANING, evidence="The dictionary lists two of their words as opposites.")
OTHER_NUMBER = _add("other number", MEANING, evidence="They differ in a number.")
RIVAL = _add("rival", MEANING, evidence="The shorter one also fits another answer in this round.")
TWO_NAMES = _add("two names", MEANING, evidence="Each is a well-known name in its own right.")

# What the model weighs, and no player needs to be told.
ENCODED = _add("the encoder read both", MEANING)
CLOSENESS = _add("closeness by the encoder", MEANING)
CLOSE_IN_FORM = _add("highest floor", MEANING)
WORDS_SHARED = _add("words shared", MEANING)
SAME_START = _add("share of letters that start alike", MEANING)
SIBLINGS = _add("two of a kind", MEANING)
BROADER = _add("one is broader", MEANING)
SHORTER_IS_COMMON = _add("how common the shorter is", MEANING)
LONGER_IS_NAME = _add("the longer is a well-known name", MEANING)
LONGER_IS_ENTRY = _add("the longer is in the dictionary", MEANING)

FITTED = [feature for feature in ALL if not feature.floor and feature.ceiling == 1]


class Explanation(NamedTuple):
    reason: str
    evidence: tuple[str, ...]


def explain(strengths: Mapping[Feature, float]) -> Explanation:
    """Why a table might call one pair the same, and what speaks against it."""
    found = [f for f in ALL if strengths.get(f, 0) >= _CLEAR or (f.floor and strengths.get(f))]
    by_encoder = "they may say the same in other words", "People often give such answers for the same thing."
    reason, evidence = next(((f.reason, f.evidence) for f in found if f.reason), by_encoder)
    return Explanation(reason, tuple(filter(None, [evidence, *(f.evidence for f in found if not f.reason)])))
