"""Read the date, time, decade or amount that an answer gives. It may have several possible values:

    "17th of March"      date 3 17
    "3/17"               date 3 17
    "half past seven"    time 7 30, and loosely time 19 30
    "7:30 pm"            time 19 30

A loose value needs something that was not written, such as the century of "the 70s".
"""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from visualeyes_judge.lexicon.measures import months
from visualeyes_judge.text._numbers import in_digits, number_words
from visualeyes_judge.text._small_words import drop_articles

_LONGEST = 60  # characters: a longer answer is a sentence
_HAS_DIGIT = re.compile("[0-9]")

_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?"
_YEAR = r"(?: (?P<year>[12][0-9]{3}))?"
_IN_FIGURES = re.compile(r"([0-9]{1,2}) ([0-9]{1,2})(?: ([12][0-9]{3}))?")  # 3/17, 17/3/2024
_YEAR_FIRST = re.compile(r"([12][0-9]{3}) ([0-9]{2}) ([0-9]{2})")  # 2024-03-17
_DECADE = re.compile(r"\b(1[0-9]|20)([0-9]0)s\b|\b([0-9]0)s\b")  # 1970s, 70s
# The starts of centuries, after `in_digits`: "the eighteen hundreds" is by then "18 hundreds".
_EARLY_DECADES = {" hundreds": "00s", "2 thousands": "2000s", "20 tens": "2010s"}
_DECADES_IN_WORDS = (
    "twenties",
    "thirties",
    "forties",
    "fifties",
    "sixties",
    "seventies",
    "eighties",
    "nineties",
)

_MORNING = "am|a m|in the morning"
_LATER = "pm|p m|in the afternoon|in the evening|at night|noon"
_TIME = re.compile(
    r"(?:(?P<offset>half|quarter|[0-9]{1,2})(?: minutes?)? (?P<way>past|after|to|till?) )?"  # half past
    r"(?P<hour>[0-9]{1,2})(?: (?:oh )?(?P<minute>[0-9]{1,2}))?(?P<oclock> o ?clock)?"  # 7 05, 7 oclock
    rf"(?: (?P<morning>{_MORNING})| (?P<later>{_LATER})| (?P<midnight>midnight))?"
)
_TIME_NAMES = {"noon": "12 pm", "midday": "12 pm", "midnight": "12 am"}

_DOUBLE = re.compile(r"\bdouble (oh|o|[0-9])\b")  # double oh 7
_IN_PIECES = re.compile(
    r"\b(?:[0-9]|oh?)(?: (?:[0-9]|oh?)\b){2,}"  # 9 1 1, 1 oh 1
    r"|\b[0-9]+(?: (?:[0-9]{2,3}|oh [0-9])\b)+"  # 3 60, 1 000 000
)
_LONG_NUMBER = re.compile("[0-9]{3}")

