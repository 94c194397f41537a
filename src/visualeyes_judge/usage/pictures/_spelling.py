"""Read a misspelt phrase against the roll.

By itself "hors shoo" could be many things. With a horse and a shoe on the table it is "horse shoe". Each
way to read a phrase is a try, with a cost for how far it is from what was typed, by letters and by sound:

    fur cote      a word as one of the pictures' words, or if it is unknown, as one of the dictionary's
    hunnymoon     the same for half of a word, if a picture gives the other half
    trehous       the whole as one of the phrases that the roll makes

The cheapest try that is in common usage is what the player meant. A phrase that is in use as it stands is
left alone. So is a word that a picture gives, unless another is said just like it: "see shell" is a
seashell, but "bear drum" is no eardrum.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from itertools import compress

import numpy as np
from rapidfuzz.distance import OSA
from rapidfuzz.process import cdist

from visualeyes_judge import lexicon, text
from visualeyes_judge.arrays import Floats
from visualeyes_judge.lexicon.grammar import CONNECTORS, FUNCTION_WORDS
from visualeyes_judge.matching import Options, Ruling, RulingKind, completions, sound_keys
from visualeyes_judge.usage import _acceptance
from visualeyes_judge.usage.phrases import are_listed
from visualeyes_judge.usage.pictures._finder import find_phrases
from visualeyes_judge.usage.pictures._grades import shown_words
from visualeyes_judge.usage.pictures._picture import Picture
from visualeyes_judge.usage.pictures._words import colours, keys_of, sound_alikes

# A cost is from 0 to 1: the share of letters that must change, averaged with that of consonant sounds.
_MOST_COST = 0.5  # "baff" for bath
_MOST_SLIPS = 2.6  # the cost times the length, since a long word may not change by half
_MOST_FROM_AN_EVERYDAY_WORD = 0.27  # "soot" for suit. More would read "wet dog" as "pet dog"
_MOST_FOR_A_WHOLE = 0.3
_SOUND_ALIKE_COST = 0.1
_OFF_THE_ROLL_COST = 0.3  # of a word from the dictionary, so that a near word of the roll comes first
_FIND_BONUS = 0.4  # for a phrase that the roll plainly makes: "rane bo" is a rainbow, and not "ran by"
_EVERYDAY_ZIPF = 3.3  # a rarer word is likelier a slip than meant: "pule" for pool
_IN_USE_FROM = 0.7  # the chance that a table accepts its usage
_IN_USE_IF_MISSPELT = 0.5  # the same for a try, where the typed phrase has a word that can hardly be meant

# These keep a flood of nonsense cheap.
_MOST_GUESSES = 5  # for each word, from the roll and again from the dictionary
_MOST_UNLISTED = 3  # tries for each phrase
_MOST_WORDS = 8
_LONGEST_WORD = 20  # letters
_SHORTEST_HALF = 3
_REMEMBERED = 300  # phrases for each roll
_BATCH = 2000  # spellings that are compared with the roll's at a time

Guesses = dict[str, dict[str, float]]  # for what was typed: what it may be, and the cost


def _nearest(typed: list[str], meant: list[str], most: Floats) -> Iterator[tuple[str, str, float]]:
    """For each typed spelling, the cheapest few of those meant that cost no more than its `most`."""
    sounds = sound_keys(meant).tolist() if typed and meant else []
    for start in range(0, len(typed) if sounds else 0, _BATCH):
        batch = typed[start : start + _BATCH]
        costs = cdist(batch, meant, scorer=OSA.normalized_distance) / 2
        costs += cdist(sound_keys(batch).tolist(), sounds, scorer=OSA.normalized_distance) / 2
        rows, places = (costs <= most[start : start + _BATCH, None]).nonzero()
        order = np.lexsort((costs[rows, places], rows))
        rows, places = rows[order], places[order]
        kept = np.arange(len(rows)) - rows.searchsorted(rows) < _MOST_GUESSES
        for row, place in zip(rows[kept].tolist(), places[kept].tolist(), strict=True):
            yield batch[row], meant[place], float(costs[row, place])


def _everyday(words: list[str]) -> list[bool]:
    return list(lexicon.zipf(lexicon.lookup(words)) >= _EVERYDAY_ZIPF)


def _not_given(words: list[str], shown: Set[str]) -> list[str]:
    """Those that no picture gives, and that need one."""
    plurals = {w for w, key in zip(words, keys_of(words), strict=True) if key in shown and w.endswith("s")}
    return [word for word in words if not (word in shown or word in plurals or word in FUNCTION_WORDS)]


def _said_alike(word: str) -> dict[str, float]:
    plurals = (f"{other}s" for other in sound_alikes(word[:-1]) if word.endswith("s"))
    return dict.fromkeys([*sound_alikes(word), *plurals], _SOUND_ALIKE_COST)


def _on_the_roll(words: list[str], shown: Set[str]) -> Guesses:
    """What each word may be: one that is said alike, or a picture's word or a small word that is near it."""
    found, strange = {word: _said_alike(word) for word in words}, _not_given(words, shown)
    most = np.minimum(_MOST_COST, _MOST_SLIPS / np.array([len(word) for word in strange]))
    most[_everyday(strange)] = _MOST_FROM_AN_EVERYDAY_WORD
    singular = sorted(word for word in shown if word.isascii())
    for plural in (False, True):
        rows = [row for row, word in enumerate(strange) if word.endswith(("s", "z")) or not plural]
        forms = [f"{word}s" for word in singular] if plural else singular + sorted(CONNECTORS)
        for word, meant, cost in _nearest([strange[row] for row in rows], forms, most[rows]):
            found[word].setdefault(meant, cost)
    return found


