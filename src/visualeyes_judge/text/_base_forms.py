"""Turn clean words into their base forms: no article, singular, American, numbers spelled out.

    "the grey hounds"  ->  "grey hounds"  ->  "greyhounds"  ->  "greyhound"
    "my 2 colours"     ->  "2 colours"    ->  "2 color"     ->  "two color"

Patterns run over the whole batch first. Then each distinct word is looked up once in the lexicon.
"""

import re
from collections.abc import Sequence

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints, Strings
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.text._connectors import CONNECTORS
from visualeyes_judge.text._lines import Stages, after_last, rewrite
from visualeyes_judge.text._plurals import guess_singulars

# These patterns start at a line end, which the regex engine finds far faster than a ^.
# An article: "the owl", but not "a b c", "a minor" or "a and e".
_ARTICLE = re.compile(
    r"\n(?:the|an?(?! [a-z]\b)(?! (?:plus|minus|sharp|major|minor|positive|negative)(?:\n|\Z))) (?!and |or )"
)
_BARE_HUNDRED = re.compile(r"\n(?=(?:hundred|thousand|million|billion)\b)")  # hundred years

_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_TENS = ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx")
_ROMAN = {_TENS[n // 10] + _UNITS[n % 10]: str(n) for n in range(1, 90) if n not in (40, 51)}  # XL, Li
_ROMAN_WORD = re.compile(r" ([ivxl]{2,}(?= |$)|[ivx]$)", re.MULTILINE)  # rocky ii, world war i
_POSSESSIVE = "my|your|his|her|its|our|their"
_INNER_POSSESSIVE = re.compile(f" (?:{_POSSESSIVE}) ")  # brush my teeth
_OPENER = re.compile(rf"\n({_POSSESSIVE}|ones|some|to) (?!and |or )(\S+)")  # my keys, to swim
_world_wars = rewrite(["\nww"], (r"\nww ?(?=(?:[12]|ii?)\b)", "\nworld war "))  # wwii
_letter_plurals = rewrite([" and "], (r"(?<=\b[a-z] and [a-z])s\b", ""))  # M&Ms
_saints_and_streets = rewrite(["st"], (r"\nst ", "\nsaint "), (r" st$", " street"))


def _drop_openers(lines: str) -> str:
    """Drop a possessive, or the "to" before a verb, unless it starts a word: "my self", "to night"."""
    found = _OPENER.findall(lines)
    if not found:
        return lines
    joined = lexicon.is_real(lexicon.lookup([opener + word for opener, word in found]))
    verbs = lexicon.has(lexicon.lookup([word for _, word in found]), Trait.VERB)
    drop = iter((~joined & (verbs | [opener != "to" for opener, _ in found])).tolist())
    return _OPENER.sub(lambda match: "\n" + match[2] if next(drop) else match[0], lines)


def _arabic(match: re.Match[str]) -> str:
    before = match.string[max(0, match.start() - 8) : match.start()].split()[-1:]
    if match[1] not in _ROMAN or not before or before[0] in CONNECTORS or len(before[0]) == 1:
        return match[0]
    return " " + _ROMAN[match[1]]


def _respace(lines: str) -> str:
    """Space each answer as the dictionary does, so that "grey hound" and "polarbear" find their words."""
    rows = lexicon.lookup(Strings.from_bytes(lines.replace(" ", "").encode() + b"\n"))
    places = (lexicon.is_real(rows) & ~lexicon.has(rows, Trait.NUMBER)).nonzero()[0]
    answers = lines.split("\n")
    for place, entry in zip(places.tolist(), lexicon.written(rows[places]), strict=True):
        answers[place] = entry
    return "\n".join(answers)


def _changes(words: Sequence[str], rows: Ints) -> dict[str, str]:
    places = (rows >= 0).nonzero()[0]
    return dict(zip([words[place] for place in places.tolist()], lexicon.written(rows[places]), strict=True))


def _word_stages(lines: str) -> Stages:
    words = lines.replace("\n", " \n ").split(" ")
    distinct = list({*words} - {"\n"})
    rows = lexicon.lookup(distinct)
    doubtful = ~lexicon.has(rows, Trait.REAL | Trait.NUMBER) & (lexicon.singular(rows) < 0)
    singulars = guess_singulars([distinct[place] for place in doubtful.nonzero()[0].tolist()])
    singulars |= _changes(distinct, lexicon.singular(rows))
    # "glasses" keeps its own meaning when it is the whole answer, but not in "wine glasses".
    alone = {distinct[place] for place in lexicon.has(rows, Trait.OWN_MEANING).nonzero()[0].tolist()}
    plurals, words = words, list(map(singulars.get, words, words))
    if alone:
        edges = ["\n", *plurals, "\n"]
        for place in [place for place, word in enumerate(plurals) if word in alone]:
            if edges[place] == edges[place + 2] == "\n":
                words[place] = plurals[place]
    yield "plural", _lines(words)

    guessed = list(singulars.values())
    distinct, rows = distinct + guessed, np.concatenate((rows, lexicon.lookup(guessed)))
    standard, numbers = lexicon.standard(rows), lexicon.has(rows, Trait.NUMBER)
    for name, chosen in (("spelling", ~numbers), ("number", numbers)):
        if (chosen & (standard >= 0)).any():
            words = list(map(_changes(distinct, np.where(chosen, standard, -1)).get, words, words))
            yield name, _lines(words)


def _lines(words: list[str]) -> str:
    return " ".join(words).replace(" \n ", "\n")


def base_stages(lines: str) -> Stages:
    lines = _ARTICLE.sub("\n", "\n" + lines)
    yield "article", lines[1:]
    lines = _drop_openers(lines)
    yield "small word in front", lines[1:]
    lines = _BARE_HUNDRED.sub("\none ", _ROMAN_WORD.sub(_arabic, _world_wars(lines)))
    yield "number", lines[1:]
    lines = _saints_and_streets(lines)[1:]
    yield "spelling", lines
    lines = _respace(lines)
    yield "spacing", lines
    lines = _INNER_POSSESSIVE.sub(" the ", lines)
    yield "possessive", lines
    lines = _letter_plurals(lines)
    yield "plural", lines
    yield from _word_stages(lines)


def without_article(phrases: Sequence[str]) -> list[str]:
    return _ARTICLE.sub("\n", "\n".join(["", *phrases])).split("\n")[1:]


def base_phrases(phrases: Sequence[str]) -> list[str]:
    """Each clean phrase in its base form."""
    return after_last(base_stages("\n".join(phrases))) if phrases else []


def base_words(words: Sequence[str]) -> list[str]:
    """Each clean word in the singular, with its American spelling."""
    return after_last(_word_stages("\n".join(words))) if words else []
