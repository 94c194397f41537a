"""Former names. Import from `visualeyes_judge.matching.typos`."""

from visualeyes_judge.matching.typos._dictionary import Speller, Vocabulary
from visualeyes_judge.matching.typos._unknown_words import completions, corrections

__all__ = ["Speller", "Vocabulary", "completions", "corrections"]
