"""Find answers that give one date, time, decade or amount in different forms.

Each answer with a number in it is given its readings, and two answers that share one are a question:

    "17th of March"      date 3 17
    "3/17"               date 3 17
    "half past seven"    time 7 30, and loosely time 19 30
    "7:30 pm"            time 19 30

A loose reading needs something that was not written, such as the century of "the 70s". Two loose
readings make no question, so "7am" and "7pm" stay apart although each could be "7 o'clock".
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from visualeyes_judge.lexicon.measures import months, units
from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.matching.form.doubts._near import Near, Way
from visualeyes_judge.text import base_words, in_digits, number_words, without_article

_LIKELIHOOD, _LIKELIHOOD_IF_LOOSE = 0.95, 0.7
_MOST = 8  # forms of one value that are asked about. No value has more that people write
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


class _Value(NamedTuple):
    kind: str  # as the reason names it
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


def _dates(phrase: str) -> Iterator[_Value]:
    for pattern in _date_patterns():
        if found := pattern.search(phrase):
            rest = phrase[: found.start()] + phrase[found.end() :]
            yield _Value("date", (_month_numbers()[found["month"]], int(found["day"]), found["year"]), rest)
            return
    if found := _YEAR_FIRST.fullmatch(phrase):
        yield _Value("date", (int(found[2]), int(found[3]), found[1]), "")
    elif found := _IN_FIGURES.fullmatch(phrase):
        first, second = int(found[1]), int(found[2])
        # Either order is in use, so 4/7 is two dates. 3/17 can only be one.
        for month, day in {(first, second), (second, first)}:
            if 1 <= month <= 12 and 1 <= day <= 31:
                yield _Value("date", (month, day, found[3]), "", loose=day <= 12 and day != month)


def _decades(phrase: str) -> Iterator[_Value]:
    for tens, word in enumerate(_DECADES_IN_WORDS, 2):
        phrase = phrase.replace(f"19 {word}", f"19{tens}0s").replace(word, f"{tens}0s")
    for words, figures in _EARLY_DECADES.items():
        phrase = phrase.replace(words, figures)
    if found := _DECADE.search(phrase):
        rest = phrase[: found.start()] + phrase[found.end() :]
        for century in [found[1]] if found[1] else ["19", "20"]:
            yield _Value("decade", (century, found[2] or found[3]), rest, loose=not found[1])


def _times(phrase: str) -> Iterator[_Value]:
    found = _TIME.fullmatch(_TIME_NAMES.get(phrase, phrase))
    if not found:
        return
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if hour > 24 or minute > 59:
        return
    if offset := found["offset"]:
        minutes = int(offset) if offset.isdigit() else 30 if offset == "half" else 15
        minute += minutes if found["way"] in ("past", "after") else -minutes

    def at(hour: int, loose: bool) -> _Value:
        return _Value("time", (60 * hour + minute) % (24 * 60), "", loose)

    if found["morning"] or found["midnight"] or found["later"]:
        yield at(hour % 12 + 12 * bool(found["later"]), loose=False)
    elif not (offset or found["minute"] or found["oclock"]):
        return  # a bare number is seldom a time
    elif hour > 12 or hour == 0:
        yield at(hour, loose=False)
    else:
        yield _Value("time", ("by the clock face", (60 * hour + minute) % (12 * 60)), "")
        yield from (at(hour % 12 + half, loose=True) for half in (0, 12))


def _amounts(phrase: str) -> Iterator[_Value]:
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
    yield _Value("number", amount, found["things"], could_be_else)


def _digits(phrase: str) -> Iterator[_Value]:
    """A long number is often said in pieces: "nine one one", "Fahrenheit four fifty one"."""

    def in_one_piece(pieces: re.Match[str]) -> str:
        return pieces[0].replace("oh", "0").replace("o", "0").replace(" ", "")

    joined = _IN_PIECES.sub(in_one_piece, _DOUBLE.sub(r"\1 \1", phrase))
    if _LONG_NUMBER.search(joined):
        yield _Value("number", "digit by digit", joined, loose=joined != phrase)


_READERS: tuple[Callable[[str], Iterator[_Value]], ...] = (_dates, _decades, _times, _amounts, _digits)


@cache
def _telling_words() -> frozenset[str]:
    return frozenset([*number_words(), *_DECADES_IN_WORDS, *_TIME_NAMES, *_PARTS, "dozen"])


@cache
def _unit_names() -> list[str]:
    return sorted({*base_words([long for _, long in units()])})


def _with_values(leading: LeadingKeys) -> list[int]:
    """The clean spellings that may hold a value."""
    plain, cleans = _telling_words().isdisjoint, leading.answers.cleans
    chosen = (n for n in leading.cleans if not plain(cleans[n].split(" ")) or _HAS_DIGIT.search(cleans[n]))
    return [place for place in chosen if len(cleans[place]) <= _LONGEST]


def _one_value(kind: str, loose: bool) -> Way:
    reason = f"they {'may be' if loose else 'are'} one {kind}, written in two ways"
    return Way(reason, _LIKELIHOOD_IF_LOOSE if loose else _LIKELIHOOD)


def _one_of_a_unit(leading: LeadingKeys) -> Iterator[Near]:
    """ "1 hr" and "an hour". The second has lost its article, and so has no number to read."""
    for unit in _unit_names():
        if unit in leading.numbers and (counted := leading.numbers.get("one" + unit)) is not None:
            yield Near(counted, leading.numbers[unit], *_one_value("number", loose=True))


def same_values(leading: LeadingKeys) -> Iterator[Near]:
    answers, places = leading.answers, _with_values(leading)
    if places:
        yield from _one_of_a_unit(leading)
    if len(places) < 2:
        return
    phrases = without_article([answers.cleans[place] for place in places])
    readings = [
        (key, reading)
        for key, phrase in zip(answers.key_of_clean[places].tolist(), map(in_digits, phrases), strict=True)
        for reader in _READERS
        for reading in reader(phrase)
    ]
    # "6 eggs" and "half a dozen egg" count the same things.
    rests = base_words([reading.rest for _, reading in readings])
    by_value: defaultdict[tuple[str, object, str], set[tuple[bool, int]]] = defaultdict(set)
    for (key, reading), rest in zip(readings, rests, strict=True):
        by_value[reading.kind, reading.value, rest.replace(" ", "")].add((reading.loose, key))

    for (kind, *_), found in by_value.items():
        ranked = sorted(found, key=lambda each: (each[0], -answers.writers[each[1]], answers.keys[each[1]]))
        for place, (loose, key) in enumerate(ranked[:_MOST]):
            for other_loose, other in ranked[:place]:
                if not other_loose:
                    yield Near(key, other, *_one_value(kind, loose))
