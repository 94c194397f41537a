"""Turn what was typed into clean words: lower case, no accents or punctuation, single spaces.

Each step rewrites many answers at once, one to a line, and never moves a line end.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

Rewrite = tuple[str, Callable[[str], str]]  # the step's name, and what it does


def rewrite(hints: Sequence[str], *rules: tuple[str, str]) -> Callable[[str], str]:
    """Substitutions that are skipped unless the lines hold a hint, which is far quicker to look for."""
    substitutions = [partial(re.compile(pattern, re.MULTILINE).sub, new) for pattern, new in rules]

    def apply(lines: str) -> str:
        if any(hint in lines for hint in hints):
            for substitute in substitutions:
                lines = substitute(lines)
        return lines

    return apply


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


_STEPS: tuple[Rewrite, ...] = (
    ("invisible characters", _drop_controls),
    ("case", str.lower),
    (
        "connecting word",
        rewrite(
            "&+/@'",
            (r"(?<=[0-9]) ?\+ ?(?=[0-9])", " plus "),
            (rf"(?<={_WORD}){_GAP}(?:&amp;|[&+]|'n'){_GAP}(?={_WORD})", " and "),
            (rf"(?<={_WORD})[ \t]+@[ \t]+(?={_WORD})", " at "),
            (r"\bw/o\b", "without"),
            (rf"(?<= )w/(?= ?{_WORD})", "with "),
        ),
    ),
    (
        "number",
        rewrite(
            "0123456789",
            (r",(?<=[0-9],)(?=[0-9]{3}\b)", ""),
            (r"\.(?<![a-z.]\.)(?=[0-9])", " point "),
            (r"^ *-(?=[0-9])", "minus "),
            (r"#(?<![a-z]#)(?= ?[0-9])", " number "),
            (r"(?<=[0-9]) ?%", " percent "),
            (r"\$ ?([0-9]+)\b(?! point)", r" \1 dollars "),
            (r"(?<=[a-z])(?=[0-9])|(?<=[0-9])(?=[a-z])(?!(?:st|nd|rd|th|s)\b)", " "),
        ),
    ),
    (
        "punctuation",
        rewrite(
            "+#-'`",
            (rf"(?<={_WORD})\+\+", " plus plus "),
            (rf"(?<={_WORD})\+", " plus "),
            (rf"(?<=\b[a-z])#(?!{_WORD})", " sharp "),
            (r"(?<=\b[abcdo])- *$", " minus"),
            (r"^ *(a|to)-(?=[a-z]+(?: |$))", r"\1"),  # the a of "A-frame" is no article
            (r"s['`]s\b", "s"),
            (r"['`]", ""),
        ),
    ),
    ("article", rewrite([", the"], (r", the *$", ""))),  # as an index writes "Beatles, The"
    ("punctuation", _drop_punctuation),
    ("spacing", _tidy_spaces),
    (
        "connecting word",
        # Between single letters an n is a letter: "c n n". In "r n b" it is not.
        rewrite(
            (" n ", " o "),
            (r" (?:(?<=[a-z]{2} )n(?= )|n(?= [a-z]{2})|(?<=\br )n(?= b\b))", " and"),
            (r"(?<=[a-z]{3}) o (?!clock)(?=[a-z]{2})", " of "),
        ),
    ),
)


def as_lines(texts: Sequence[str]) -> str:
    lines = "\n".join(texts)
    if lines.count("\n") >= len(texts):
        lines = "\n".join([text.replace("\n", " ") for text in texts])
    return lines


def cleaning(texts: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each step's name, and the lines after it."""
    lines = as_lines(texts)
    if not lines.isascii():
        from visualeyes_judge.text._unicode import STEPS

        # Only the few answers that need them pay for these steps.
        rows = lines.split("\n")
        places = [place for place, row in enumerate(rows) if not row.isascii()]
        foreign = "\n".join([rows[place] for place in places])
        for name, step in STEPS:
            if (changed := step(foreign)) != foreign:
                foreign = changed
                for place, row in zip(places, foreign.split("\n"), strict=True):
                    rows[place] = row
                lines = "\n".join(rows)
                yield name, lines
    for name, step in _STEPS:
        lines = step(lines)
        yield name, lines


def last(stages: Iterator[tuple[str, str]]) -> list[str]:
    lines = ""
    for _, lines in stages:  # noqa: B007
        pass
    return lines.split("\n")


def clean(texts: Sequence[str]) -> list[str]:
    """Each text as clean words, or "" for a blank."""
    return last(cleaning(texts)) if texts else []
