"""Turn what was typed into clean words: lower case, no accents or punctuation, single spaces.

Symbols that carry meaning are spelled out before the rest of the punctuation is dropped:

    "Rock 'n' Roll!"  ->  "rock and roll"
    "C++"             ->  "c plus plus"
    "$1,000"          ->  "1000 dollars"

The steps here are for ASCII. An answer with other characters goes through `_unicode` first.
"""

import re
from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import replace_bytes
from visualeyes_judge.text._lines import InBatches, Rewrite, Stages, as_lines, on_some_rows, rewrite

_MARKS = b"!\"#%&'()*+,-./:;<=>?@[\\]^_`{|}~\t\r\x0b\x0c"
_CONTROLS = bytes({*range(32), 127} - {*b"\t\n\r\x0b\x0c"})
_PUNCTUATION = bytes.maketrans(_MARKS, b" " * len(_MARKS))
_WORD = r"[^\x00-/:-@\[-`{-\x7f]"  # a letter, digit or emoji
_GAP = r"[ \t]*"
_AM_OR_PM = r"[ap]\.?m\b"
_AMOUNT = r"[0-9]+(?:\.[0-9]+)?(?: ?(?:k|m|bn|thousand|[mb]illion|trillion))?\b"
_CURRENCIES = ((r"\$", "dollars"), ("£", "pounds"), ("€", "euros"))
_FRACTION = re.compile(r"(?<![\w/.])([1-9])/([2-68]|10|16)(?:r?ds?|ths?)?(?![\w/])")  # 3/4, but not 3/4/2020
_PARTS = {
    2: "half",
    3: "third",
    4: "quarter",
    5: "fifth",
    6: "sixth",
    8: "eighth",
    10: "tenth",
    16: "sixteenth",
}


def _drop_controls(lines: str) -> str:
    return lines.encode().translate(None, _CONTROLS).decode()


def _drop_punctuation(lines: str) -> str:
    return lines.encode().translate(_PUNCTUATION).decode()


def _spell_fractions(lines: str) -> str:
    """Only proper fractions with everyday parts: "24/7" and "9/11" are names."""

    def spelled(match: re.Match[str]) -> str:
        count, parts = int(match[1]), int(match[2])
        return f"{count} {_PARTS[parts]}{'s' * (count > 1)}" if count < parts else match[0]

    return _FRACTION.sub(spelled, lines) if "/" in lines else lines


def _tidy_spaces(lines: str) -> str:
    data = np.frombuffer(f"\n{lines}\n".encode(), np.uint8)
    space = data == ord(" ")
    gap = space | (data == ord("\n"))
    data = data[np.concatenate(([True], ~(space[1:] & gap[:-1])))]  # no space after a gap
    return replace_bytes(data.tobytes(), b" \n", b"\n")[1:-1].decode()


