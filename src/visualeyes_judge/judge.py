"""The one configured object in front of text, matching and usage."""

from collections.abc import Iterable, Sequence, Set
from importlib.util import find_spec
from os import PathLike, fspath
from typing import NoReturn

import numpy as np

from visualeyes_judge import usage
from visualeyes_judge._errors import InputError, MissingExtraError
from visualeyes_judge._files import StrPath
from visualeyes_judge._games import Game, as_game
from visualeyes_judge.columns import Column, read_column, require_column, whole_numbers
from visualeyes_judge.matching import (
    Comparison,
    Grouping,
    Groups,
    Options,
    Pipeline,
    Ruling,
    Rulings,
    Vocabulary,
    comparison,
    in_force,
)
from visualeyes_judge.text import Normalized, Trace, clean, one_answer
from visualeyes_judge.usage import Find, Pair, PhraseVerdict, PhraseVerdicts, Picture, PictureCheck, Usage

__all__ = ["Judge", "Options", "options_of"]


class Judge:
    """The referee. It is cheap to make, immutable and safe across threads; data loads on first use.

    words: a community's own words and phrases. They count as real, and as in common use.
    strict: match by form alone, and forgive no typos.
    nlp: a spaCy pipeline with word vectors, its name or its folder. It widens the questions about
        meaning, and never changes a group.
    """

    __slots__ = ("_options",)
    _options: Options

    def __init__(
        self, *, words: Iterable[str] = (), strict: bool = False, nlp: Pipeline | StrPath | None = None
    ) -> None:
        if not isinstance(strict, bool):
            raise InputError(f"strict is of type {type(strict).__name__}. Pass True or False.")
        listed = _answers(sorted(words, key=str) if isinstance(words, Set) else words, "words")
        own = frozenset(filter(None, clean(listed)))
        object.__setattr__(self, "_options", Options(own, Vocabulary(own), strict, _pipeline(nlp)))

    def normalize(self, text: str | None) -> Normalized:
        """An answer's key and each step towards it. Keys may change between releases: store the text."""
        text = one_answer(text)
        return Trace([text]).normalized(text)

    def compare(
        self,
        a: str | None,
        b: str | None,
        *,
        game: Game | str | None = None,
        rulings: Rulings | None = None,
        category: str | None = None,
    ) -> Comparison:
        """Whether two answers are the same, as if they were the only two in a round.

        With no game they are matched by form. Eye to Eye also matches by wording, and weighs meaning.
        """
        a, b = one_answer(a, "The first answer"), one_answer(b, "The second answer")
        groups = Groups([a, b], np.ones(2, np.int64), self._options, *_playing(game, category, rulings))
        return comparison(a, b, groups)

    def group(
        self,
        texts: Column,
        *,
        game: Game | str | None = None,
        counts: Column | None = None,
        rulings: Rulings | None = None,
        category: str | None = None,
        pictures: Sequence[Picture | str] | None = None,
    ) -> Grouping:
        """Group a round's answers. With `counts`, each text stands for that many answers.

        With `pictures`, a misspelt VisualEyes answer is read against that roll.
        """
        spellings, codes = read_column(texts)
        weights = None
        if counts is not None:
            weights = whole_numbers(counts, "counts", "Pass how many players wrote each text.")
            if len(weights) != len(codes):
                raise InputError(
                    f"texts has {len(codes):,} rows and counts has {len(weights):,}. "
                    "Pass one count for each text."
                )
        written = np.bincount(codes, weights, len(spellings)).astype(np.int64)
        played, category, ruled = _playing(game, category, rulings)
        roll = usage.as_roll(() if pictures is None else pictures)
        read, read_rulings = usage.read_against(roll, spellings, ruled, self._options)
        groups = Groups(read, written, self._options, played, category, read_rulings)
        return Grouping(groups.ids[codes], groups)

    def usage(self, phrase: str | None) -> Usage:
        """Suggest whether a phrase is in common usage, with the evidence."""
        return self.usages([one_answer(phrase, "The phrase")])[0]

    def usages(self, phrases: Iterable[str | None]) -> list[Usage]:
        """`usage` for many phrases, in one batch."""
        return usage.usages(
            _answers(phrases, "phrases"), words=self._options.words, typos=not self._options.strict
        )

    def check_pictures(self, phrase: str, pictures: Sequence[Picture | str]) -> PictureCheck:
        """How well a phrase fits two pictures. Given a whole roll, the pair that it fits best."""
        check = self._verdicts(phrase, _two_or_more(pictures), None).check(0)
        assert check is not None
        return check

    def check_phrase(
        self, phrase: str, pictures: Sequence[Picture | str] | None = None, *, dice: Pair | None = None
    ) -> PhraseVerdict:
        """Whether a fair table would accept a VisualEyes answer, on usage and on the pictures.

        pictures: the roll. Without it, only usage is judged.
        dice: the places in the roll of the two that the player named.
        """
        roll = () if pictures is None else _two_or_more(pictures)
        return self._verdicts(phrase, roll, dice).explained([0])[0]

    def _verdicts(self, phrase: str, roll: Sequence[Picture], dice: Pair | None) -> PhraseVerdicts:
        words, typos = self._options.words, not self._options.strict
        named = None if dice is None else usage.named_dice(dice, roll)
        return PhraseVerdicts([one_answer(phrase, "The phrase")], roll, [named], words=words, typos=typos)

    def find_phrases(self, pictures: Sequence[Picture | str], *, limit: int | None = None) -> list[Find]:
        """The common phrases that can be made from a roll, those that people are likeliest to find first."""
        return usage.find_phrases(pictures, limit=limit)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Judge is immutable. Make a new one with the settings that you want.")

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (self._options.words, self._options.strict, self._options.nlp)

    def __repr__(self) -> str:
        words, _, strict, nlp = self._options
        return f"<Judge with {len(words):,} own words, strict={strict}, nlp={nlp is not None}>"


