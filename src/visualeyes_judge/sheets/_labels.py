"""The lines that are about a round and not by a player: its number, category, game and pictures."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from visualeyes_judge.scoring import Game

NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
# Patterns for the scores that a host writes down: the word, and '2 points'.
SUM = r"(?:final |running )?(?:totals?|scores?|points|blocks)"
TALLY = r"[-+]?\d{1,3} ?(?:pts?|points?|blocks?)"


class Topic(Enum):
    ROUND = auto()
    CATEGORY = auto()
    GAME = auto()
    PICTURES = auto()


class Label(NamedTuple):
    topic: Topic
    value: str


TOPICS = {
    **dict.fromkeys(["round", "rounds", "rnd", "rd"], Topic.ROUND),
    **dict.fromkeys(
        ["category", "categories", "prompt", "question", "topic", "theme", "card"], Topic.CATEGORY
    ),
    **dict.fromkeys(["game", "mode"], Topic.GAME),
    **dict.fromkeys(["pictures", "pics", "images", "dice", "roll", "rolled"], Topic.PICTURES),
}

_DECORATION = " \t#*_=~-–—"
_MARK = r"(?:\s*(?:[:：=–—]|-+>?(?=\s)|\t))"
_ROUND = re.compile(
    rf"""\[?(?:
        (?:round|rnd|rd)\.?\s*(?:\#|no\.?)?\s*(?:\d{{1,4}}|(?:{"|".join(NUMBER_WORDS)}|[ivx]{{1,4}})\b)
            (?:\s*(?:of|/)\s*\d+)?
        | (?:{"|".join(ORDINALS)}|\d+(?:st|nd|rd|th)|final|last|next|bonus)\ round(?=$|{_MARK})
        | [rq]\d{{1,2}}(?=\.?$|(?:\.|{_MARK})[^,;]*$)
    )[*_\]]*(?:{_MARK}|[.,;)|])?(?P<value>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_KEYWORD = re.compile(
    rf"(?:the )?(?P<word>{'|'.join(TOPICS)})(?: rolled| name)?(?: ?#?\d{{1,3}})?[*_]*{_MARK}(?P<value>.*)",
    re.IGNORECASE | re.ASCII,
)
_GAMES = {
    Game.EYE_TO_EYE: re.compile(r"\beye[\W_]*(?:to|2)[\W_]*eye\b|\be2e\b"),
    Game.VISUALEYES: re.compile(r"\bvisual[\W_]*eyes\b|\bslow[\W_]*play\b"),
}
_LONGEST = 1000


def read_label(text: str) -> Label | None:
    """'Round 2: Fruit', '## Round two', 'Category - Fruit', 'Game: Eye to Eye' or 'Dice: dog, sun'."""
    if len(text) > _LONGEST:
        return None
    text = " ".join(text.replace("\t", ": ", 1).split()).strip(_DECORATION)
    if found := _ROUND.fullmatch(text):
        value = _bare(found["value"])
        inner = _KEYWORD.fullmatch(value)
        if inner and TOPICS[inner["word"].lower()] is Topic.CATEGORY:
            value = _bare(inner["value"])
        return Label(Topic.ROUND, value)
    if found := _KEYWORD.fullmatch(text):
        return Label(TOPICS[found["word"].lower()], _bare(found["value"]))
    return None


def named_game(text: str) -> Game | None:
    """The game that a title names, if it names just one."""
    folded = unicodedata.normalize("NFKC", text[:_LONGEST]).casefold()
    games = [game for game, pattern in _GAMES.items() if pattern.search(folded)]
    return games[0] if len(games) == 1 else None


def _bare(value: str) -> str:
    value = value.strip(_DECORATION + ":,;")
    return value[1:-1].strip() if value[:1] + value[-1:] in ("()", "[]", '""', "“”") else value