_spell_connectors = rewrite(
    "&+/@'",
    (r"(?<=[0-9]) ?\+ ?(?=[0-9])", " plus "),  # 5+3
    (rf"(?<={_WORD}){_GAP}(?:&amp;|[&+]|'n'){_GAP}(?={_WORD})", " and "),  # mac&cheese, rock 'n' roll
    (rf"(?<={_WORD})[ \t]+@[ \t]+(?={_WORD})", " at "),  # dinner @ home
    (r"\bw/o\b", "without"),
    (rf"(?<= )w/(?= ?{_WORD})", "with "),  # coffee w/ milk
)
_tidy_times = rewrite(
    "0123456789",
    (r"0(?<![\w.:]0)(?=[1-9]:[0-5][0-9])", ""),  # 07:30
    (rf"[:.](?<=[0-9].)00(?= ?{_AM_OR_PM})", ""),  # 7:00 pm
    (rf"\.(?<=[0-9].)(?=[0-5][0-9] ?{_AM_OR_PM})", ":"),  # 7.30pm
    (r":(?<=[0-9]:)(?<!:[0-9][0-9]:)00\b(?!:)", " oclock"),  # 7:00
)
_spell_amounts = rewrite(
    "0123456789",
    (r",(?<=[0-9],)(?=[0-9]{3}\b)", ""),  # 1,000
    *[(rf"{sign} ?({_AMOUNT})", rf" \1 {name} ") for sign, name in _CURRENCIES],  # $2 million
    *[(rf"{sign}(?<=[0-9].)", f" {name} ") for sign, name in _CURRENCIES],  # 5$
    (r"¢(?<=[0-9].)", " cents "),
    (r"°(?<=[0-9].)", " degrees "),
    (r"^ *([0-9]+)' ?([0-9]+)(?:\"|'')? *$", r"\1 ft \2 in"),  # 5'11"
    (r"^ *([0-9]+)(?:\"|'')(?!\S)", r"\1 inch"),  # 12" pizza
    (r"^ *([0-9]+)'(?!\S)", r"\1 ft"),  # 6' tall
)
_letters_for_symbols = rewrite(
    "$!",
    (r"\$\$(?<=[a-z]..)|\$\$(?=[a-z])", "ss"),  # bada$$
    (r"\$(?=[a-z])(?<![0-9].)", "s"),  # ke$ha, $ign
    (r"\b([^\Waeiouy\d]{1,2})!(?=[a-z])", r"\1i"),  # p!nk. Elsewhere it may be a missed space: "wow!nice"
)
_spell_number_signs = rewrite(
    "0123456789",
    (r"\.(?<![a-z.]\.)(?=[0-9])", " point "),  # 3.14 and .5, but not vol.2
    (r"^ *-(?=[0-9])", "minus "),  # -5
    (r"#(?<![a-z]#)(?= ?[0-9])", " number "),  # #1
    (r"(?<=[0-9]) ?%", " percent "),  # 50%
    (r"\bno\. ?(?=[0-9])", "number "),  # no. 5
    (r"(?<=[a-z])(?=[0-9])|(?<=[0-9])(?=[a-z])(?!(?:st|nd|rd|th|s)\b)", " "),  # r2d2, but not 2nd or 80s
)
_spell_other_signs = rewrite(
    "+#-'`",
    (rf"(?<={_WORD})\+\+", " plus plus "),  # c++
    (rf"(?<={_WORD})\+", " plus "),  # a+
    (rf"(?<=\b[a-z])#(?!{_WORD})", " sharp "),  # c#
    (r"(?<=\b[abcdo])- *$", " minus"),  # a-, the grade or blood group
    (r"^ *(a|to)-(?=[a-z]+(?: |$))", r"\1"),  # a-frame, whose a is no article
    (r"s['`]s\b", "s"),  # james's
    (r"['`]", ""),  # don't
)
_drop_article_at_end = rewrite([", the"], (r", the *$", ""))  # beatles, the
_spell_short_connectors = rewrite(
    (" n ", " o "),
    # rock n roll, and r n b. Between other single letters an n is a letter: c n n.
    (r" (?:(?<=[a-z]{2} )n(?= )|n(?= [a-z]{2})|(?<=\br )n(?= b\b))", " and"),
    (r"(?<=[a-z]{3}) o (?!clock)(?=[a-z]{2})", " of "),  # cup o tea
)

_STEPS: tuple[tuple[str, Rewrite], ...] = (
    ("invisible characters", _drop_controls),
    ("case", str.lower),
    ("connecting word", _spell_connectors),
    ("number", _spell_fractions),
    ("time", _tidy_times),
    ("number", _spell_amounts),
    ("number", _spell_number_signs),
    ("symbol for a letter", _letters_for_symbols),
    ("punctuation", _spell_other_signs),
    ("article", _drop_article_at_end),
    ("punctuation", _drop_punctuation),
    ("spacing", _tidy_spaces),
    ("connecting word", _spell_short_connectors),
)


def _unicode_stages(lines: str) -> Stages:
    from visualeyes_judge.text._unicode import STEPS  # compiling its patterns would slow every start

    for name, step in STEPS:
        lines = step(lines)
        yield name, lines


def cleaning_stages(texts: Sequence[str]) -> Stages:
    lines = as_lines(texts)
    if not lines.isascii():
        rows = lines.split("\n")
        places = [place for place, row in enumerate(rows) if not row.isascii()]
        for name, changed in on_some_rows(rows, places, _unicode_stages):
            lines = changed
            yield name, lines
    for name, step in _STEPS:
        lines = step(lines)
        yield name, lines


_cleaned = InBatches(cleaning_stages)


def clean(texts: Sequence[str]) -> list[str]:
    """Each text as clean words, or "" for a blank."""
    return _cleaned(texts)