def _cuts(word: str, shown: Set[str]) -> Iterator[tuple[str, str, int]]:
    """The ways to read a word as two, with how many of the two a picture gives."""
    for size in range(2, len(word) - 1):
        first, last = word[:size], word[size:]
        first_given = size >= _SHORTEST_HALF and first in shown
        last_given = len(last) >= _SHORTEST_HALF and (last in shown or last.removesuffix("s") in shown)
        if first_given or last_given:
            yield first, last, first_given + last_given


def _guesses(typed: Set[str], shown: Set[str]) -> tuple[Guesses, set[str]]:
    """What some words may be, and which of them look misspelt by themselves."""
    words = sorted(word for word in typed if word.isascii() and word.isalpha() and len(word) <= _LONGEST_WORD)
    if not words:
        return {}, set()
    unknown = compress(words, ~lexicon.is_real(lexicon.lookup(words)))
    cuts = [cut for word in unknown for cut in _cuts(word, shown)]
    # Two pictures' words run together mean what they say: "traincoat" is no raincoat.
    plain = {first + last for first, last, given in cuts if given == 2}
    words, cuts = [w for w in words if w not in plain], [cut for cut in cuts if cut[0] + cut[1] not in plain]
    if not words:
        return {}, set()

    near = _on_the_roll(sorted({*words, *(half for *halves, _ in cuts for half in halves)}), shown)
    found = {word: dict(near[word]) for word in words}
    for first, last, _ in cuts:
        found[first + last] |= {f"{meant} {last}": cost for meant, cost in near[first].items()}
        found[first + last] |= {f"{first} {meant}": cost for meant, cost in near[last].items()}
    for word, in_dictionary in completions(words).items():
        for rank, meant in enumerate(in_dictionary[:_MOST_GUESSES]):
            found[word].setdefault(meant, _OFF_THE_ROLL_COST + rank / 100)
    strange = _not_given(words, shown)
    odd = {word for word, everyday in zip(strange, _everyday(strange), strict=True) if not everyday}
    return {word: each for word, each in found.items() if each}, odd


def _word_by_word(words: list[str], guesses: Guesses) -> Iterator[tuple[float, str]]:
    """A phrase with one or two of its words changed, and what that costs."""
    places = [place for place, word in enumerate(words) if word in guesses]
    for done, first in enumerate(places, 1):
        once = list(words)
        for word, cost in guesses[words[first]].items():
            once[first] = word
            yield cost, " ".join(once)
            for second in places[done:]:
                twice = list(once)
                for other, more in guesses[words[second]].items():
                    twice[second] = other
                    yield cost + more, " ".join(twice)


@lru_cache(maxsize=16)
def _finds(roll: tuple[Picture, ...]) -> dict[str, str]:
    """The phrases that a roll makes, by their letters."""
    phrases = text.clean([find.phrase for find in find_phrases(roll)])
    return dict(zip(text.without_spaces(phrases), phrases, strict=True))


def _as_wholes(
    worded: Mapping[int, list[str]], roll: tuple[Picture, ...]
) -> Iterator[tuple[float, str, int]]:
    """The roll's phrases that each of some phrases is near, with the cost and its row."""
    letters = {row: "".join(words) for row, words in worded.items()}
    typed = sorted(each for each in set(letters.values()) if each.isascii())
    finds = _finds(roll) if typed else {}
    near: Guesses = {}
    for word, meant, cost in _nearest(typed, list(finds), np.full(len(typed), _MOST_FOR_A_WHOLE)):
        near.setdefault(word, {})[finds[meant]] = 2 * cost  # as for two words
    return ((cost, meant, row) for row, each in letters.items() for meant, cost in near.get(each, {}).items())


def _with_an_unknown_word(worded: Mapping[int, list[str]]) -> set[int]:
    """Such a phrase may pass for a listed one by its letters, as "fire flie" does, and still be misspelt."""
    words = list({word for each in worded.values() for word in each})
    unknown = set(compress(words, ~lexicon.is_real(lexicon.lookup(words)))) if words else set()
    return {row for row, each in worded.items() if len(each) > 1 and not unknown.isdisjoint(each)}


def _worth_weighing(tries_of: Mapping[int, list[tuple[float, str]]]) -> list[tuple[float, str, int]]:
    """Most tries are nonsense, so of those that nothing lists only each phrase's cheapest few are kept."""
    distinct = list({phrase for tries in tries_of.values() for _, phrase in tries})
    listed = set(compress(distinct, are_listed(distinct)))
    kept = [(*each, row) for row, tries in tries_of.items() for each in tries if each[1] in listed]
    return kept + [(*each, row) for row, tries in tries_of.items() for each in sorted(tries)[:_MOST_UNLISTED]]


