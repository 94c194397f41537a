"""The answers that come to a bot's mind.

Both games draw from a ranked list, the top most often, because people mostly think of the same few things.
In VisualEyes the list is the finder's phrases for the roll, weighted by how readily a person finds each. In
Eye to Eye it is the category's likely answers, weighted by each bot's taste. For example, on "Fruit" most
bots think of "apple", and one that has "papaya" in mind is seldom joined by another.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from visualeyes_judge.engine.bots._taste import Taste
from visualeyes_judge.engine.bots.categories import likely_answers
from visualeyes_judge.engine.protocol._records import Entry
from visualeyes_judge.judge import Judge, options_of
from visualeyes_judge.usage import PhraseVerdicts, Picture

# The finds that a bot may think of. More would give fewer duplicates, but the tail is obscure.
FINDS_IN_MIND = 45
# Weights are a find's score to this power. Higher keeps to the plainest phrases, so more of them are shared.
PLAINNESS = 4
# Pairs of pictures to look at for a long shot, and how many of the best-sounding ones to keep. Looking at
# more gives more believable ones, and takes longer on each roll.
PAIRS_TRIED = 60
LONG_SHOTS = 6

_T = TypeVar("_T")


class Ideas:
    """Shared by the bots of a table, so that each roll is searched once. It holds no secret."""

    def __init__(self, judge: Judge, on_cards: Mapping[str, tuple[str, ...]], seed: str) -> None:
        self._on_cards = on_cards
        self._judge = judge
        self._seed = seed
        self._finds = lru_cache(1)(lambda roll: judge.find_phrases(roll, limit=FINDS_IN_MIND))
        self._long_shots = lru_cache(1)(self._find_long_shots)

    def for_roll(self, roll: tuple[Picture, ...], skill: float, chance: Random) -> list[Entry]:
        """From 3 phrases at no skill to 11 at full skill, and sometimes a long shot."""
        finds = self._finds(roll)
        count = round(chance.uniform(0.7, 1.3) * (3 + 8 * skill))
        drawn = _drawn(finds, [find.score**PLAINNESS for find in finds], chance)[:count]
        ideas = [Entry(find.phrase, find.pair) for find in drawn]
        takes_a_chance = chance.random() < 0.6 - 0.4 * skill or not ideas
        if takes_a_chance and self._long_shots(roll):
            ideas.insert(chance.randint(0, len(ideas)), chance.choice(self._long_shots(roll)))
        return ideas

    def for_category(self, category: str, skill: float, taste: Taste, chance: Random) -> list[Entry]:
        """The more skill, the closer a bot keeps to what everybody writes."""
        likely = likely_answers(category, self._on_cards.get(category, ()))
        focus = 0.5 + 2 * skill
        weights = [rank**-focus * liking for rank, liking in enumerate(taste.for_answers(likely), 1)]
        return [Entry(text) for text in _drawn(likely, weights, chance)[:3]]

    def _find_long_shots(self, roll: tuple[Picture, ...]) -> list[Entry]:
        """What a hopeful player tries: two pictures' names that sound like a phrase, such as "fish cup"."""
        chance = Random(f"{self._seed}/{[picture.name for picture in roll]}")
        words = [picture.name.split()[-1] for picture in roll]
        pairs = [(a, b) for a in range(len(roll)) for b in range(len(roll)) if words[a] != words[b]]
        tries = [
            Entry(f"{words[a]} {words[b]}", (a, b))
            for a, b in chance.sample(pairs, min(PAIRS_TRIED, len(pairs)))
        ]
        options = options_of(self._judge)
        verdicts = PhraseVerdicts(
            [entry.text for entry in tries], words=options.words, typos=not options.strict
        )
        # Only those that the judge would refuse, or a bot would hunt out its mistakes and win with them.
        likeliest = (-verdicts.likelihoods).argsort(kind="stable")
        return [tries[index] for index in likeliest[~verdicts.stand[likeliest]][:LONG_SHOTS].tolist()]


def _drawn(items: Sequence[_T], weights: Sequence[float], chance: Random) -> list[_T]:
    """A weighted shuffle: each item takes a random time to come to mind, the shorter the heavier it is."""
    times = [chance.expovariate(weight) if weight > 0 else float("inf") for weight in weights]
    return [items[index] for index in sorted(range(len(items)), key=times.__getitem__)]
