"""Reduce a phrase to its wording key, so that the same words in other grammar come out equal.

The steps run in this order, on words that are already singular and lower case:

| Step | From | To |
|---|---|---|
| repeats | dog dog dog | dog |
| word order | dog walking, take the trash out, soup was cold | walking dog, take out the trash, cold soup |
| short form | watching telly | watching tv |
| filler words | they brush the tooth, at the park, night time | brush tooth, park, night |
| added verb | take a shower, go swimming | shower, swimming |
| verb form | walking dog, overslept | walk dog, oversleep |

No step drops a word that says something, so "not sleeping" and "Frozen 2" keep theirs, and the words
are never simply sorted, so "dog house" is not "house dog".
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import chain

from rapidfuzz.distance import OSA

from visualeyes_judge import lexicon, text
from visualeyes_judge.arrays import Strings
from visualeyes_judge.lexicon import meanings
from visualeyes_judge.lexicon.grammar import (
    ARTICLES,
    BE,
    DO_NOT,
    FUNCTION_WORDS,
    PARTICLES,
    SOMEONE,
    SUBJECTS,
)
from visualeyes_judge.lexicon.meanings import Share, VerbForm
from visualeyes_judge.matching.grouping._short_forms import ShortForms

Words = list[str]

_SUBJECTS = SUBJECTS | SOMEONE
_INNER_FILLER = ARTICLES | {"some", "is", "are", "was", "were", "very", "really"}
# How people answer "why", "where", "when" and "with what": "to pee", "at the park", "in May", "with a knife".
_LEADING_IN = frozenset(("to", "for", "at", "in", "inside", "into", "during", "with", "using"))
_VAGUE_OBJECTS = (["each", "other"], ["something"], ["stuff"], ["thing"], ["it"], ["them"])  # "borrow stuff"
_ADDED_VERBS = frozenset(("take", "have", "go", "do"))
_WISHES = frozenset(("want", "need"))
_PROMPT_WORDS = frozenset(("name", "people", "person", "reason", "thing", "way", "kind", "type", "famous"))
_MOSTLY = 0.5  # the share of its uses from which a word after "he" is a verb, unlike the one in "He-Man"
_SOMETIMES = 0.2  # the share from which a word before a verb can be its object, as in "nail biting"

# A phrase with none of these words, no verb form and no short form is its own key.
_GRAMMAR = _SUBJECTS.union(
    _INNER_FILLER, _LEADING_IN, *_VAGUE_OBJECTS, DO_NOT, _ADDED_VERBS, PARTICLES, ["time", "lack"]
)


@cache
def _listed_verb_forms() -> dict[str, VerbForm]:
    return {form: VerbForm(verb, False) for verb, *forms in lexicon.list_rows("verb-forms") for form in forms}


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(word for row in lexicon.list_rows(name) for word in row)


@cache
def _times() -> dict[str, str]:
    """The time that each of "nighttime" and the like stands for."""
    return {f"{time}time": time for time in _listed("times")}


def set_phrases() -> frozenset[str]:
    """Those in which the preposition in front makes the meaning: "on time"."""
    return _listed("set-phrases")


def category_words(category: str | None) -> tuple[str, ...]:
    """What a category is about, in the form of a wording key's words: "beach" and "take" for the beach."""
    return _category_words(category[: text.MAX_ANSWER_LENGTH]) if category else ()


@lru_cache(maxsize=64)
def _category_words(category: str) -> tuple[str, ...]:
    words = text.base_words(
        [word for word in text.clean([category])[0].split() if word not in FUNCTION_WORDS]
    )
    verbs = _verb_forms(words) if words else {}
    return tuple(sorted({*words, *(form.verb for form in verbs.values())} - _PROMPT_WORDS))


def _verb_forms(words: Sequence[str]) -> dict[str, VerbForm]:
    """Those of some words that are forms of a verb, by the dictionary and the two lists that correct it."""
    found, listed = meanings.verb_forms(words), _listed_verb_forms()
    for form in _listed("other-things").intersection(found):
        found[form] = VerbForm(found[form].verb, True)
    return found | {form: listed[form] for form in listed.keys() & words}


