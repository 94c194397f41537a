"""The plain values that every layout is turned into: headings, breaks and players' entries."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import chain
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Ints
from visualeyes_judge.scoring import Game

Topic = Enum("Topic", "ROUND CATEGORY GAME PICTURES")


class Heading(NamedTuple):
    """'Round 2: Fruit' has the topic ROUND, the value 'Fruit' and the number '2'."""

    topic: Topic
    value: str
    place: str = ""
    number: str = ""
    sure: bool = True  # 'bonus round' and 'Theme: park' could be answers.


class Break(NamedTuple):
    """A gap, a rule or a title. A title that names no round is skipped, with a warning unless `quiet`."""

    place: str
    title: str = ""
    quiet: bool = False


class Entries(NamedTuple):
    """Names with answers, as columns, so that millions cost little. An entry is one mention of a name."""

    unit: str
    names: list[str]
    name_lines: Ints
    texts: list[str]
    owners: Ints  # For each text, its entry.
    lines: Ints  # For each text, its line.
    once_each: bool = True  # Whether a player has one entry a round, and not one for each answer.
    from_form: bool = False  # A player's later entry then replaces the earlier, however short it is.
    numbered_rounds: bool = False  # With one answer each, a player's second answer is for a second round.

    def between(self, start: int, end: int) -> "Entries":
        return self.only(np.arange(start, end), np.arange(*np.searchsorted(self.owners, (start, end))))

    def only(self, entries: Ints, rows: Ints) -> "Entries":
        """Some of the entries with some of their texts, both in rising order."""
        return self._replace(
            names=[self.names[entry] for entry in entries.tolist()],
            name_lines=self.name_lines[entries],
            texts=[self.texts[row] for row in rows.tolist()],
            owners=np.searchsorted(entries, self.owners[rows]),
            lines=self.lines[rows],
        )


Part = Heading | Break | Entries


def entries_of(unit: str, names: list[str], lines: Sequence[int] | Ints, lists: list[list[str]]) -> Entries:
    name_lines = np.asarray(lines, np.int64)
    owners = np.repeat(np.arange(len(lists)), np.fromiter(map(len, lists), np.int64, len(lists)))
    return Entries(unit, names, name_lines, list(chain.from_iterable(lists)), owners, name_lines[owners])


def joined(parts: list[Entries]) -> Entries:
    if len(parts) == 1:
        return parts[0]
    _, names, name_lines, texts, owners, lines, *kinds = zip(*parts, strict=True)
    starts = np.cumsum([0, *map(len, names)])
    owners = tuple(map(np.add, owners, starts))
    name_line, owner, line = map(np.concatenate, (name_lines, owners, lines))
    return Entries(
        parts[0].unit, [*chain(*names)], name_line, [*chain(*texts)], owner, line, *map(all, kinds)
    )


NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
TALLY = r"[-+]?\d{1,3} ?(?:pts?|points?|blocks?)"  # '2 points'
TOPICS = {
    **dict.fromkeys(["round", "rnd", "rd"], Topic.ROUND),
    **dict.fromkeys(["category", "prompt", "question", "topic", "theme", "card"], Topic.CATEGORY),
    **dict.fromkeys(["game", "mode"], Topic.GAME),
    **dict.fromkeys(["pictures", "pics", "images", "dice", "roll", "rolled"], Topic.PICTURES),
}
_DECORATION = " \t#*_=~-–—"
_MARK = r"(?:\s*(?:[:：=–—]|-+>?(?=\s)))"
_ROUND = re.compile(
    rf"""(?ix)\[?(?:
        (?:round|rnd|rd|r[ou]nd[ae]|rodada|manche)\.?\s*(?:\#|no\.?)?\s*
            (\d{{1,4}}|(?:{"|".join(NUMBER_WORDS)}|[ivx]{{1,4}})\b)
            (?:\s*(?:of|/)\s*\d+)?                                                    # Round 2 of 5
        | ({"|".join(ORDINALS)}|\d+(?:st|nd|rd|th)|final|last|next|bonus)\ round(?=$|{_MARK})
        | (?:[rq]|question\ ?)(\d{{1,2}})(?=$|\.|{_MARK})                             # R2, Q2: Fruit
    )[*_\]]*(?:{_MARK}|[.,;)|])?(?P<value>.*)"""
)
# 'Category: Fruit', 'The dice rolled - dog, sun'
_KEYWORD = re.compile(rf"(?ia)(?:the )?({'|'.join(TOPICS)})(?: rolled| name)?(?: ?#?\d+)?[*_]*{_MARK}(.*)")
_GAMES = {
    Game.EYE_TO_EYE: re.compile(r"\beye[\W_]*(?:to|2)[\W_]*eye\b|\be2e\b"),
    Game.VISUALEYES: re.compile(r"\bvisual[\W_]*eyes\b|\b(?:slow|fast)[\W_]*play\b"),
}
FAST_PLAY = re.compile(r"(?i)\bfast[\W_]*play\b")
_PLAY = re.compile(r"(?i)(?:visual ?eyes\W+)?fast[\W_]*play\b[^,]*")
_LONGEST = 1000  # Room for a roll of eighteen pictures. A longer line is not worth searching.


def read_heading(text: str) -> Heading | None:
    """'Round 2: Fruit', '## Round two', 'Category - Fruit', 'Game: Eye to Eye' or 'Dice: dog, sun'."""
    text = " ".join(text.replace("\t", ": ", 1).split()).strip(_DECORATION) if len(text) < _LONGEST else ""
    if found := _ROUND.fullmatch(text):
        number, value = (found[1] or found[2] or found[3]).lower(), _bare(found["value"])
        return Heading(Topic.ROUND, value, number=number, sure=number.isdecimal() or bool(value))
    if found := _KEYWORD.fullmatch(text):
        word, value = found[1].lower(), _bare(found[2])
        sure = word in ("category", "pictures", "dice") or bool(named_game(value))
        return Heading(TOPICS[word], value, sure=sure)
    return Heading(Topic.GAME, text) if _PLAY.fullmatch(text) else None


def read_headings(texts: Iterable[str]) -> list[Heading | None]:
    """Each text's heading. 'R2' may be a player, so that short form counts only in a file with an 'R1'."""
    pairs = [(read_heading(text), re.match(r"(?i)\W*[rq](\d+)", text)) for text in texts]
    counted = any(heading and short and short[1] == "1" for heading, short in pairs)
    return [heading if counted or not short else None for heading, short in pairs]


def named_game(text: str) -> Game | None:
    """The game that a title names, if it names just one."""
    folded = unicodedata.normalize("NFKC", text[:_LONGEST]).casefold()
    games = [game for game, pattern in _GAMES.items() if pattern.search(folded)]
    return games[0] if len(games) == 1 else None


def _bare(value: str) -> str:
    value = value.strip(_DECORATION + ":,;")
    return value[1:-1].strip() if value[:1] + value[-1:] in ("()", "[]", '""', "“”") else value
