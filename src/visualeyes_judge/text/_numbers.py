"""Write every number one way, however it was typed.

Numbers are first read into digits, where they are easy to match, and at last spelled out again:

    "fifteen hundred"             ->  "1500"         ->  "one thousand five hundred"
    "henry the eighth"            ->  "henry 8"      ->  "henry eight"
    "1 point 5 million dollars"   ->  "1500000 ..."  ->  "one million five hundred thousand dollars"

The key has words and not digits so that "7up" is "seven up", and "sevn seas" is a typo of "7 seas".
The words for numbers under 1,000 come from the lexicon, which has them from inflect.
"""

import re
from functools import cache
from typing import NamedTuple

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.lexicon.grammar import CONNECTORS
from visualeyes_judge.lexicon.measures import months
from visualeyes_judge.text._lines import rewrite

_SCALES = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "thousand": 10**3}
_MULTIPLIERS = {**_SCALES, "hundred": 100}
_MOST_DIGITS = 15  # a longer number has no name that a player would use, and stays in digits
_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx")
_NOT_ROMAN = (40, 51)  # XL is a size, and Li a name
_ROMAN = {_ROMAN_TENS[n // 10] + _ROMAN_UNITS[n % 10]: n for n in range(1, 90) if n not in _NOT_ROMAN}
_ROMAN_WORD = re.compile(r" ([ivxl]{2,}(?= |$)|[ivx]$)", re.MULTILINE)  # rocky ii, world war i
_ORDINAL_AT_END = re.compile(
    r"(?<!\S)(\S+)( the)? ([1-3]?\d)(?:st|nd|rd|th)(?= of |$)", re.MULTILINE
)  # henry the 8th
_DECIMAL = re.compile(r"\b(?:0 )?point ([0-9]+)\b")  # the end of "3 point 14"
_SCALED_DECIMAL = re.compile(
    rf"\b([0-9]{{1,3}}) point ([0-9]{{1,3}}) ({'|'.join(_SCALES)})\b"
)  # 1 point 5 million
_IN_DIGITS = re.compile(r"\b([0-9]+)(st|nd|rd|th|s)?\b")  # 7, 7th, 70s

_before_roman = rewrite(
    ("ww", " the "),
    (r"^ww ?(?=(?:[12]|ii?)\b)", "world war "),  # wwii
    (r"(?<=[a-z]) the (?=[ivx]{2,}$)", " "),  # henry the viii
)
_negative = rewrite(["negative "], (r"^negative (?=[0-9])", "minus "))  # as "-5" is cleaned
_fractions = rewrite(
    ("half", "quarter", "4th", "fourths"),
    (r"\b([13]) (?:4th|fourths)\b", r"\1 quarters"),  # three fourths
    (r"(?<=[0-9] )(?:and )?1 (half|quarter)s?\b", r"and a \1"),  # 2 1/2
    (r"(?<=[0-9] )(?=3 quarters\b)", "and "),  # 9 3/4
    (r"^1 (half|quarter)s?\b", r"\1"),  # 1/2
)


class _NumberWords(NamedTuple):
    cardinals: list[str]  # for 0 to 999
    ordinals: dict[str, str]  # by the cardinal word: "one" has "first"
    values: dict[str, int]  # of each single word, cardinal or ordinal


@cache
def _words() -> _NumberWords:
    def spelled(digits: list[str]) -> list[str]:
        return lexicon.written(lexicon.standard(lexicon.lookup(digits)))

    cardinals = spelled([str(number) for number in range(1000)])
    singles = [*range(1, 20), *range(20, 100, 10)]
    ordinals = dict(zip([cardinals[n] for n in singles], spelled([*map(_ordinal, singles)]), strict=True))
    ordinals |= {word: word + "th" for word in _MULTIPLIERS}
    values = {cardinals[number]: number for number in (0, *singles)} | _MULTIPLIERS
    return _NumberWords(cardinals, ordinals, values | {ordinals[word]: values[word] for word in ordinals})


@cache
def number_words() -> frozenset[str]:
    """The words that can be, or be part of, a number."""
    return frozenset([*_words().values, *_ROMAN, "ww", "wwi", "wwii"])


def _ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else _SUFFIXES.get(number % 10, 'th')}"


class _Number(NamedTuple):
    value: int
    end: int  # the place of the first word after it
    is_ordinal: bool = False


def _read(words: list[str], start: int) -> _Number | None:
    """The longest number that starts at this word: "two hundred and five", "a thousand", "2 million"."""
    _, ordinals, values = _words()
    first, following = words[start], words[start + 1 : start + 2]
    multiplied = bool(following) and values.get(following[0], 0) >= 100
    if multiplied and (first == "a" or (first.isascii() and first.isdigit() and len(first) <= 3)):
        group, place = 1 if first == "a" else int(first), start + 1
    elif first in values and (values[first] < 100 or start == 0):  # "hundred years", but "a few hundred"
        group, place = int(values[first] >= 100), start
    else:
        return None

    # `group` is the part under 1,000 that is being read. A word may be added to it if it is under `room`.
    total, room, last_scale, found = 0, 0 if group else 100, 10**_MOST_DIGITS, None
    for word in words[place:]:
        place += 1
        value = values.get(word)
        if word == "and" and room == 100:
            continue
        if value is None or (value == 0 and found):
            break
        if value < room:
            group, room = group + value, 10 if value >= 20 else 0
        elif value == 100 and 0 < group < 100:
            group, room = group * 100, 100
        elif 100 < value < last_scale and group:
            total, group, room, last_scale = total + group * value, 0, 100, value
        else:
            break
        found = _Number(total + group, place, word not in ordinals and value > 0)
        if found.is_ordinal:
            break
    return found


def _as_year(century: _Number, words: list[str]) -> _Number | None:
    """A year in two halves: "nineteen eighty four", "nineteen oh five"."""
    oh = words[century.end : century.end + 1] == ["oh"]
    if century.is_ordinal or not 10 <= century.value <= 20 or century.end + oh >= len(words):
        return None
    rest = _read(words, century.end + oh)
    if not rest or rest.is_ordinal or rest.value not in (range(1, 10) if oh else range(10, 100)):
        return None
    time_of_day = century.value <= 12 and rest.value < 60  # eleven thirty
    eyesight = century.value == rest.value == 20
    return None if time_of_day or eyesight else _Number(100 * century.value + rest.value, rest.end)


def in_digits(phrase: str) -> str:
    """A clean phrase with its numbers in digits: "march twenty first" is "march 21st"."""
    words, written, place = phrase.split(" "), [], 0
    while place < len(words):
        if number := _read(words, place):
            number = _as_year(number, words) or number
            written.append(_ordinal(number.value) if number.is_ordinal else str(number.value))
            place = number.end
        else:
            written.append(words[place])
            place += 1
    return " ".join(written)


def _from_roman(match: re.Match[str]) -> str:
    """Only after a word that could be numbered: not in "king and i" or "a b c x"."""
    line_start = match.string.rfind("\n", 0, match.start()) + 1
    before = match.string[line_start : match.start()].rpartition(" ")[2]
    if match[1] not in _ROMAN or before in CONNECTORS or len(before) == 1:
        return match[0]
    return f" {_ROMAN[match[1]]}"


def _regnal_numbers(lines: str) -> str:
    """ "henry the 8th" is "henry 8". "july the 4th" is a date, and "safety 1st" has no name."""
    found = _ORDINAL_AT_END.findall(lines)
    if not found:
        return lines
    before = [word for word, _, _ in found]
    hashes = Strings.of(before).hashes()
    rows, first_name = lexicon.rows_of(hashes), is_first_name(hashes)
    name = lexicon.has(rows, Trait.NAME) | ~lexicon.is_real(rows)
    month = [any(word in names for names in months()) for word in before]
    regnal = iter(((first_name | (name & [bool(the) for _, the, _ in found])) > month).tolist())
    return _ORDINAL_AT_END.sub(lambda match: f"{match[1]} {match[3]}" if next(regnal) else match[0], lines)


def _scaled(match: re.Match[str]) -> str:
    whole, decimals, scale = match.groups()
    return str(int(whole + decimals) * _SCALES[scale] // 10 ** len(decimals))


def read_numbers(lines: str) -> str:
    """Turn words and Roman numerals into digits."""
    lines = _ROMAN_WORD.sub(_from_roman, _before_roman(lines))
    lines = "\n".join(map(in_digits, _SCALED_DECIMAL.sub(_scaled, lines).split("\n")))
    return _negative(_fractions(_regnal_numbers(lines)))


def _cardinal(number: int) -> str:
    cardinals, parts = _words().cardinals, []
    for name, scale in _SCALES.items():
        if number >= scale:
            parts.append(f"{cardinals[number // scale]} {name}")
            number %= scale
    return " ".join([*parts, cardinals[number]] if number or not parts else parts)


def _spelled(match: re.Match[str]) -> str:
    digits, suffix = match.groups()
    if len(digits) > _MOST_DIGITS:
        return match[0]
    number = int(digits)
    if digits[0] == "0" and len(digits) > 1:  # the 05 of 7:05, but not 007
        return f"oh {_cardinal(number)}" if len(digits) == 2 and not suffix else match[0]
    if suffix == "s":
        century, decade = divmod(number, 100)
        if decade % 10 or decade < 20 or century > 20:
            return match[0]
        return (f"{_cardinal(century)} " if century else "") + _cardinal(decade).removesuffix("y") + "ies"
    if suffix:
        *rest, last = _cardinal(number).split(" ")
        return " ".join([*rest, _words().ordinals.get(last, "zeroth")])
    return _cardinal(number)


def spell_numbers(lines: str) -> str:
    """Turn digits into words. Decimals are spelled one by one: "three point one four"."""
    return _IN_DIGITS.sub(_spelled, _DECIMAL.sub(lambda match: "point " + " ".join(match[1]), lines))
