"""The kinds of each everyday noun that WordNet has and a player could think of: "rodent" gives rat, mouse."""

from functools import cache
from typing import Any

from visualeyes_judge import lexicon, text
from visualeyes_judge.engine.bots.categories._manners import polite
from visualeyes_judge.engine.bots.categories._words import topics

# Kinds of person are left out, since many are insults.
_SUBJECTS = {
    f"noun.{subject}"
    for subject in [
        "act",
        "animal",
        "artifact",
        "body",
        "communication",
        "event",
        "feeling",
        "food",
        "object",
        "phenomenon",
        "plant",
        "shape",
        "state",
        "substance",
        "time",
        "cognition",
    ]
}
_LIVING = ("noun.animal", "noun.plant", "noun.food")  # a pear is a fruit and a tree, and is known as both
_LEAST_ZIPF_OF_A_NOUN, _LEAST_ZIPF = 2.0, 1.2
_LEAST_CLOSENESS = 0.25  # of a kind to its noun. Less is often a word that is known in another sense
_FEWEST, _MOST = 3, 14


def kinds_by_noun(wordnet: Any) -> dict[str, list[str]]:
    """By each noun's key, the likeliest first."""

    @cache
    def name_of(sense: Any) -> str | None:
        """Its usual name, if that is familiar and mostly means this."""
        name = sense.lemma_names()[0]
        senses = wordnet.synsets(name, "n")
        is_usual = senses[0] == sense or (len(senses) == 2 and senses[0].lexname() in _LIVING)
        name = name.replace("_", " ")
        return name if is_usual and _zipf(name) >= _LEAST_ZIPF else None

    found = {}
    for lemma in sorted(wordnet.all_lemma_names("n")):
        noun = lemma.replace("_", " ")
        if min(map(_zipf, noun.split())) < _LEAST_ZIPF_OF_A_NOUN:
            continue
        senses = wordnet.synsets(lemma, "n")[:3]
        if senses[0].lexname() not in _SUBJECTS:
            continue
        choices = [
            _likeliest({name_of(kind) for kind in sense.closure(lambda above: above.hyponyms())}, noun)
            for sense in senses
            if sense.lexname() in _SUBJECTS
        ]
        # A later sense is taken only if it has far more kinds, as "mushroom" the food has.
        _, kinds = max(enumerate(choices), key=lambda choice: len(choice[1]) / (1 + choice[0]))
        if len(kinds) >= _FEWEST and polite([noun]):
            found.setdefault(text.keys([noun])[0], polite(kinds[:_MOST]))
    return found


@cache
def _zipf(name: str) -> float:
    """A phrase has no count of its own, so it is taken to be well below its rarest word."""
    words = name.lower().replace("-", " ").split()
    rows = lexicon.lookup(["".join(words), *words])
    if not lexicon.is_real(rows).all():
        return 0
    whole, *parts = lexicon.zipf(rows).tolist()
    return whole if len(parts) == 1 else max(whole, min(parts) - 2)


def _likeliest(names: set[str | None], noun: str) -> list[str]:
    kinds = sorted(name for name in names if name and name.lower() != noun)
    if len(kinds) < _FEWEST:
        return []
    closeness = dict(zip(kinds, topics(kinds) @ topics([noun])[0], strict=True))

    def likelihood(kind: str) -> float:
        # A name with the noun in it is close to it however obscure it is.
        return min(closeness[kind], 0.35 if noun in kind else 0.55) + 0.15 * min(_zipf(kind), 3.7)

    return sorted(
        (kind for kind in kinds if closeness[kind] >= _LEAST_CLOSENESS), key=likelihood, reverse=True
    )
