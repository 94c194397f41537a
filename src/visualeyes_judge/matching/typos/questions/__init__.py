"""Find the pairs of answers that are close in form, but not so close that the judge may merge them.

    an unsure typo                  raddit, rabbit                        from the typo search
    another form of a value         March 17, 17 March; 7pm, 19:00        _values
    one word of a phrase differs    Loin King; Gen Lee; Sara, Sarah       _one_word
    symbols for letters             Se7en, Seven                          _symbols
    a garbled word                  hippotmus, hippopotamus               _garbled

Each question has the likelihood that a table says yes. For typos that is fitted. The labelled data has
too few of the other kinds, so theirs are estimates, which stand beside the code that finds them.
"""

from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching.typos import _odds as odds
from visualeyes_judge.matching.typos._attach import Typos
from visualeyes_judge.matching.typos._garbled import garbled
from visualeyes_judge.matching.typos._weights import typo_weights
from visualeyes_judge.matching.typos.questions._one_word import one_word_apart
from visualeyes_judge.matching.typos.questions._question import FormQuestion
from visualeyes_judge.matching.typos.questions._symbols import symbols_for_letters
from visualeyes_judge.matching.typos.questions._values import same_values

__all__ = ["FormQuestion", "form_questions"]

_TYPO = "one may be a typo of the other"
_GARBLED = "one is no word that the judge knows, and is like the other"


def form_questions(answers: Answers, typos: Typos) -> list[FormQuestion]:
    """One question for each pair of keys, with its likeliest reason. The likeliest question is first."""
    weights = typo_weights()
    found = [
        *same_values(answers),
        *one_word_apart(answers, typos),
        *symbols_for_letters(answers),
        *(
            FormQuestion(a, b, _TYPO, odds.likelihood(margin, weights))
            for (a, b), margin in zip(typos.unsure, typos.margins, strict=True)
        ),
        *(FormQuestion(a, b, _GARBLED, weights.garbled) for a, b in garbled(answers, typos.unplaced)),
    ]
    keys = answers.keys
    found.sort(
        key=lambda question: (-question.likelihood, question.reason, keys[question.a], keys[question.b])
    )
    best: dict[frozenset[int], FormQuestion] = {}
    for question in found:
        if question.a != question.b:
            best.setdefault(frozenset((question.a, question.b)), question)
    return list(best.values())
