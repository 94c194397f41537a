"""Find unknown spellings too far gone to merge, which still start or end as another answer does.

"hippotmus" is too many slips from "hippopotamus" for the search, but the two start alike and share
most of their letters. That is worth a question.
"""

from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import Indel

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.matching.form.doubts._near import Near
from visualeyes_judge.matching.typos import typo_weights

GARBLED = "one is no word that the judge knows, and is like the other"
_MOST = 8  # answers tried for each start or end, the most written first
_MOST_GARBLED = 2000  # a crowd is asked only about the most written
_SHORTEST_START = 4  # letters of a word that was cut short. Fewer start too many words
# The share of letters in common. It takes more when the dictionary has a better idea.
_ALIKE, _ALIKE_IF_EXPLAINED = 0.55, 0.65


def _differing(phrase: str, other: str) -> tuple[list[str], list[str]]:
    left, right = phrase.split(" "), other.split(" ")
    return [word for word in left if word not in right], [word for word in right if word not in left]


def garbled(leading: LeadingKeys) -> Iterator[Near]:
    answers, unplaced = leading.answers, leading.typos.unplaced
    if not unplaced:
        return
    keys, phrases = answers.keys, answers.phrases
    ranked = list(leading.words)
    by_end: defaultdict[str, list[int]] = defaultdict(list)
    for key in ranked:
        for end in (keys[key][:2], keys[key][-3:]):
            if len(by_end[end]) < _MOST:
                by_end[end].append(key)
    suspects = [key for key in ranked if key in unplaced][:_MOST_GARBLED]
    words = [word for key in suspects for word in phrases[key].split(" ") if word.isalpha()]
    unknown = {
        word for word, real in zip(words, lexicon.is_real(lexicon.lookup(words)), strict=True) if not real
    }
    found = []
    for key in suspects:
        enough = _ALIKE_IF_EXPLAINED if unplaced[key] else _ALIKE
        for other in by_end[keys[key][:2]] + by_end[keys[key][-3:]]:
            own, theirs = _differing(phrases[key], phrases[other])
            typed, meant = "".join(own), "".join(theirs)
            cut_short = len(typed) >= _SHORTEST_START and meant.startswith(typed)
            alike = cut_short or Indel.normalized_similarity(typed, meant) >= enough
            if unknown.intersection(own) and alike:
                found.append((key, other, typed, meant))
    # "Mara" and "Malia" share most of their letters, but each is somebody's name.
    names = is_first_name(
        Strings.of([word for *_, typed, meant in found for word in (typed, meant)]).hashes()
    )
    for (key, other, *_), both_names in zip(found, (names[::2] & names[1::2]).tolist(), strict=True):
        if not both_names:
            yield Near(key, other, GARBLED, typo_weights().garbled)
