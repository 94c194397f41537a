"""The evidence on whether two answers mean the same, as named numbers for the model.

Each pair is turned so that the shorter answer comes first. Words that only one side has are its
extra words. For "quit smoking" and "stop smoking" those are "quit" and "stop", so the question
becomes how closely these two are tied. For "traffic" and "stuck in traffic" only one side has any,
and the question is how much they add.
"""

import numpy as np

from visualeyes_judge.arrays import Bools, Floats, Ints, distinct
from visualeyes_judge.lexicon.meanings import Share
from visualeyes_judge.matching.meaning._phrases import Phrases
from visualeyes_judge.matching.meaning._terms import Terms, Ties
from visualeyes_judge.matching.wording import NEGATIONS, NUMBERS, PARTICLES, lists

Features = dict[str, Floats | Bools | Ints]

_A_THING = 0.85  # the share of a word's uses from which it is taken for a thing and nothing else
_A_CROWD = 60  # different answers, beyond which the size of a round tells no more


class Pairs:
    """Pairs of answers, with each word of one side laid against each word of the other."""

    def __init__(self, phrases: Phrases, a: Ints, b: Ints) -> None:
        self.phrases = phrases
        length = phrases.counts * 256 + np.fromiter(map(len, phrases.keys), np.int64, len(phrases.keys))
        alphabetical = np.array(phrases.keys, object).argsort().argsort()
        turn = (length[a] > length[b]) | (length[a] == length[b]) & (alphabetical[a] > alphabetical[b])
        self.short, self.long = np.where(turn, b, a), np.where(turn, a, b)
        self.rows = phrases.rows[self.short], phrases.rows[self.long]
        same = self.rows[0][:, :, None] == self.rows[1][:, None, :]
        self.extra = self.rows[0] * ~same.any(axis=2), self.rows[1] * ~same.any(axis=1)
        self.shared = self.rows[0] - self.extra[0]

    def weight(self, rows: Ints) -> Floats:
        total: Floats = self.phrases.weights[rows].sum(axis=1)
        return total

    def mean(self, values: Floats | Bools, rows: Ints) -> Floats:
        """The weighted mean of a value over each row of words."""
        mean: Floats = (values[rows] * self.phrases.weights[rows]).sum(axis=1) / np.maximum(
            self.weight(rows), 1e-6
        )
        return mean


def _shared_words(pairs: Pairs) -> Features:
    phrases, (short, long), (extra_short, extra_long) = pairs.phrases, pairs.rows, pairs.extra
    everyone, counts = np.arange(len(short)), (phrases.counts[pairs.short], phrases.counts[pairs.long])
    shared = pairs.weight(pairs.shared)
    contained = ~extra_short.any(axis=1)
    return {
        "one word each": counts[1] == 1,
        "words in the shorter": np.log(counts[0]),
        "words in the longer": np.log(counts[1]),
        "weight shared": shared,
        "share of the shorter shared": shared / pairs.weight(short),
        "share of the longer shared": shared / pairs.weight(long),
        "extra weight in the shorter": pairs.weight(extra_short),
        "extra weight in the longer": pairs.weight(extra_long),
        "contained": contained,
        "one word is swapped": (shared > 0)
        & ((extra_short > 0).sum(axis=1) == 1)
        & ((extra_long > 0).sum(axis=1) == 1),
        "same main words": contained & ~extra_long.any(axis=1),
        "same main words in order": (short == long).all(axis=1),
        "same main words in another order": contained & ~extra_long.any(axis=1) & (short != long).any(axis=1),
        "same first word": short[:, 0] == long[:, 0],
        "same last word": short[everyone, counts[0] - 1] == long[everyone, counts[1] - 1],
        "only the category is added": phrases.in_category[np.hstack(pairs.extra)].all(axis=1),
        "only the category is shared": phrases.in_category[pairs.shared].all(axis=1) & (shared > 0),
    }


def _small_words(pairs: Pairs) -> Features:
    negated, particles, numbers = (
        (marks[pairs.short], marks[pairs.long])
        for marks in map(pairs.phrases.marked, (NEGATIONS, PARTICLES, NUMBERS))
    )
    return {
        "one is negated": (negated[0] > 0) != (negated[1] > 0),
        "both are negated": (negated[0] > 0) & (negated[1] > 0),
        "one adds a particle": (particles[0] > 0) != (particles[1] > 0),
        "other particles": (particles[0] != particles[1]) & (np.minimum(*particles) > 0),
        "one adds a number": (numbers[0] > 0) != (numbers[1] > 0),
        "other numbers": (numbers[0] != numbers[1]) & (np.minimum(*numbers) > 0),
    }


