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
from itertools import pairwise

from visualeyes_judge.sheets._lines import Kind, Line
from visualeyes_judge.sheets._lists import bullet, size
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets._parts import Heading, Topic


def sort_lines(lines: list[Line], blocks: bool) -> list[Line]:
    """Give each line its kind. With `blocks`, every name is known to stand on a line of its own."""
    _drop_stray_marks(lines)
    lines = _mark_by_place(lines)
    _find_openers(lines)
    alternating = not blocks and _names_and_lists_alternate(lines)
    beside = not blocks and not alternating and _answers_stand_beside(lines)
    model = next((line for line in lines if line.name and line.listed), None)  # Such as 'Ann: cat, dog'.
    # Unless lists start beside a name and go on below, a plain line just over a player is a title.
    going_on = sum(bool(a.name) and b.plain and not b.gap for a, b in pairwise(lines))
    titles_between = not model and 2 * going_on <= sum(bool(line.name) for line in lines)
    below = Line(0, 0, True, "", kind=Kind.OTHER)
    for line in reversed(lines):
        over_answer = below.kind is Kind.ANSWER
        over_list = over_answer and (below.indent >= line.indent + 2 or below.bulleted > line.bulleted)
        if line.name and beside and (not model or line.listed or line.bulleted == model.bulleted):
            line.kind = Kind.NAME_AND_LIST
        elif line.heading or not line.body or (line.title and (line.hashed or not over_list)):
            line.kind = Kind.OTHER
        elif over_list or (over_answer and (line.marked or (alternating and below.listed > line.listed))):
            line.kind = Kind.NAME
        elif line.marked or (line.opens and not line.bulleted):
            line.kind = Kind.NAME if over_answer and not below.gap and line.may_be_name else Kind.OTHER
        elif line.plain and titles_between and below.kind is Kind.NAME_AND_LIST:
            line.kind = Kind.OTHER
        below = line
    return lines


def _drop_stray_marks(lines: list[Line]) -> None:
    """Where each paragraph is a plain name over plain answers, '[REC]', 'Re:' and '*NSYNC' are answers."""
    tops = [(top, below) for top, below in pairwise(lines) if top.gap and not below.gap]
    plain_names = len(tops) > 1 and all(top.plain and top.may_be_name for top, _ in tops)
    if plain_names and any(below.plain for _, below in tops):
        for line in (line for line in lines if not line.gap and line.body and not line.heading):
            line.bulleted &= bullet(line.text, 0)[0] == "clear"
            line.marked = line.hashed = False


def _mark_by_place(lines: list[Line]) -> list[Line]:
    """Some lines are set off as names, or turn out to be no headings, by the lines around them."""
    # If no two bullets touch, they head the lists: '1. Ann' over plain answers.
    bulleted = [line for line in lines if line.bulleted]
    apart = not lines[-1].bulleted and not any(a.bulleted and b.bulleted for a, b in pairwise(lines))
    if bulleted and apart and (bulleted[0].gap or [line.text[0] for line in bulleted[:2]] == ["1", "2"]):
        for line in bulleted:
            line.bulleted, line.marked, line.name = False, True, ""
    # If every other paragraph is one line, a gap stands under each name.
    tops = [index for index, line in enumerate(lines) if line.gap]
    if len(tops) > 3 and all((end - start > 1) == n % 2 for n, (start, end) in enumerate(pairwise(tops))):
        for top, below_top in zip(tops[::2], tops[1::2], strict=False):
            lines[top].marked |= lines[top].plain and lines[below_top].plain
    kept = [Line(0, 0, True, "")]
    for line, below in pairwise([*lines, lines[-1]]):
        above = kept[-1]
        in_list = above.body and not (line.gap or above.name or above.heading or (above.gap and below.name))
        unsure = line.heading and not line.heading.sure and line.bulleted >= above.bulleted
        if (in_list and unsure) or (line.bulleted and (below.bulleted or (above.bulleted and not line.gap))):
            line.heading = None  # 'bonus round' or 'Theme: park' is an answer here.
        if re.fullmatch(r"Player \d+", line.name) and line.rest.istitle() and not (below.name or line.listed):
            line.marked, line.body, line.name, line.rest = True, line.rest, "", ""  # Player 1: Ann
        if not line.body and not line.gap and above.gap and (above.plain or above.marked):
            above.marked = True  # This rule underlines it.
        else:
            kept.append(line)
    return kept[1:]