class Grammar:
    """The steps, with what they need to know about the words of some phrases."""

    def __init__(self, phrases: Sequence[str], short_forms: ShortForms) -> None:
        self._short = short_forms
        written = {*chain.from_iterable(map(str.split, phrases))}
        self._forms = _verb_forms(list(written))
        short = {
            word for word in written & short_forms.first_words if short_forms.spell_out([word]) != [word]
        }
        short |= written & _times().keys()
        self._changing = frozenset((written & _GRAMMAR) | short | self._forms.keys())
        self._steps: dict[str, Callable[[Words], Words]] = {
            "repeats": _said_once,
            "word order": self._usual_order,
            "short form": self._short.spell_out,
            "filler words": self._drop_filler,
            "added verb": self._drop_added_verb,
            "verb form": self._plain_verbs,
        }

    def key(self, phrase: str, skipping: str = "") -> str:
        """The wording key. A step can be skipped, to see whether two answers needed it."""
        words = phrase.split(" ")
        # A short form of several words can hide only in a longer phrase.
        may_hide_one = len(words) > 2 and not self._short.first_words.isdisjoint(words)
        if self._changing.isdisjoint(words) and not (may_hide_one or skipping or words.count(words[0]) > 1):
            whole = self._short.spelled_out.get("".join(words))
            return " ".join(whole) if whole else phrase
        for name, step in self._steps.items():
            # A title keeps its words: "Frozen" is not "freeze", and "The Shining" is not "shine".
            if "".join(words) in self._short.names and not self._is_plain_verb(words):
                whole = self._short.spelled_out.get("".join(words)) if skipping != "short form" else None
                return " ".join(whole or words)
            if name != skipping:
                words = step(words)
        return " ".join(words)

    def steps_needed(self, a: str, b: str) -> list[str]:
        """For two phrases that match: the steps without which they would not."""
        if self.key(a) != self.key(b):
            return ["spelling" if OSA.distance(a, b) <= 2 else "short form"]  # as only the round made clear
        return [step for step in self._steps if self.key(a, step) != self.key(b, step)]

    def _is_plain_verb(self, words: Words) -> bool:
        """Such a word is a title far less often than it is an answer like "running"."""
        form = self._forms.get(words[0])
        return len(words) == 1 and form is not None and not form.own_meaning

    def _verb(self, word: str) -> str:
        return self._forms[word].verb if word in self._forms else word

    def _is_verb(self, word: str) -> bool:
        return word in self._forms or word in DO_NOT or _share(Share.VERB, word) >= _MOSTLY

    def _drop_filler(self, words: Words) -> Words:
        if words[0] in _LEADING_IN and len(words) > 1 and " ".join(words) not in set_phrases():
            words = words[2:] if len(words) > 2 and words[1] in ARTICLES else words[1:]
        # At either end a small word says something: "vitamin a".
        words = words[:1] + [word for word in words[1:-1] if word not in _INNER_FILLER] + words[1:][-1:]
        match words:
            case [subject, verb, *rest] if subject in _SUBJECTS and self._is_verb(verb):
                words = [verb, *rest]
            case ["by", verb, *rest] if self._is_activity([verb]):
                words = [verb, *rest]
            case [_] | [_, "time"] if time := _times().get("".join(words)):
                return [time]
        match words:
            case ["not", "to", verb, *rest]:
                words = ["not", verb, *rest]
            case [negative, verb, *rest] if negative in DO_NOT:
                words = ["not", verb, *rest]
            case ["lack", "of", thing, *rest]:
                words = ["no", thing, *rest]
            case [wish, "to", verb, *rest] if self._verb(wish) in _WISHES:
                words = [verb, *rest]
        return words[:1] if words[1:] in _VAGUE_OBJECTS and self._is_verb(words[0]) else words

    def _drop_added_verb(self, words: Words) -> Words:
        verb, rest = self._verb(words[0]), words[1:]
        if verb not in _ADDED_VERBS or not rest:
            return words
        if verb == "go" and len(rest) == 2 and rest[0] == "to":  # go to sleep, go to the gym
            return rest[1:]
        if verb == "go" and len(rest) == 2 and rest[0] in ("for", "on"):  # go for a walk
            return rest[1:] if rest[1] in _listed("actions") else words
        if verb in ("go", "do") and len(rest) <= 2 and self._is_activity(rest):  # go ice skating
            return rest
        return rest if verb != "go" and len(rest) == 1 and rest[0] in _listed("actions") else words

    def _is_activity(self, words: Words) -> bool:
        last = words[-1]
        return last.endswith("ing") and last in self._forms and words[0] not in PARTICLES

    def _usual_order(self, words: Words) -> Words:
        match words:
            case [thing, verb, *very, quality] if verb in BE and {*very} <= {"too", "so", "very", "really"}:
                if quality not in PARTICLES and _share(Share.ADJECTIVE, quality) >= _MOSTLY <= _share(
                    Share.NOUN, thing
                ):
                    return [quality, thing]
        if len(words) == 2 and self._is_activity(words) and words[0] not in self._forms:
            # "Salad dressing" is a thing, and so is any building. "Car racing" would become one.
            orders = "".join(words), words[1], self._verb(words[1]) + words[0]
            things = any(_share(Share.THING, letters) >= _MOSTLY for letters in orders)
            return (
                words
                if things or words[0] in _GRAMMAR or _share(Share.NOUN, words[0]) < _SOMETIMES
                else words[::-1]
            )
        if len(words) in (3, 4) and words[-1] in PARTICLES and self._is_verb(words[0]):
            return [words[0], words[-1], *words[1:-1]]
        return words

    def _plain_verbs(self, words: Words) -> Words:
        """A form with its own meaning keeps it as the last word: "building", "oil painting"."""
        last = self._forms.get(words[-1])
        return [*map(self._verb, words[:-1]), last.verb if last and not last.own_meaning else words[-1]]


def _said_once(words: Words) -> Words:
    """Twice may be an answer of its own: "tom tom", "fifty fifty"."""
    for size in range(1, len(words) // 2 + 1):
        if words == words[:size] * (len(words) // size):
            own = len(words) == 2 and (
                words[0] in text.number_words() or lexicon.lookup(["".join(words)])[0] >= 0
            )
            return words if own or len(words[0]) == 1 else words[:size]
    return words


@lru_cache(maxsize=4096)
def _share(kind: Share, letters: str) -> float:
    rows = meanings.meaning_rows(Strings.of([letters]).hashes())
    return float(meanings.shares(rows)[0, kind])
