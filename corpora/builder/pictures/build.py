"""Compile the tables behind picture readings. They number words as the phrase tables do."""

from corpora.builder.phrases import words
from corpora.builder.pictures import senses
from corpora.builder.sources import Sources
from corpora.builder.tables import Tables


def build(sources: Sources) -> Tables:
    return senses.tables(sources, words.choose(sources))
