"""One decision by the table, and what a set of them means together.

A ruling is about a subject and not a spelling, so merge("couch", "sofa") also holds for "The Couches". Merges
join subjects into sets. Rulings contradict each other when a split, or an accept and a reject, lie within one
set. For example, with merge(couch, sofa) and merge(sofa, divan), a split(couch, divan) contradicts both.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from rapidfuzz.distance import Indel

from visualeyes_judge._display import Result, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.text import clean, keys, one_answer, without_article


class RulingKind(StrEnum):
    """What the table decided."""

    MERGE = "merge"
    SPLIT = "split"
    ACCEPT = "accept"
    REJECT = "reject"


@dataclass(frozen=True, slots=True)
class Ruling(Result):
    """A decision on one or two answers as they were typed, for one category or for every round."""

    kind: RulingKind
    answers: tuple[str, ...]
    category: str | None = None

    def __post_init__(self) -> None:
        if self.kind not in tuple(RulingKind):
            raise InputError(f"{quoted(str(self.kind))} is no ruling. Use merge, split, accept or reject.")
        size = 2 if self.kind in (RulingKind.MERGE, RulingKind.SPLIT) else 1
        if not isinstance(self.answers, tuple | list) or len(self.answers) != size:
            example = '["couch", "sofa"]' if size == 2 else '["big box"]'
            raise InputError(f"A ruling to {self.kind} names {size} in a list, such as {example}.")
        answers = tuple(one_answer(answer) for answer in self.answers)
        if not all(clean(answers)):
            raise InputError(f"A ruling to {self.kind} names a blank. Give the answer as it was written.")
        if self.kind == RulingKind.SPLIT and answers[0].strip() == answers[1].strip():
            raise InputError(f"{quoted(answers[0])} cannot be split from itself. Name two different answers.")
        category_key(self.category)
        object.__setattr__(self, "kind", RulingKind(self.kind))
        object.__setattr__(self, "answers", answers)

    def __str__(self) -> str:
        answers = (" from " if self.kind == RulingKind.SPLIT else " and ").join(map(quoted, self.answers))
        return f"{self.kind} {answers}" + (f" in {quoted(self.category)}" if self.category else "")


def category_key(category: str | None) -> str:
    """Categories match by form, as answers do. "" stands for every round."""
    if category is None:
        return ""
    if not isinstance(category, str):
        raise InputError(f'category is of type {type(category).__name__}. Pass a string, such as "Fruit".')
    return _key_of_category(category)


@lru_cache(maxsize=1024)  # Many rulings name the same few categories.
def _key_of_category(category: str) -> str:
    return keys([category])[0] or category.strip()


@lru_cache(maxsize=4096)
def loose_category_key(category: str) -> str:
    """The same for a form's question under another number, and for a roll in another order."""
    unnumbered = re.sub(r"(?i)^\s*(?:q(?:uestion)? ?)?\d{1,2}[.):]\s+", "", category)
    return ",".join(sorted(keys(unnumbered.split(",", 20)))).strip(",") or category.strip()


def _forms(texts: Sequence[str]) -> list[tuple[str, ...]]:
    """Ever finer ways to tell apart two answers that have one key."""
    cleaned, typed = clean(texts), [text.strip() for text in texts]
    return list(zip(without_article(cleaned), cleaned, map(str.casefold, typed), typed, strict=True))


class Subjects:
    """Names what each ruled answer stands for, so that a ruling holds for its other forms.

    That is its key. When the table has split two forms of one key, such as "bats" from "bat", the
    form further from the key is a subject of its own.
    """

    def __init__(self, rulings: Sequence[Ruling]) -> None:
        self.texts = list({text: None for ruling in rulings for text in ruling.answers})
        key_of = dict(zip(self.texts, keys(self.texts), strict=True))
        self.split_forms: defaultdict[str, set[tuple[int, str]]] = defaultdict(set)
        for ruling in rulings:
            key = key_of[ruling.answers[0]]
            if ruling.kind == RulingKind.SPLIT and key == key_of[ruling.answers[1]]:
                pairs = enumerate(zip(*_forms(ruling.answers), strict=True))
                level, sides = next((level, sides) for level, sides in pairs if sides[0] != sides[1])
                self.split_forms[key].add((level, max(sides, key=lambda side: Indel.distance(side, key))))
        self.of = dict(zip(self.texts, self.name(self.texts, list(key_of.values())), strict=True))

    def name(self, texts: Sequence[str], their_keys: Sequence[str]) -> list[str]:
        names = list(their_keys)
        places = [place for place, key in enumerate(names) if key in self.split_forms]
        for place, forms in zip(places, _forms([texts[place] for place in places]), strict=True):
            if found := self.split_forms[names[place]] & set(enumerate(forms)):
                names[place] += f" {max(found)}"
        return names


class Merges:
    """The subjects that merges join, directly or through others."""

    def __init__(self, rulings: Sequence[Ruling], subjects: Subjects) -> None:
        self._set_of: dict[str, str] = {}
        self._edges: defaultdict[str, list[tuple[str, Ruling]]] = defaultdict(list)
        for ruling in rulings:
            if ruling.kind == RulingKind.MERGE:
                a, b = (subjects.of[text] for text in ruling.answers)
                self._edges[a].append((b, ruling))
                self._edges[b].append((a, ruling))

    def set_of(self, subject: str) -> str:
        """A name that all the subjects joined to this one share. Each set is walked once."""
        if subject not in self._set_of:
            self._set_of.update(dict.fromkeys(self.reached(subject), subject))
        return self._set_of[subject]

    def reached(self, subject: str) -> dict[str, tuple[Ruling, ...]]:
        """Each subject that is joined to this one, and the merges that join them."""
        paths: dict[str, tuple[Ruling, ...]] = {subject: ()}
        queue = [subject]
        for current in queue:
            for other, ruling in self._edges.get(current, ()):
                if other not in paths:
                    paths[other] = (*paths[current], ruling)
                    queue.append(other)
        return paths


def contradiction(rulings: Sequence[Ruling]) -> list[Ruling]:
    """Some of these rulings that cannot all hold, or none."""
    subjects = Subjects(rulings)
    merges = Merges(rulings, subjects)
    rejected = {subjects.of[r.answers[0]]: r for r in rulings if r.kind == RulingKind.REJECT}
    rejected_sets = set(map(merges.set_of, rejected))
    for ruling in rulings:
        first, last = subjects.of[ruling.answers[0]], subjects.of[ruling.answers[-1]]
        if ruling.kind == RulingKind.SPLIT and merges.set_of(first) == merges.set_of(last):
            return [ruling, *merges.reached(first)[last]]
        if ruling.kind == RulingKind.ACCEPT and merges.set_of(first) in rejected_sets:
            paths = merges.reached(first)
            nearest = next(subject for subject in paths if subject in rejected)
            return [ruling, rejected[nearest], *paths[nearest]]
    return []


def overridden(weaker: Sequence[Ruling], stronger: Sequence[Ruling]) -> list[Ruling]:
    """Both sets together, less each weaker ruling that stands in the way."""
    kept = list(weaker)
    while stronger and (clash := contradiction([*kept, *stronger])):
        kept.remove(next(ruling for ruling in clash if ruling in kept))
    return [*kept, *stronger]