def options_of(judge: Judge) -> Options:
    """The scorers take a judge's settings from here, and call matching and usage themselves."""
    return judge._options


def _playing(
    game: Game | str | None, category: str | None, rulings: Rulings | None
) -> tuple[Game | None, str | None, list[Ruling]]:
    return None if game is None else as_game(game), category, in_force(rulings, category)


def _two_or_more(pictures: Sequence[Picture | str]) -> tuple[Picture, ...]:
    if len(roll := usage.as_roll(pictures)) < 2:
        raise InputError("A phrase is made from two pictures. Pass both, or the whole roll.")
    return roll


def _restore(words: frozenset[str], strict: bool, nlp: Pipeline | None) -> Judge:
    return Judge(words=words, strict=strict, nlp=nlp)


def _answers(values: Iterable[str | None], name: str) -> list[str]:
    require_column(values, name, '["tree house", "Pikachu"]')
    return [one_answer(value, f"{name}[{place}]") for place, value in enumerate(values)]


def _pipeline(nlp: Pipeline | StrPath | None) -> Pipeline | None:
    if isinstance(nlp, str | PathLike):
        if not find_spec("spacy"):
            raise MissingExtraError(
                'Judge(nlp=...) needs spaCy. In a clone of visualeyes-judge, run: pip install ".[spacy]"'
            )
        import spacy

        try:
            loaded: Pipeline = spacy.load(fspath(nlp))
        except OSError as error:
            remedy = f"Run: python -m spacy download {nlp}" if str(nlp).isidentifier() else "Check the path."
            raise InputError(f"spaCy has no pipeline {str(nlp)!r}. {remedy}") from error
        return loaded
    if nlp is not None and not callable(getattr(nlp, "pipe", None)):
        raise InputError(
            f'nlp is of type {type(nlp).__name__}. Pass spacy.load("en_core_web_lg"), or its name or folder.'
        )
    return nlp