def _find_openers(lines: list[Line]) -> None:
    """Find the titles, and the lines that stand where a name would: after a gap, a heading or a title."""
    # '## Ann' is a name, unless plain names outnumber such lines.
    plain_names = sum(b.gap and b.plain and not a.hashed for a, b in pairwise(lines))
    hashed_names = sum(line.hashed and line.may_be_name for line in lines) > max(plain_names, 1)
    for above, line in pairwise([Line(0, 0, True, ""), *lines]):
        line.opens = above.title or bool(above.heading) or not above.body or (line.gap and not above.marked)
        stands_out = line.marked or (line.opens and line.plain and not line.listed)
        line.title = (stands_out and not line.may_be_name) or (line.hashed and not hashed_names)


def _answers_stand_beside(lines: list[Line]) -> bool:
    """They do if half of the lines like 'Ann: cat' are beyond doubt, or if no other layout fits."""
    named = [line for line in lines if line.name]
    others = [line for line in lines if line.body and not line.name and not line.heading]
    heads = sum(line.opens or line.marked for line in others)
    if not heads or 2 * sum(line.listed or line.opens for line in named) >= len(named):
        return True
    names_repeat = 2 * len({name_key(line.name) for line in named}) <= len(named)  # As under titles.
    return (names_repeat or heads == 1) and 2 * (len(others) - heads) < len(named)


def _names_and_lists_alternate(lines: list[Line]) -> bool:
    """'Ann' over 'cat, dog, fox', then 'Bo' over 'cat, emu', and so on."""
    lists = [b for a, b in pairwise(lines) if a.plain and not b.bulleted and b.listed > a.listed]
    could_be_cities = any(line.gap for line in lines[1:]) and all(size(line.body) == 2 for line in lists)
    return len(lists) > max(0.4 * sum(not line.heading for line in lines), 1) and not could_be_cities


def regrouped_by_round(lines: list[Line], asked: bool) -> list[Line] | None:
    """A sheet with each player's rounds under their name, put in the usual order. None if it is not one.

    It is one if 'Round 1' comes again and again, and no line has a name beside its answers. If the host has
    `asked` for it, a round may also be 'Pets: cat, dog' or '1. cat, dog'.
    """
    starts = [_round_start(line, asked) for line in lines]
    keys = [key for key, _, _ in starts if key]
    if not keys or not (asked or (keys.count(keys[0]) > 1 and not any(line.name for line in lines))):
        return None
    rounds: dict[str, list[Line]] = defaultdict(list)
    current, player = rounds[""], lines[0]
    for line, (key, title, answers), following in zip(lines, starts, [*starts[1:], [""]], strict=True):
        if key:
            current = rounds[key]
            heading = Line(line.number, 0, True, line.text, heading=Heading(Topic.ROUND, title))
            current += [replace(player)] if current else [heading, replace(player)]
            current += [Line(line.number, 0, False, answers, answers)] if answers else []
        elif following[0] == keys[0]:
            player = replace(line, marked=True, hashed=False, bulleted=False)
        else:
            current.append(line)
    return [line for own in rounds.values() for line in own]


def _round_start(line: Line, asked: bool) -> tuple[str, str, str]:
    """What tells the round that starts here from others (or ""), its category, and this line's answers."""
    if (heading := line.heading) and heading.topic is Topic.ROUND and heading.sure and not line.bulleted:
        key, value = heading.number, heading.value
        return (key, "", value) if size(value) > 1 else (key, value, "")
    if asked and line.name:
        return name_key(line.name), line.name, line.rest
    number = re.match(r"\d+", line.text) if asked and line.bulleted else None
    return number[0] if number else "", "", line.body
