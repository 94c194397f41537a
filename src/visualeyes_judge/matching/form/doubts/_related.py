"""Find answers that the lexicon relates, and phrases that differ in one such word: red couch, red sofa."""

from collections import defaultdict
from collections.abc import Iterator

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.lexicon.related import Related, related_pairs
from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.matching.form.doubts._near import Level, Near, Way

WAYS = {
    Related.PLURAL: Way("one may be the plural of the other, or have a meaning of its own", 0.45),
    Related.SPELLING: Way("they are real words that are easily written for each other", 0.3),
    Related.EMOJI: Way("one is an emoji for the other", 0.85),
    Related.SHORT_FORM: Way("one can be a short form of the other", 0.8, Level.WORDING),
    Related.LONGER_NAME: Way("one can be a longer name for the other", 0.75, Level.WORDING),
    Related.WORD_FORM: Way("they are forms of one word", 0.75, Level.WORDING),
    Related.SYNONYM: Way("they can mean the same thing", 0.65, Level.MEANING),
    Related.KIND_OF: Way("one is a kind of the other", 0.15, Level.MEANING),
}


def _in_one_word(leading: LeadingKeys) -> Iterator[tuple[int, int, Related]]:
    phrases = {key: words for key, words in leading.words.items() if len(words) > 1}
    if len(phrases) < 2:
        return
    distinct = sorted({word for words in phrases.values() for word in words})
    relatives = defaultdict(list)
    for a, b, kind in related_pairs(distinct):
        if kind != Related.KIND_OF:
            relatives[distinct[a]].append((distinct[b], kind))
    found = [
        (key, match, kind)
        for key, words in phrases.items()
        for place, word in enumerate(words)
        for other, kind in relatives.get(word, ())
        if (match := leading.key_with(words, place, other)) is not None
    ]
    if found:
        # The dictionary has "hot dog" and "hot rod" for what they are, whatever their words may mean.
        keys = leading.answers.keys
        listed = lexicon.is_real(lexicon.lookup([keys[key] for a, b, _ in found for key in (a, b)]))
        both_listed = (listed[::2] & listed[1::2]).tolist()
        yield from (pair for pair, skip in zip(found, both_listed, strict=True) if not skip)


def _are_first_names(*words: str) -> bool:
    """ "Mara" is no slip for "Maria". Spellings of one name are found by their sound, in `_one_word`."""
    hashes = Strings.of(words).hashes()
    return bool((is_first_name(hashes) & lexicon.has(lexicon.rows_of(hashes), Trait.MOSTLY_NAME)).all())


def related(leading: LeadingKeys) -> Iterator[Near]:
    # A lone typo has the relatives of the word that it stands for: "hipo" and "hippopotamus".
    keys, corrected, ranked = leading.answers.keys, leading.typos.unplaced, list(leading.words)
    whole = related_pairs([corrected.get(key) or keys[key] for key in ranked])
    for a, b, kind in whole:
        if kind != Related.SPELLING or not _are_first_names(keys[ranked[a]], keys[ranked[b]]):
            yield Near(ranked[a], ranked[b], *WAYS[kind])
    for a, b, kind in _in_one_word(leading):
        yield Near(a, b, *WAYS[kind])
