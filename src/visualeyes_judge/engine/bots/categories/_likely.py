"""The likely answers to a category, from the surest source that has any."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from visualeyes_judge import text
from visualeyes_judge.engine.bots.categories import _word_play, _words
from visualeyes_judge.engine.bots.categories._known import known
from visualeyes_judge.engine.bots.categories._manners import polite
from visualeyes_judge.engine.bots.categories._wording import ACTION, THING, Wording, bare_kind, read
from visualeyes_judge.lexicon.meanings import Share
from visualeyes_judge.usage import offensive

MOST_ANSWERS = 24
# With fewer sure answers than this, a less sure source is tried too.
_ENOUGH = 3
_NEIGHBOURS = 30  # known categories to look at
# The least closeness of one that has all the category's words and more, and of one that has only some.
_NARROWER, _WIDER = 0.7, 0.78
_REWORDED = 0.79  # and of one that shares a word, when nothing else is left
# A guess is an answer that is this close to the category's words. Lower gives fewer blanks and more misfits.
_LEAST_FOR_A_GUESS, _LEAST_IF_OF_THE_KIND = 0.42, 0.36
_MOSTLY = 0.6  # the share of a word's uses that makes it a verb, or a thing
_ALSO_ANSWERED_BY = {"person": {"job"}, "food": {"snack"}}
_HAVING = frozenset({"take", "keep", "put", "need"})  # verbs that say little more than where a thing is
# No answer to these is a thing.
_NO_THINGS = frozenset(["action", "reason", "way", "time", "place", "person", "word", "phrase", "sign"])


class _Neighbour(NamedTuple):
    wording: Wording
    answers: list[str]
    closeness: float
    covers: bool  # it has each of the category's words, or a synonym
    extra: int  # its own words beyond those


@lru_cache(256)
def likely_answers(category: str, given: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The likeliest first, after those `given` on the card. It is empty if nothing is known."""
    wording = read(category)
    found = known().answers_to(wording)
    # A card's own answers are better than any that are worked out.
    if not found and len(given) < _ENOUGH:
        found = _worked_out(category, wording)
    if "famous" in category.casefold().split() and not given:  # A famous building is not "house".
        found = [answer for answer in found if not answer.islower()] or (found if wording.about else [])
    own = [answer for answer, bad in zip(given, offensive(given), strict=True) if not bad] if given else []
    kept = distinct([*own, *polite(found[: 2 * MOST_ANSWERS])])
    return tuple(kept[: max(MOST_ANSWERS, len(given))])


def distinct(answers: Sequence[str]) -> list[str]:
    """The first of each, in whatever spelling."""
    first: dict[str, str] = {}
    for key, answer in zip(text.keys(answers), answers, strict=True):
        first.setdefault(key, answer)
    return [answer for key, answer in first.items() if key]


def _worked_out(category: str, wording: Wording) -> list[str]:
    if (words := _word_play.words_for(category)) is not None:
        return words
    if rule := _word_play.spelling_rule(category):
        rest = read(rule.category)
        if rest.about:
            pool = _by_meaning(rest)
        elif rest.ask == "word":
            pool = _word_play.common_words()
        else:
            pool = _members(rest.ask)
        return [answer for answer, clean in zip(pool, text.clean(pool), strict=True) if rule.allows(clean)]
    return _by_meaning(wording)


def _by_meaning(wording: Wording) -> list[str]:
    found: list[str] = []
    for answers in _sources(wording) if wording.ask else ():
        # "Cheese" is no kind of cheese.
        own = {*wording.about, wording.ask, "".join([*wording.about, wording.ask])}
        found += [answer for answer, key in zip(answers, text.keys(answers), strict=True) if key not in own]
        if len(found := distinct(found)) >= _ENOUGH:
            break
    return found


def _sources(wording: Wording) -> Iterator[list[str]]:
    """From the surest down. Each is worked out only if those before it gave too little."""
    ask, about = wording.ask, wording.about
    yield known().answers_to(wording)
    if ask != THING:
        yield known().kinds.get(text.keys([wording.plain])[0], [])
    asks, _ = _words.same_and_opposite(ask, list(known().by_ask))
    # What people do to relax after work is a way to. What they do at school is no way to get there.
    asks |= {ACTION} if ask == "way" and len(about) > 1 else _ALSO_ANSWERED_BY.get(ask, set())
    alike = _neighbours(wording, asks)
    yield _voted(each for each in alike if each.covers and not each.extra)
    is_a_kind = ask != THING and ask not in _NO_THINGS
    if is_a_kind and about:
        yield _of_both(wording)
    # A narrower category's answers fit too: what is on an office desk is in an office.
    narrower = [each for each in alike if each.covers and each.closeness >= _NARROWER]
    yield _voted([each for each in narrower if ask != THING or _has_things(each.answers)][:1])
    if is_a_kind and (kind := bare_kind(wording)):
        yield _by_meaning(kind)
    if about:
        yield from _looser_sources(wording, alike)


