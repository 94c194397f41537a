"""Turn what was typed into clean words: lower case, no accents or punctuation, single spaces.

Symbols that carry meaning are spelled out before the rest of the punctuation is dropped:

    "Rock 'n' Roll!"  ->  "rock and roll"
    "C++"             ->  "c plus plus"
    "$1,000"          ->  "1000 dollars"

The steps here are for ASCII. An answer with other characters goes through `_unicode` first.
"""

from collections.abc import Sequence

from visualeyes_judge.text._lines import Rewrite, Stages, after_last, as_lines, rewrite

_MARKS = b"!\"#%&'()*+,-./:;<=>?@[\\]^_`{|}~\t\r\x0b\x0c"
_CONTROLS = bytes({*range(32), 127} - {*b"\t\n\r\x0b\x0c"})
_PUNCTUATION = bytes.maketrans(_MARKS, b" " * len(_MARKS))
_WORD = r"[^\x00-/:-@\[-`{-\x7f]"  # a letter, digit or emoji
_GAP = r"[ \t]*"


def _drop_controls(lines: str) -> str:
    return lines.encode().translate(None, _CONTROLS).decode()


def _drop_punctuation(lines: str) -> str:
    return lines.encode().translate(_PUNCTUATION).decode()


def _tidy_spaces(lines: str) -> str:
    while "  " in lines:
        lines = lines.replace("  ", " ")
    return lines.replace(" \n", "\n").replace("\n ", "\n").strip(" ")


_spell_connectors = rewrite(
    "&+/@'",
    (r"(?<=[0-9]) ?\+ ?(?=[0-9])", " plus "),  # 5+3
    (rf"(?<={_WORD}){_GAP}(?:&amp;|[&+]|'n'){_GAP}(?={_WORD})", " and "),  # mac&cheese, rock 'n' roll
    (rf"(?<={_WORD})[ \t]+@[ \t]+(?={_WORD})", " at "),  # dinner @ home
    (r"\bw/o\b", "without"),
    (rf"(?<= )w/(?= ?{_WORD})", "with "),  # coffee w/ milk
)
_spell_number_signs = rewrite(
    "0123456789",
    (r",(?<=[0-9],)(?=[0-9]{3}\b)", ""),  # 1,000
    (r"\.(?<![a-z.]\.)(?=[0-9])", " point "),  # 3.14 and .5, but not no.5
    (r"^ *-(?=[0-9])", "minus "),  # -5
    (r"#(?<![a-z]#)(?= ?[0-9])", " number "),  # #1
    (r"(?<=[0-9]) ?%", " percent "),  # 50%
    (r"\$ ?([0-9]+)\b(?! point)", r" \1 dollars "),  # $100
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
    ("number", _spell_number_signs),
    ("punctuation", _spell_other_signs),
    ("article", _drop_article_at_end),
    ("punctuation", _drop_punctuation),
    ("spacing", _tidy_spaces),
    ("connecting word", _spell_short_connectors),
)


def _unicode_stages(lines: str) -> Stages:
    """Only the few answers that need these steps pay for them."""
    from visualeyes_judge.text._unicode import STEPS  # compiling its patterns would slow every start

    rows = lines.split("\n")
    places = [place for place, row in enumerate(rows) if not row.isascii()]
    chosen = "\n".join([rows[place] for place in places])
    for name, step in STEPS:
        if (changed := step(chosen)) != chosen:
            chosen = changed
            for place, row in zip(places, chosen.split("\n"), strict=True):
                rows[place] = row
            yield name, "\n".join(rows)


def cleaning_stages(texts: Sequence[str]) -> Stages:
    lines = as_lines(texts)
    if not lines.isascii():
        for name, changed in _unicode_stages(lines):
            lines = changed
            yield name, lines
    for name, step in _STEPS:
        lines = step(lines)
        yield name, lines


def clean(texts: Sequence[str]) -> list[str]:
    """Each text as clean words, or "" for a blank."""
    return after_last(cleaning_stages(texts)) if texts else []
