"""Decide which typed lines are names, which are answers, and which are neither.

The main question is settled once for the file: is a line such as 'Alien: Covenant' a player with an answer
beside their name, or a film in somebody's list? Then each line gets its kind, from the bottom up, because a
line of its own is a name only if answers stand under it:

    Friday night        OTHER     the line under it is a name
    Ann                 NAME      an answer with a bullet follows
    - Alien: Covenant   ANSWER    this file lists answers under the names
    Bo                  OTHER     no answers follow: a title, or a player who wrote nothing
"""

import re
from collections import defaultdict
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise

from visualeyes_judge.sheets._lists import size
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets._parts import Heading, Topic, named_game
from visualeyes_judge.sheets.typed._lines import Line, bare_name

_TITLE_WORDS = re.compile(r"(?i)\b(?:things|night|quiz|answers|thanks|everyone)\b|[?!]$|,|\d\d:\d\d")
_NAME_WORDS = 4  # 'Team Red & Blue'. A longer line is more often a sentence than a name.


class Kind(Enum):
    NAME = auto()  # On a line of its own.
    NAME_AND_LIST = auto()
    ANSWER = auto()
    HEADING = auto()
    OTHER = auto()


def may_be_name(line: Line) -> bool:
    name = bare_name(line.body)
    return 0 < len(name.split()) <= _NAME_WORDS and not _TITLE_WORDS.search(name) and not named_game(name)


def with_marks_in_context(lines: list[Line]) -> list[Line]:
    """Settle the marks that depend on the lines around them."""
    bulleted = [line for line in lines if line.bulleted]
    apart = not any(a.bulleted and (b.bulleted or b is lines[-1]) for a, b in pairwise([*lines, lines[-1]]))
    if bulleted and apart and (bulleted[0].gap or [line.text[0] for line in bulleted[:2]] == ["1", "2"]):
        for line in bulleted:  # No two bullets touch, so they head the lists: '1. Ann' over plain answers.
            line.bulleted, line.marked, line.name = False, True, ""
    kept = lines[:1]
    for line, below in pairwise([*lines[1:], lines[-1]]):
        above = kept[-1]
        in_a_list = not (
            line.gap or above.name or above.heading or not above.body or (above.gap and below.name)
        )
        unsure = line.heading and not line.heading.sure and line.bulleted >= above.bulleted
        among_bullets = line.bulleted and (below.bulleted or (above.bulleted and not line.gap))
        if (in_a_list and unsure) or among_bullets:
            line.heading = None  # 'bonus round' or 'Theme: park' is an answer here.
        if not line.body and not line.gap and above.gap and (above.plain or above.marked):
            above.marked = True  # Underlined.
        else:
            kept.append(line)
    return kept


def kinds_of(lines: list[Line], blocks: bool) -> list[Kind]:
    """With `blocks`, the host has said that every name stands on a line of its own."""
    # '## Ann' is a name, unless plain names outnumber such lines.
    plain_names = sum(b.gap and b.plain and not a.hashed for a, b in pairwise(lines))
    hashed = [line for line in lines if line.hashed and not line.heading and may_be_name(line)]
    hashed_names = len(hashed) > max(plain_names, 1)
    opens, titles = list[bool](), list[bool]()  # For each line: is it where a name would be, is it a title?
    for above, line in zip([None, *lines], lines, strict=False):
        after_title = not above or titles[-1] or bool(above.heading) or not above.body
        opens.append(after_title or (line.gap and not (above and above.marked)))
        unnamely = (line.marked or (opens[-1] and line.plain and not line.listed)) and not may_be_name(line)
        titles.append(unnamely or (line.hashed and not hashed_names))
    alternating = not blocks and _alternating(lines)
    beside = not blocks and not alternating and _answers_stand_beside(lines, opens)
    first = next((line for line in lines if line.name and line.listed), None)
    # Do lists that start beside a name go on below? If not, a plain line between two players is a title.
    going_on = sum(bool(a.name) and b.plain and not b.gap for a, b in pairwise(lines))
    run_on = 2 * going_on > sum(bool(line.name) for line in lines) or first is not None
    kinds = [Kind.OTHER]
    for line, below, is_open, is_title in reversed(
        [*zip(lines, [*lines[1:], lines[-1]], opens, titles, strict=True)]
    ):
        over_answer = kinds[-1] is Kind.ANSWER
        set_off = below.indent >= line.indent + 2 or below.bulleted > line.bulleted
        if line.heading:
            kinds.append(Kind.HEADING)
        elif line.name and beside and (not first or line.listed or line.bulleted == first.bulleted):
            kinds.append(Kind.NAME_AND_LIST)
        elif not line.body or (is_title and (line.hashed or not (over_answer and set_off))):
            kinds.append(Kind.OTHER)
        elif over_answer and (line.marked or set_off or (alternating and below.listed > line.listed)):
            kinds.append(Kind.NAME)
        elif line.plain and kinds[-1] is Kind.NAME_AND_LIST and not run_on:
            kinds.append(Kind.OTHER)
        elif line.marked or (is_open and not line.bulleted):
            kinds.append(Kind.NAME if over_answer and not below.gap and may_be_name(line) else Kind.OTHER)
        else:
            kinds.append(Kind.ANSWER)
    return kinds[:0:-1]


