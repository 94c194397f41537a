"""Find the pairs of keys that are close enough for a table to argue about. None of them is merged.

Each way of being close has a reason for the players, a likelihood that a table says yes, and a level
that decides which game asks about it. "glass" and "glasses" are close in form, so both games ask.
"couch" and "sofa" are close only in meaning, so VisualEyes, which is about the words, does not.

    another connecting word        man in the moon, man on the moon        form/_connectors
    a remark, or other spacing     bat (animal), bat                       here
    another form of a value        March 17, 17 March; 7pm, 19:00          _values
    one word differs               Loin King; Gen Lee; Sara, Sarah         _one_word
    nearly a well-known name       Los Angles, Los Angeles                 _near_names
    symbols for letters            Se7en, Seven                            _symbols
    an unsure typo                 raddit, rabbit                          matching/typos
    related words                  glass, glasses; couch, sofa             _related
    a longer name                  Swift, Taylor Swift                     _longer_names
    a garbled word                 hippotmus, hippopotamus                 _garbled

The likelihoods of typos and garbled words are fitted. `corpora.fit_typos` prints how often each other
way was right, and where the labelled data has too few cases its likelihood is an estimate.
"""

import re
from collections.abc import Iterable, Iterator

from visualeyes_judge.lexicon.related import Related
from visualeyes_judge.matching._answers import Answers
from visualeyes_judge.matching.form._connectors import other_connectors, swapped
from visualeyes_judge.matching.form._leaders import ByForm
from visualeyes_judge.matching.form.doubts._garbled import GARBLED, garbled
from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.matching.form.doubts._longer_names import longer_names
from visualeyes_judge.matching.form.doubts._near import Level, Near, Way
from visualeyes_judge.matching.form.doubts._near_names import near_names
from visualeyes_judge.matching.form.doubts._one_word import one_word_apart
from visualeyes_judge.matching.form.doubts._related import WAYS, related
from visualeyes_judge.matching.form.doubts._symbols import symbols_for_letters
from visualeyes_judge.matching.form.doubts._values import same_values
from visualeyes_judge.matching.meaning import Pipeline, near_meanings
from visualeyes_judge.text import keys

__all__ = ["GARBLED", "Level", "Near", "near_in_form"]

Pairs = Iterable[tuple[int, int]]

_CONNECTOR = Way("they differ only in a connecting word", 0.7)
_SWAPPED = Way("they name the same two things in another order", 0.85)
_REMARK_ADDED = Way("one only adds a remark or an emoji", 0.8)
_RESPACED = Way("they have the same letters, spaced differently", 0.7)
_FULLER = Way("one may be a fuller way to say the other", 0.55, Level.MEANING)
_BY_PIPELINE = Way("the language model finds them close in meaning", 0.3, Level.PIPELINE)
_TYPO = "one may be a typo of the other"
# "(animal)", "[the drink]" or an emoji
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\u2600-\u27bf\u2b50\U0001f000-\U0001faff]")


def _without_remarks(leading: LeadingKeys) -> Pairs:
    """Pairs such as "bat (animal)" and "bat", or a word with an emoji for decoration, and without."""
    answers, everything = leading.answers, "".join(leading.answers.texts)
    if everything.isascii() and "(" not in everything and "[" not in everything:
        return []
    marked = [place for place, text in enumerate(answers.texts) if _REMARK.search(text)]
    bare = keys([_REMARK.sub(" ", answers.texts[place]) for place in marked])
    own = answers.key_of[marked].tolist()
    return [(key, leading.numbers.get(rest, key)) for key, rest in zip(own, bare, strict=True)]


def _same_letters(leading: LeadingKeys) -> Iterator[tuple[int, int]]:
    """Pairs such as "a while" and "awhile", where one has lost what looked like an article."""
    cleans, keys = leading.answers.cleans, leading.answers.key_of_clean[leading.cleans].tolist()
    for place, key in zip(leading.cleans, keys, strict=True):
        if (other := leading.numbers.get(cleans[place].replace(" ", ""), key)) != key:
            yield key, other


def _by_pipeline(answers: Answers, nlp: Pipeline | None) -> Pairs:
    if nlp is None:
        return []
    key_of = answers.key_of_base.tolist()
    return [(key_of[a], key_of[b]) for a, b in near_meanings(nlp, answers.bases, answers.writers[key_of])]


def near_in_form(
    answers: Answers, by_form: ByForm, nlp: Pipeline | None, with_longer_names: bool
) -> list[Near]:
    """The likeliest come first. Eye to Eye does without longer names, as its model finds them."""
    leading = LeadingKeys(answers, by_form.typos)
    names, kinds = longer_names(leading) if with_longer_names else ([], [])
    sources: list[tuple[Pairs, Way]] = [
        (other_connectors(by_form.phrasings), _CONNECTOR),
        (swapped(by_form.phrasings, answers.keys), _SWAPPED),
        (_without_remarks(leading), _REMARK_ADDED),
        (_same_letters(leading), _RESPACED),
        (names, WAYS[Related.LONGER_NAME]),
        (kinds, _FULLER),
        (_by_pipeline(answers, nlp), _BY_PIPELINE),
    ]
    found = [Near(a, b, *way) for pairs, way in sources for a, b in pairs]
    found += [Near(a, b, _TYPO, likelihood) for a, b, likelihood in by_form.typos.unsure]
    for search in (same_values, one_word_apart, near_names, symbols_for_letters, related, garbled):
        found += search(leading)
    found.sort(key=lambda near: (-near.likelihood, near.reason, answers.keys[near.a], answers.keys[near.b]))
    return [near for near in found if near.a != near.b]
