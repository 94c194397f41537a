"""Find answers that the lexicon or the aliases relate, and phrases that differ in one such word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import Trait, aliases
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.lexicon.related import Related, related_pairs
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._features import Feature, Level
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys

_FEATURES = {
    Related.PLURAL: features.PLURAL,
    Related.SPELLING: features.MIXED_UP,
    Related.EMOJI: features.EMOJI,
    Related.SHORT_FORM: features.SHORT_FORM,
    Related.LONGER_NAME: features.LONGER_NAME,
    Related.WORD_FORM: features.WORD_FORM,
    Related.SYNONYM: features.SYNONYM,
    Related.KIND_OF: features.KIND_OF,
}
_ALIASES = {
    aliases.SHORT_FORMS: features.SHORT_FORM,
    aliases.SYNONYMS: features.LISTED_SYNONYM,
    aliases.NAMES: features.SAME_NAME,
}


def _are_first_names(*words: str) -> bool:
    """ "Mara" is no slip for "Maria". Spellings of one name are found by their sound, in `_slips`."""
    hashes = Strings.of(words).hashes()
    return bool((is_first_name(hashes) & lexicon.has(lexicon.rows_of(hashes), Trait.MOSTLY_NAME)).all())


def relatives(terms: Sequence[str], level: Level) -> Iterator[tuple[str, str, Feature]]:
    """The related pairs among some words, or phrases without their spaces."""
    for a, b, kind in related_pairs(terms):
        if kind != Related.SPELLING or not _are_first_names(terms[a], terms[b]):
            yield terms[a], terms[b], _FEATURES[kind]
    for listed_as, feature in _ALIASES.items():
        lines, on_line = aliases.lines_with(listed_as) if feature.level <= level else {}, defaultdict(list)
        for term in filter(lines.__contains__, terms):
            for line in lines[term]:
                on_line[line].append(term)
        yield from ((a, b, feature) for found in on_line.values() for a, b in combinations(found, 2))


def listed(keys: RankedKeys) -> Iterator[Found]:
    # A lone typo has the relatives of the word that it stands for: "hipo" and "hippopotamus".
    letters, corrected, owners = keys.answers.keys, keys.by_form.typos.unplaced, defaultdict(list)
    for key in keys.words:
        owners[own := corrected.get(key) or letters[key]].append(key)
        if (wording := keys.wording(key).replace(" ", "")) != own:
            owners[wording].append(key)
    for first, second, feature in relatives(list(owners), keys.level):
        yield from (Found(a, b, feature) for a in owners[first][:3] for b in owners[second][:3])

    others = defaultdict(list)
    for first, second, feature in relatives(keys.all_words, keys.level) if len(keys.all_words) > 2 else ():
        if feature is not features.KIND_OF:
            others[first].append((second, feature))
    found = [Found(*pair) for pair in keys.swaps(others) if len(keys.words[pair[0]]) > 1]
    # The dictionary has "hot dog" and "hot rod" for what they are, whatever their words may mean.
    entries = lexicon.is_real(lexicon.lookup([letters[key] for pair in found for key in (pair.a, pair.b)]))
    yield from (
        pair for pair, both in zip(found, (entries[::2] & entries[1::2]).tolist(), strict=True) if not both
    )
