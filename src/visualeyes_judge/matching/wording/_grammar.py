"""Reduce a phrase to its wording key, so that the same words in other grammar come out equal.

The steps run in this order, on words that are already singular and lower case:

| Step | From | To |
|---|---|---|
| word order | dog walking, take the trash out | walking dog, take out the trash |
| short form | watching telly | watching tv |
| filler words | they brush the tooth | brush tooth |
| light verb | take a shower, go swimming | shower, swimming |
| verb form | walking dog, overslept | walk dog, oversleep |

No step drops a word that says something, so "not sleeping" and "Frozen 2" keep theirs, and the words
are never simply sorted, so "dog house" is not "house dog".
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

import numpy as np

from visualeyes_judge import lexicon, text
from visualeyes_judge.arrays import Strings, find
from visualeyes_judge.lexicon import meanings
from visualeyes_judge.lexicon.meanings import Share, VerbForm
from visualeyes_judge.matching.wording._short_forms import ShortForms

Words = list[str]

_SUBJECTS = frozenset(("i", "you", "he", "she", "it", "we", "they", "someone", "somebody"))
_INNER_FILLER = frozenset(("the", "a", "an", "some", "is", "are", "was", "were", "very", "really"))
_LEADING_IN = frozenset(("to", "for"))  # how people answer "why": "to pee", "for work"
_SET_PHRASES = frozenset(("sale", "rent", "free", "good", "real", "go", "do", "and", "or"))  # "for sale"
_VAGUE_OBJECTS = (["each", "other"], ["something"], ["stuff"], ["thing"])  # "borrow stuff"
_NOT = frozenset(("dont", "doesnt", "didnt"))
_LIGHT_VERBS = frozenset(("take", "have", "go", "do"))
_PARTICLES = frozenset(("up", "out", "off", "away", "down", "back"))
_FEW_PHRASES = 200  # up to this many are quicker one by one than in a batch
_MOSTLY = 0.5  # the share of its uses from which a word after "he" is a verb, unlike the one in "He-Man"
_SOMETIMES = 0.2  # the share from which a word before a verb can be its object, as in "nail biting"

# A phrase with none of these words, no verb form and no short form is its own key.
_GRAMMAR = _SUBJECTS.union(_INNER_FILLER, _LEADING_IN, *_VAGUE_OBJECTS, _NOT, _LIGHT_VERBS, _PARTICLES)


@cache
def _listed_verb_forms() -> dict[str, VerbForm]:
    return {form: VerbForm(verb, False) for verb, *forms in lexicon.list_rows("verb-forms") for form in forms}


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(word for row in lexicon.list_rows(name) for word in row)


def verb_forms(words: Sequence[str]) -> dict[str, VerbForm]:
    """Those of some words that are forms of a verb, by the dictionary and the two lists that correct it."""
    found, listed = meanings.verb_forms(words), _listed_verb_forms()
    for form in _listed("other-things").intersection(found):
        found[form] = VerbForm(found[form].verb, True)
    return found | {form: listed[form] for form in listed.keys() & words}


class Grammar:
    """The steps, with what they need to know about the words of some phrases."""

    def __init__(self, phrases: Sequence[str], short_forms: ShortForms) -> None:
        self._short = short_forms
        written = {*" ".join(phrases).split(" ")}
        self._forms = verb_forms(list(written))
        short = {
            word for word in written & short_forms.first_words if short_forms.spell_out([word]) != [word]
        }
        self._changing = frozenset((written & _GRAMMAR) | short | self._forms.keys())
        self._steps: dict[str, Callable[[Words], Words]] = {
            "word order": self._put_verb_first,
            "short form": self._short.spell_out,
            "filler words": self._drop_filler,
            "light verb": self._drop_light_verb,
            "verb form": self._plain_verbs,
        }

    def keys(self, phrases: Sequence[str]) -> list[str]:
        """The `key` of each. Most phrases are their own, and a crowd's are passed over in one batch."""
        keys = list(phrases)
        for place in self._may_change(phrases) if len(phrases) > _FEW_PHRASES else range(len(phrases)):
            keys[place] = self.key(phrases[place])
        return keys

    def _may_change(self, phrases: Sequence[str]) -> list[int]:
        """Those that are short forms, have a word that a step cares about, or are long enough to hide one."""
        lines = "\n".join(phrases)
        words, letters = text.Words(lines), Strings.from_bytes(lines.encode().replace(b" ", b"") + b"\n")
        changing = np.sort(Strings.of(list(self._changing)).hashes())
        found = (find(self._short.hashes, letters.hashes()) >= 0) | (np.bincount(words.lines) > 2)
        found[words.lines[find(changing, words.strings.hashes()) >= 0]] = True
        return list(found.nonzero()[0].tolist())

    def key(self, phrase: str, skipping: str = "") -> str:
        """The wording key. A step can be skipped, to see whether two answers needed it."""
        words = phrase.split(" ")
        # A short form of several words can hide only in a longer phrase.
        may_hide_one = len(words) > 2 and not self._short.first_words.isdisjoint(words)
        if self._changing.isdisjoint(words) and not may_hide_one and not skipping:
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
            return ["short form"]  # one that only the round made clear
        return [step for step in self._steps if self.key(a, step) != self.key(b, step)]

    def _is_plain_verb(self, words: Words) -> bool:
        """Such a word is a title far less often than it is an answer like "running"."""
        form = self._forms.get(words[0])
        return len(words) == 1 and form is not None and not form.own_meaning

    def _verb(self, word: str) -> str:
        return self._forms[word].verb if word in self._forms else word

    def _is_verb(self, word: str) -> bool:
        return word in self._forms or word in _NOT or _share(Share.VERB, word) >= _MOSTLY

    def _drop_filler(self, words: Words) -> Words:
        # At either end a small word says something: "vitamin a".
        words = words[:1] + [word for word in words[1:-1] if word not in _INNER_FILLER] + words[1:][-1:]
        match words:
            case [subject, verb, *rest] if subject in _SUBJECTS and self._is_verb(verb):
                words = [verb, *rest]
            case [first, second, *rest] if first in _LEADING_IN and second not in _SET_PHRASES:
                words = [second, *rest]
        match words:
            case ["not", "to", verb, *rest]:
                words = ["not", verb, *rest]
            case [negative, verb, *rest] if negative in _NOT:
                words = ["not", verb, *rest]
        return words[:1] if words[1:] in _VAGUE_OBJECTS and self._is_verb(words[0]) else words

    def _drop_light_verb(self, words: Words) -> Words:
        verb, rest = self._verb(words[0]), words[1:]
        if verb not in _LIGHT_VERBS or not rest:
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
        return last.endswith("ing") and last in self._forms and words[0] not in _PARTICLES

    def _put_verb_first(self, words: Words) -> Words:
        if len(words) == 2 and self._is_activity(words) and words[0] not in self._forms:
            # "Salad dressing" is a thing, and "car racing" would become one.
            orders = "".join(words), self._verb(words[1]) + words[0]
            things = any(_share(Share.THING, letters) >= _MOSTLY for letters in orders)
            return (
                words
                if things or words[0] in _GRAMMAR or _share(Share.NOUN, words[0]) < _SOMETIMES
                else words[::-1]
            )
        if len(words) in (3, 4) and words[-1] in _PARTICLES and self._is_verb(words[0]):
            return [words[0], words[-1], *words[1:-1]]
        return words

    def _plain_verbs(self, words: Words) -> Words:
        """A form with its own meaning keeps it as the last word: "building", "oil painting"."""
        last = self._forms.get(words[-1])
        return [*map(self._verb, words[:-1]), last.verb if last and not last.own_meaning else words[-1]]


@lru_cache(maxsize=4096)
def _share(kind: Share, letters: str) -> float:
    rows = meanings.meaning_rows(Strings.of([letters]).hashes())
    return float(meanings.shares(rows)[0, kind])
