"""Drop the small words that do not change an answer: "the owl", "my keys", "to swim"."""

import re
from collections.abc import Sequence
from functools import cache

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.lexicon.grammar import POSSESSIVES

OPENERS = (*POSSESSIVES, "ones", "some", "to")

# "the owl", but not "a b c", "a minor" or "a and e".
_ARTICLE = re.compile(
    r"^(?:the|an?(?! [a-z]\b)(?! (?:plus|minus|sharp|major|minor|positive|negative)$)) (?!and |or )",
    re.MULTILINE,
)
_OPENER = re.compile(rf"^({'|'.join(OPENERS)}) (?!and |or )(?=(\S+)( \S+)?)", re.MULTILINE)  # my keys
_INNER_POSSESSIVE = re.compile(rf" ({'|'.join(POSSESSIVES)}) (?=(\S+)( \S+)?)")  # brush my teeth


@cache
def _fixed_possessives() -> frozenset[str]:
    return frozenset(phrase for row in lexicon.list_rows("fixed-possessives") for phrase in row)


def _carries_meaning(match: re.Match[str]) -> bool:
    """Whether the small word is part of a title or a set phrase: "her majesty", "our lady"."""
    small_word, word, next_word = match.groups("")
    forms = (word, word + next_word, f"{small_word} {word}")
    return small_word in POSSESSIVES and not _fixed_possessives().isdisjoint(forms)


def drop_articles(lines: str) -> str:
    return _ARTICLE.sub("", lines)


def without_article(phrases: Sequence[str]) -> list[str]:
    return drop_articles("\n".join(phrases)).split("\n") if phrases else []


def drop_openers(lines: str) -> str:
    """Drop a possessive, or the "to" before a verb, unless it starts a word: "my self", "to night"."""
    found = _OPENER.findall(lines)
    if not found:
        return lines
    starts_a_word = lexicon.is_real(lexicon.lookup([opener + word for opener, word, _ in found]))
    verbs = lexicon.has(lexicon.lookup([word for _, word, _ in found]), Trait.VERB)
    drop = iter((~starts_a_word & (verbs | [opener != "to" for opener, _, _ in found])).tolist())
    return _OPENER.sub(lambda match: "" if next(drop) and not _carries_meaning(match) else match[0], lines)


def level_possessives(lines: str) -> str:
    """Inside a phrase a possessive is as good as "the": "brush my teeth", "brush your teeth"."""
    return _INNER_POSSESSIVE.sub(lambda match: match[0] if _carries_meaning(match) else " the ", lines)