def _closeness(cosine: Floats, ties: Ties) -> Floats:
    """One figure for how well a word stands in for another."""
    strong = np.max([ties.synonym, ties.listed_synonym, ties.family, ties.nickname, ties.misspelled], axis=0)
    closeness: Floats = np.maximum(np.maximum(cosine, 0), strong * 0.9) * (1 - ties.opposite)
    return closeness


def _extra_words(pairs: Pairs) -> Features:
    """How the words that differ are tied to each other, and to the words that are shared."""
    phrases, (left, right) = pairs.phrases, pairs.extra
    owners, i, j = ((left > 0)[:, :, None] & (right > 0)[:, None, :]).nonzero()
    codes = left[owners, i] << 32 | right[owners, j]
    word_pairs = distinct(codes)
    a, b, places = word_pairs >> 32, word_pairs & 0xFFFFFFFF, word_pairs.searchsorted(codes)
    ties, cosine = phrases.words.ties(a, b), np.vecdot(phrases.word_vectors[a], phrases.word_vectors[b])
    sizes = phrases.words.sizes
    initial = (np.minimum(sizes[a], sizes[b]) == 1) & (phrases.first_letters[a] == phrases.first_letters[b])
    strongest = np.zeros((len(left), len(ties) + 2))
    np.maximum.at(strongest, owners, np.column_stack((*ties, cosine, initial))[places])
    found: Features = {
        f"extra words: {name}": column
        for name, column in zip((*Ties._fields, "cosine", "initial"), strongest.T, strict=True)
    }
    closeness = np.maximum(_closeness(cosine, ties), initial * 0.9)[places]
    for side, rows, extra, at in (("shorter", pairs.rows[0], left, i), ("longer", pairs.rows[1], right, j)):
        matched = (extra == 0) * 1.0
        np.maximum.at(matched, (owners, at), closeness)
        weights = phrases.weights[rows]
        found[f"{side} is covered"] = (matched * weights).sum(axis=1) / weights.sum(axis=1)
        found[f"{side}'s least covered word"] = ((1 - matched) * weights).max(axis=1)
    return found


def _vectors(pairs: Pairs) -> Features:
    phrases = pairs.phrases
    short, long = phrases.vectors[pairs.short], phrases.vectors[pairs.long]
    extra_short, extra_long = map(phrases.vector_of, pairs.extra)
    return {
        "cosine": np.vecdot(short, long),
        "cosine of the extra words": np.vecdot(extra_short, extra_long),
        "the longer's extra words suit the shorter": np.vecdot(extra_long, short),
        "the longer's extra words suit the category": extra_long @ phrases.category_vector,
        "the shorter suits the category": short @ phrases.category_vector,
        "the longer suits the category": long @ phrases.category_vector,
        "has a category": np.full(len(short), phrases.category_vector.any()),
    }


def _kinds_of_word(pairs: Pairs) -> Features:
    """Two things with like vectors are mostly siblings, where two verbs or adjectives are often synonyms."""
    words = pairs.phrases.words
    kinds: dict[str, Floats | Bools] = {share.name.lower(): words.shares[:, share] for share in Share}
    kinds |= {"name": words.name, "unknown": ~words.real, "frequency": words.zipf / 4}
    groups = {"shared": pairs.shared, "shorter's extra": pairs.extra[0], "longer's extra": pairs.extra[1]}
    return {
        f"{group} words: {kind}": pairs.mean(values, rows)
        for group, rows in groups.items()
        for kind, values in kinds.items()
    }


def _whole_answers(pairs: Pairs) -> Features:
    """The answers as dictionary entries, and so what is left of each: "give up" in "give up smoking"."""
    phrases, short, long = pairs.phrases, pairs.short, pairs.long
    overlapping = (pairs.shared.any(axis=1) & pairs.extra[0].any(axis=1)).nonzero()[0]
    rests = []
    for a, b in zip(short[overlapping].tolist(), long[overlapping].tolist(), strict=True):
        shared = {*phrases.main_words[a]} & {*phrases.main_words[b]}
        rests += [
            "".join([word for word in phrases.all_words[side] if word not in shared]) for side in (a, b)
        ]
    terms = Terms([*phrases.wholes, *rests])
    firsts = np.arange(len(phrases.wholes), len(terms.letters), 2)
    ties = terms.ties(np.concatenate((short, firsts)), np.concatenate((long, firsts + 1)))
    found: Features = {
        f"whole: {name}": tie[: len(short)] for name, tie in zip(Ties._fields, ties, strict=True)
    }
    # Two phrases that share a word start or end alike by that word alone.
    for name in ("same_stem", "same_ending", "misspelled"):
        found[f"whole: {name}"] = found[f"whole: {name}"] * ~pairs.shared.any(axis=1)
    rest = np.zeros(len(short))
    rest[overlapping] = np.maximum(ties.synonym, ties.listed_synonym)[len(short) :]
    full_name, any_name, listed = map(
        terms.listed_in, (lists().full_names, lists().all_names, lists().synonyms)
    )
    initials = zip(short.tolist(), long.tolist(), strict=True)
    return found | {
        "the rest is a synonym": rest,
        "initials": np.array([phrases.wholes[a] in phrases.initials[b] for a, b in initials], bool),
        "shorter is in the dictionary": terms.in_wordnet[short],
        "longer is in the dictionary": terms.in_wordnet[long],
        "both have listed synonyms": listed[short] & listed[long],
        "shorter is a full name": full_name[short],
        "shorter is a name": any_name[short] | full_name[short],
        "longer is a full name": full_name[long],
        "longer is a name": any_name[long] | full_name[long],
    }


