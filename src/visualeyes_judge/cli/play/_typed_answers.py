"""Read the answers in a typed line, with the numbers of their dice.

    3 7 hot dog, tree house (4, 5); rainbow   ->   hot dog on dice 3 and 7, tree house on 4 and 5, rainbow

A comma can stand between two answers or between two dice, so the dice are joined up before the line is split.
"""

import re

from visualeyes_judge.engine import Entry

# Not the comma of "10,000 steps".
_BETWEEN_ANSWERS = re.compile(r",(?!\d{3})|;")
# "3 7", "3,7", "3+7", "3 & 7", "3 and 7", "(3, 7)". Not "24/7" or "7-11", which are answers.
_DICE = r"[(\[]?(?P<first>\d{1,2})(?:[ ,+&]+| and )(?P<second>\d{1,2})[)\]]?"
# Dice at the start or the end of an answer: "3, 7: hot dog" and "hot dog (3, 7)".
_DICE_FIRST = re.compile(rf"{_DICE}[ ,:]+(?P<text>\S.*)")
_DICE_LAST = re.compile(rf"(?P<text>.*?[^\d\s,+&(\[])[ :]+{_DICE}")
# The commas that belong to dice: in "3, 7, hot dog" at the start of an answer, and "hot dog 3, 7" at its end.
_COMMAS_BEFORE = re.compile(rf"(?P<before>(?:^|[,;])\s*){_DICE}[ ,:]+(?=[^\d\s])")
_COMMAS_AFTER = re.compile(rf"(?<=\s){_DICE}(?=\s*(?:[,;]|$))")


def plain_answers(line: str) -> list[str]:
    return [text.strip() for text in _BETWEEN_ANSWERS.split(line) if text.strip()]


def answers_with_dice(line: str) -> list[Entry]:
    line = _COMMAS_BEFORE.sub(r"\g<before>\g<first>+\g<second> ", line)
    line = _COMMAS_AFTER.sub(r"\g<first>+\g<second>", line)
    return [one_answer_with_dice(text) for text in plain_answers(line)]


def one_answer_with_dice(text: str) -> Entry:
    """Players count dice from 1, and the engine from 0."""
    found = _DICE_FIRST.fullmatch(text) or _DICE_LAST.fullmatch(text)
    return Entry(found["text"], (int(found["first"]) - 1, int(found["second"]) - 1)) if found else Entry(text)