_PARTS = {
    "half": 2,
    "halves": 2,
    "quarter": 4,
    "quarters": 4,
    "thirds": 3,
    "fifths": 5,
    "eighths": 8,
    "tenths": 10,
}
_MULTIPLES = {"k": 10**3, "grand": 10**3, "m": 10**6, "mil": 10**6, "bn": 10**9, "dozen": 12}
_MULTIPLES |= {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_AMOUNT = re.compile(
    r"(?:(?P<whole>[0-9]{1,15})(?: |$))?"  # 2
    r"(?:point (?P<decimals>[0-9](?: ?[0-9]){0,5})(?: |$)"  # point 5
    r"|(?:and )?(?:a |(?P<count>[0-9]) )?"  # and a
    rf"(?P<part>{'|'.join(_PARTS)}|[0-9]{{1,2}}(?:rd|th))(?: |$))?"  # half
    rf"(?:(?:of )?(?:a |1 )?(?P<multiple>{'|'.join(_MULTIPLES)}|percent|1000+)(?: |$))?"  # dozen
    r"(?:of )?(?:an? )?(?P<things>.*)"
)


class Value(NamedTuple):
    kind: str
    value: object
    rest: str  # the answer's other words, which must agree too
    loose: bool = False


@cache
def _month_numbers() -> dict[str, int]:
    return {name: number for number, names in enumerate(months(), 1) for name in names} | {"sept": 9}


@cache
def _date_patterns() -> tuple[re.Pattern[str], ...]:
    month = f"(?P<month>{'|'.join(_month_numbers())})"
    return (
        re.compile(rf"\b{month} (?:the )?{_DAY}{_YEAR}\b"),  # march the 17th 2024
        re.compile(rf"\b{_DAY} (?:of )?{month}{_YEAR}\b"),  # 17th of march
    )


def _dates(phrase: str) -> Iterator[Value]:
    for pattern in _date_patterns():
        if found := pattern.search(phrase):
            rest = phrase[: found.start()] + phrase[found.end() :]
            yield Value("date", (_month_numbers()[found["month"]], int(found["day"]), found["year"]), rest)
            return
    if found := _YEAR_FIRST.fullmatch(phrase):
        yield Value("date", (int(found[2]), int(found[3]), found[1]), "")
    elif found := _IN_FIGURES.fullmatch(phrase):
        first, second = int(found[1]), int(found[2])
        # Either order is in use, so 4/7 is two dates. 3/17 can only be one.
        for month, day in {(first, second), (second, first)}:
            if 1 <= month <= 12 and 1 <= day <= 31:
                yield Value("date", (month, day, found[3]), "", loose=day <= 12 and day != month)


def _decades(phrase: str) -> Iterator[Value]:
    for tens, word in enumerate(_DECADES_IN_WORDS, 2):
        phrase = phrase.replace(f"19 {word}", f"19{tens}0s").replace(word, f"{tens}0s")
    for words, figures in _EARLY_DECADES.items():
        phrase = phrase.replace(words, figures)
    if found := _DECADE.search(phrase):
        rest = phrase[: found.start()] + phrase[found.end() :]
        for century in [found[1]] if found[1] else ["19", "20"]:
            yield Value("decade", (century, found[2] or found[3]), rest, loose=not found[1])


def _times(phrase: str) -> Iterator[Value]:
    found = _TIME.fullmatch(_TIME_NAMES.get(phrase, phrase))
    if not found:
        return
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > 24 or minute > 59:
        return
    if offset := found["offset"]:
        minutes = int(offset) if offset.isdigit() else 30 if offset == "half" else 15
        minute += minutes if found["way"] in ("past", "after") else -minutes

    def at(hour: int, loose: bool) -> Value:
        return Value("time", (60 * hour + minute) % (24 * 60), "", loose)

    if found["morning"] or found["midnight"] or found["later"]:
        yield at(hour % 12 + 12 * bool(found["later"]), loose=False)
    elif not (offset or found["minute"] or found["oclock"]):
        return  # a bare number is seldom a time
    elif hour > 12 or hour == 0:
        yield at(hour, loose=False)
    else:
        yield Value("time", ("by the clock face", (60 * hour + minute) % (12 * 60)), "")
        yield from (at(hour % 12 + half, loose=True) for half in (0, 12))


def _amounts(phrase: str) -> Iterator[Value]:
    """ "half a dozen eggs" is 6 of "egg", and "0.5", "1/2" and "50%" are each half of nothing."""
    found = _AMOUNT.fullmatch(phrase)
    if not found or not any(found.group("whole", "decimals", "part", "multiple")):
        return
    amount = Fraction(int(found["whole"] or 0))
    if decimals := found["decimals"]:
        amount += Fraction("0." + decimals.replace(" ", ""))
    elif part := found["part"]:
        parts = _PARTS.get(part) or max(int(part[:-2]), 1)
        if found["whole"] and " and " not in phrase and not found["count"]:
            amount /= parts  # "3 quarters"
        else:
            amount += Fraction(int(found["count"] or 1), parts)
    multiple = found["multiple"]
    if multiple == "percent":
        amount /= 100
    elif multiple:
        amount = (amount or Fraction(1)) * (_MULTIPLES.get(multiple) or int(multiple))
    could_be_else = multiple in ("percent", "k", "m") or phrase[:1] + phrase[-2:] in ("3rd", "4th", "5th")
    yield Value("number", amount, found["things"], could_be_else)


def _digits(phrase: str) -> Iterator[Value]:
    """A long number is often said in pieces: "nine one one", "Fahrenheit four fifty one"."""

    def in_one_piece(pieces: re.Match[str]) -> str:
        return pieces[0].replace("oh", "0").replace("o", "0").replace(" ", "")

    joined = _IN_PIECES.sub(in_one_piece, _DOUBLE.sub(r"\1 \1", phrase))
    if _LONG_NUMBER.search(joined):
        yield Value("number", "digit by digit", joined, loose=joined != phrase)


_READERS: tuple[Callable[[str], Iterator[Value]], ...] = (_dates, _decades, _times, _amounts, _digits)


@cache
def _telling_words() -> frozenset[str]:
    return frozenset([*number_words(), *_DECADES_IN_WORDS, *_TIME_NAMES, *_PARTS, "dozen"])


def values_of(clean: str) -> list[Value]:
    if len(clean) > _LONGEST or (
        _telling_words().isdisjoint(clean.split(" ")) and not _HAS_DIGIT.search(clean)
    ):
        return []
    phrase = in_digits(drop_articles(clean))
    return [value for reader in _READERS for value in reader(phrase)]