def _answers_stand_beside(lines: list[Line], opens: list[bool]) -> bool:
    """They do if half of the lines like 'Ann: cat' are beyond doubt, or if there is no other reading."""
    named = [(line, is_open) for line, is_open in zip(lines, opens, strict=True) if line.name]
    sure = sum(line.listed or is_open for line, is_open in named)
    others = [
        (line, is_open) for line, is_open in zip(lines, opens, strict=True) if line.body and not line.name
    ]
    heads = sum((is_open or line.marked) and not line.heading for line, is_open in others)
    answers = sum(not (is_open or line.marked or line.heading) for line, is_open in others)
    names_repeat = 2 * len({name_key(line.name) for line, _ in named}) <= len(named)
    return 2 * sure >= len(named) or not heads or ((names_repeat or heads == 1) and 2 * answers < len(named))


def _alternating(lines: list[Line]) -> bool:
    """'Ann' over 'cat, dog, fox', then 'Bo' over 'cat, emu', and so on."""
    lists = [b for a, b in pairwise(lines) if a.plain and not b.bulleted and b.listed > a.listed]
    could_be_cities = any(line.gap for line in lines[1:]) and all(size(line.body) == 2 for line in lists)
    return len(lists) > max(0.4 * sum(not line.heading for line in lines), 1) and not could_be_cities


def regrouped_by_round(lines: list[Line], asked: bool) -> list[Line] | None:
    """A sheet with each player's rounds under their name, put in the usual order. None if it is not one.

    It is one if 'Round 1' comes again and again, and no line has a name beside its answers. If the host has
    `asked` for it, a round may also be 'Pets: cat, dog' or '1. cat, dog'.
    """

    def round_of(line: Line) -> tuple[str, Heading, str] | None:
        """What tells this round from others, its heading, and the answers on its own line."""
        if (heading := line.heading) and heading.topic is Topic.ROUND and heading.sure and not line.bulleted:
            listing = size(heading.value) > 1
            return (
                heading.number,
                heading._replace(value=heading.value * (not listing)),
                heading.value * listing,
            )
        if asked and line.name:
            return name_key(line.name), Heading(Topic.ROUND, line.name), line.rest
        number = re.match(r"\d+", line.text) if asked and line.bulleted else None
        return (number[0], Heading(Topic.ROUND, ""), line.body) if number else None

    starts = list(map(round_of, lines))
    keys = [start[0] for start in starts if start]
    if not keys or not (asked or (keys.count(keys[0]) > 1 and not any(line.name for line in lines))):
        return None
    rounds: dict[str, list[Line]] = defaultdict(list)
    key, player = "", lines[0]
    for line, start, following in zip(lines, starts, [*starts[1:], None], strict=True):
        if not start and following and following[0] == keys[0]:
            player = replace(line, marked=True, hashed=False, bulleted=False)
        elif not start:
            rounds[key].append(line)
        else:
            key, heading, answers = start
            rounds[key] += [] if rounds[key] else [replace(line, heading=heading, gap=True, name="")]
            rounds[key] += [
                replace(player),
                *([Line(line.number, 0, False, answers, answers)] * bool(answers)),
            ]
    return [line for own in rounds.values() for line in own]