def _another_object(found: Features) -> Features:
    """As in "feed the cat" and "feed the dog": the vectors are close, but nothing else ties the two."""
    ties = ("synonym", "listed_synonym", "kind_of", "same_stem", "same_ending", "misspelled", "same_name")
    untied = 1 - np.max(
        [found[f"{where}: {tie}"] for tie in ties for where in ("extra words", "whole")], axis=0
    )
    things = np.minimum(found["shorter's extra words: thing"], found["longer's extra words: thing"])
    return {
        "nothing ties the words that differ": untied * (found["extra weight in the shorter"] > 0),
        "two untied things": untied * things,
        "two untied things after the same words": untied * things * found["same first word"],
    }


def _rest_of_the_round(pairs: Pairs, found: Features) -> Features:
    """What the other answers say. "Curry" is one person until the round holds two Currys."""
    phrases, sides, size = pairs.phrases, (pairs.short, pairs.long), len(pairs.phrases.keys)
    part_of = (found["contained"] > 0) | (found["whole: same_name"] > 0)
    fuller = np.bincount(pairs.short[part_of], minlength=size)
    near = (found["cosine"] + found["shorter is covered"] + found["longer is covered"]) / 3
    nearest = np.zeros(size)
    for side in sides:
        np.maximum.at(nearest, side, near)
    behind = [nearest[side] - near for side in sides]
    usual = phrases.vectors @ phrases.vectors.sum(axis=0) - np.vecdot(phrases.vectors, phrases.vectors)
    usual /= max(size - 1, 1)
    words, everyone = phrases.words, np.ones(len(near))
    uses = np.bincount(phrases.rows.ravel(), minlength=len(phrases.weights))
    return {
        "other answers hold the shorter": np.minimum(fuller[pairs.short] - part_of, 2),
        "other answers hold the shared words": pairs.mean(np.log(np.clip(uses - 1, 1, 4)), pairs.shared),
        "one has a nearer answer": np.maximum(*behind),
        "both have a nearer answer": np.minimum(*behind),
        "cosine with the round": (usual[pairs.short] + usual[pairs.long]) / 2 * (size > 2),
        "the round is of things": everyone * pairs.mean(words.shares[:, Share.THING], phrases.rows).mean(),
        "the round is of names": everyone * pairs.mean(words.name, phrases.rows).mean(),
        "words an answer in the round": everyone * np.log(phrases.counts).mean(),
        "size of the round": everyone * np.log(min(size, _A_CROWD)),
    }


def features(phrases: Phrases, a: Ints, b: Ints) -> Features:
    pairs, found = Pairs(phrases, a, b), Features()
    for part in (_shared_words, _small_words, _extra_words, _vectors, _kinds_of_word, _whole_answers):
        found |= part(pairs)
    return found | _another_object(found) | _rest_of_the_round(pairs, found)


def contradict(found: Features) -> Bools:
    """The pairs that are plainly two answers, however alike their vectors are. No weight outvotes that."""

    def has(name: str) -> Bools:
        return found[name] > 0

    swapped = has("one word is swapped")
    negated = has("same main words") & has("one is negated")  # sleeping, not sleeping
    opposite = swapped & has("extra words: opposite") & ~has("one is negated")  # buy a house, sell a house
    particle = has("other particles") & (has("contained") | swapped)  # turn on, turn off
    # The list of other words knows both "cat" and "dog", and nothing ties the one to the other.
    two_things = (
        has("one word each") & has("both have listed synonyms") & (found["two untied things"] > _A_THING)
    )
    synonyms = has("extra words: listed_synonym") | has("whole: listed_synonym")
    return negated | ((opposite | particle | has("other numbers") | two_things) & ~synonyms)


def reordered(found: Features) -> Bools:
    """The pairs with the same words in another order, as "Swift, Taylor", unless each is an entry itself."""
    entries = found["shorter is in the dictionary"] * found["longer is in the dictionary"]
    return np.asarray((found["same main words in another order"] > 0) & (entries == 0))