@lru_cache(maxsize=128)
def _already_read(roll: tuple[Picture, ...], words: frozenset[str]) -> dict[str, str]:
    """In play, each new answer is compared with the round's earlier ones, which need not be read again."""
    return {}


def respelled(phrases: Sequence[str], roll: Sequence[Picture], words: frozenset[str]) -> list[str]:
    """Each phrase as its writer meant it, which for most is as typed. `words` are the community's own."""
    remembered = _already_read(tuple(roll), words)
    new = [phrase for phrase in dict.fromkeys(phrases) if phrase not in remembered]
    meant = dict(zip(new, _as_meant(new, roll, words), strict=True)) if new else {}
    if len(remembered) + len(new) <= _REMEMBERED:
        remembered.update(each for each in meant.items() if len(each[0]) <= text.MAX_ANSWER_LENGTH)
    return [meant[phrase] if phrase in meant else remembered[phrase] for phrase in phrases]


def _as_meant(phrases: Sequence[str], roll: Sequence[Picture], words: frozenset[str]) -> list[str]:
    def chances(texts: list[str], as_typed: bool) -> Floats:
        """A lone word is left as it was typed, but is never what a player meant."""
        return _acceptance.of_usage(texts, words, typos=False, will_be_split=as_typed)

    short = {row: phrase for row, phrase in enumerate(phrases) if len(phrase) <= text.MAX_ANSWER_LENGTH}
    worded = dict(zip(short, map(str.split, text.clean(list(short.values()))), strict=True))
    worded = {row: each for row, each in worded.items() if len(each) <= _MOST_WORDS}
    typed = {word for each in worded.values() for word in each} - words - colours()  # "red" is no road
    guesses, odd = _guesses(typed, shown_words(tuple(roll), by_sound=False))

    changeable = guesses.keys() | odd
    suspects = _with_an_unknown_word({row: each for row, each in worded.items() if not odd.isdisjoint(each)})
    rows = [row for row, each in worded.items() if row not in suspects and not changeable.isdisjoint(each)]
    suspects.update(compress(rows, chances([phrases[row] for row in rows], as_typed=True) < _IN_USE_FROM))
    tries_of = {row: list(_word_by_word(worded[row], guesses)) for row in suspects}
    misspelt = {row: worded[row] for row in suspects if not odd.isdisjoint(worded[row])}
    for cost, phrase, row in _as_wholes(misspelt, tuple(roll)):
        tries_of[row].append((cost, phrase))
    tries = _worth_weighing(tries_of)
    distinct = list({phrase for _, phrase, _ in tries})
    chance_of = dict(zip(distinct, chances(distinct, as_typed=False).tolist(), strict=True))
    tries = [
        (cost, phrase, row)
        for cost, phrase, row in tries
        if chance_of[phrase] >= (_IN_USE_IF_MISSPELT if row in misspelt else _IN_USE_FROM)
    ]
    finds = _finds(tuple(roll)) if tries else {}
    tries = [(cost - _FIND_BONUS * (each.replace(" ", "") in finds), each, row) for cost, each, row in tries]
    meant = list(phrases)
    for _, phrase, row in sorted(tries, reverse=True):
        meant[row] = phrase  # the cheapest comes last, and stays
    return meant


def read_against(
    roll: Sequence[Picture], texts: Sequence[str], rulings: Sequence[Ruling], options: Options
) -> tuple[Sequence[str], Sequence[Ruling]]:
    """A round's answers and rulings as they are to be grouped, so that "hors shoo" cancels "horseshoe"."""
    if not roll or options.strict:
        return texts, rulings
    typed = [*texts, *(text for ruling in rulings for text in ruling.answers)]
    meant = {a: b for a, b in zip(typed, respelled(typed, roll, options.words), strict=True) if a != b}
    # The table has the last word: what it has told apart from another answer stays as it was typed.
    split = set(text.keys([each for r in rulings if r.kind == RulingKind.SPLIT for each in r.answers]))
    meant = {
        a: b for (a, b), key in zip(meant.items(), text.keys(list(meant)), strict=True) if key not in split
    }

    def read(answers: Sequence[str]) -> tuple[str, ...]:
        return tuple(meant.get(answer, answer) for answer in answers)

    return read(texts), [
        ruling if meant.keys().isdisjoint(ruling.answers) else replace(ruling, answers=read(ruling.answers))
        for ruling in rulings
    ]


def read_the_rest(
    roll: Sequence[Picture], phrases: Sequence[str], ruled: Sequence[str], options: Options
) -> Sequence[str]:
    """Phrases from `read_against`, as they were meant. Only those that a ruling names can be unread."""
    if not roll or options.strict or not ruled:
        return phrases
    named = set(text.keys(ruled))
    left = [phrase for phrase, key in zip(phrases, text.keys(phrases), strict=True) if key in named]
    meant = dict(zip(left, respelled(left, roll, options.words), strict=True))
    return [meant.get(phrase, phrase) for phrase in phrases]
