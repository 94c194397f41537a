"""Likely answers to any category, from what the project knows. It is the same for every bot.

    _wording     reads a category: "Name a fruit that is red" asks for a "fruit", about "red"
    _known       some three thousand categories with their answers, and WordNet's kinds of each noun
    _words       synonyms, opposites, and which words go together
    _word_play   categories about spelling: "Animals that start with P", "Words that go before 'ball'"
    _likely      tries those from the surest down: start reading there
    _manners     what a bot never writes

For example, nothing is known of "Red fruits". But "Things that are red" is known, and so is what counts as a
fruit, which leaves apple, strawberry and cherry.
"""

from visualeyes_judge.engine.bots.categories._likely import likely_answers
from visualeyes_judge.engine.bots.categories._words import topics

__all__ = ["likely_answers", "topics"]