def _looser_sources(wording: Wording, alike: list[_Neighbour]) -> Iterator[list[str]]:
    """Those that pass over some of the category's words."""
    ask, about = wording.ask, wording.about
    # "Reasons Dave is late" is answered by "Reasons to be late".
    if without_names := _words.no_names(about):
        yield known().answers_to(wording._replace(about=without_names))
    # A verb cannot be passed over: what is left in a hotel room is not what is in one.
    is_verb = _words.share_of(about, Share.VERB) > _MOSTLY
    has_verb = ask == THING and not _HAVING.issuperset(compress(about, is_verb))
    if ask in (THING, ACTION, "way", "clothes") and not has_verb:
        # The last word is most often the point: a teenager's backpack is a backpack.
        last, _ = _words.same_and_opposite(about[-1], [word for each in alike for word in each.wording.about])
        wider = [each for each in alike if each.wording.about and not each.extra and each.closeness >= _WIDER]
        yield _voted([each for each in wider if ask != THING or last.intersection(each.wording.about)][:1])
    # These hang on the whole sentence, and not on its topic.
    if ask not in ("reason", "phrase", "word") and not (has_verb and len(about) > 1):
        yield _best_guess(wording, alike)
    # "A long road trip" for "a long car journey".
    if ask in (THING, ACTION) and not has_verb and alike and alike[0].closeness >= _REWORDED:
        nearest = alike[0]
        if nearest.extra < len(nearest.wording.about) and (ask == ACTION or _has_things(nearest.answers)):
            yield nearest.answers[:2]


def _of_both(wording: Wording) -> list[str]:
    """For "Red fruits": the things that are red, and are also fruits."""
    as_things = Wording(THING, wording.about, " ".join(["things that are", *wording.about]))
    things = _voted(each for each in _neighbours(as_things, {THING}) if each.covers and each.extra < 2)
    members = set(text.keys(_members(wording.ask)))
    return [thing for thing, key in zip(things, text.keys(things), strict=True) if key in members]


def _has_things(answers: list[str]) -> bool:
    """ "What ruins a picnic?" opens as a question about things does, and only its answers tell."""
    return bool(_words.share_of(answers, Share.THING).mean() > _MOSTLY)


def _neighbours(wording: Wording, asks: set[str]) -> list[_Neighbour]:
    """The nearest known categories that ask for one of these, less any that are about the opposite."""
    table = known()
    closeness = table.closeness(wording.plain)
    rows = sorted(row for ask in asks for row in table.by_ask.get(ask, ()))
    rows = sorted(rows, key=lambda row: -closeness[row])[:_NEIGHBOURS]
    words = sorted({word for row in rows for word in table.wordings[row].about})
    ties = [_words.same_and_opposite(word, words) for word in wording.about[:8]]
    same = {word for synonyms, _ in ties for word in synonyms}
    opposed = {word for _, opposites in ties for word in opposites} - same
    found = []
    for row in rows:
        other = table.wordings[row]
        if opposed.isdisjoint(other.about) and ("not" in other.about) == ("not" in wording.about):
            covers = all(synonyms.intersection(other.about) for synonyms, _ in ties)
            extra = len(set(other.about) - same)
            found.append(_Neighbour(other, table.answers[row], float(closeness[row]), covers, extra))
    return found


def _votes(neighbours: Iterable[_Neighbour]) -> dict[str, float]:
    votes: dict[str, float] = {}
    for each in neighbours:
        for rank, answer in enumerate(each.answers):
            votes[answer] = votes.get(answer, 0) + max(each.closeness, 0) ** 6 / (1 + rank / 5)
    return votes


def _voted(neighbours: Iterable[_Neighbour]) -> list[str]:
    votes = _votes(neighbours)
    return sorted(votes, key=lambda answer: -votes[answer])


def _members(ask: str) -> list[str]:
    """Every known answer to a category of this kind, led by the plain category's and then the commonest."""
    table = known()
    counts = Counter(answer for row in table.by_ask.get(ask, ()) for answer in table.answers[row])
    plain = table.answers_to(Wording(ask, [], f"{ask}s"))
    return list(
        dict.fromkeys([*plain, *(answer for answer, _ in counts.most_common()), *table.kinds.get(ask, ())])
    )


def _best_guess(wording: Wording, neighbours: list[_Neighbour]) -> list[str]:
    """The answer to a near category that goes best with this one's words. A second is too often wrong."""
    neighbours = [each for each in neighbours if each.wording.ask == wording.ask]
    if wording.ask == THING:
        neighbours = [each for each in neighbours if _has_things(each.answers)]
    votes = _votes(neighbours)
    if not votes or "not" in wording.about:
        return []
    answers = list(votes)
    # It must go with each word: "gas bottle" goes with only half of "gas station".
    each_word = _words.topics(answers) @ _words.topics(wording.about).T
    scores = (each_word.min(axis=1) + each_word.mean(axis=1)) / 2 + np.minimum(list(votes.values()), 0.4) / 2
    if wording.ask == THING:
        # "Ring box" only repeats the card, and "noise" is no thing.
        echoes = [
            not set(wording.about).isdisjoint(base.split()) for base in text.base_words(text.clean(answers))
        ]
        scores *= (_words.share_of(answers, Share.THING) > _MOSTLY) & ~np.array(echoes)
    least = _LEAST_FOR_A_GUESS if wording.ask in (THING, *_NO_THINGS) else _LEAST_IF_OF_THE_KIND
    return [answers[scores.argmax()]] if scores.max() >= least else []
