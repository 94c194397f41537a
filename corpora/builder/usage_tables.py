"""Compile every table behind usage verdicts, picture readings and the finder.

Phrases are filed under `text.clean` and `text.base_words`, so the word tables must be written first.
"""

from corpora.builder import sphinx, usage_entries, usage_pairs, usage_senses, usage_vectors, usage_words
from corpora.builder.sources import Sources
from corpora.builder.tables import Tables
from visualeyes_judge.lexicon import pair_words

_LEAST_TIE = 0.7  # pairs heard five times as often as chance teach which kinds of word follow which


def build(sources: Sources) -> Tables:
    vocabulary = usage_words.choose(sources)
    entries = usage_entries.gather(usage_entries.listings(sources), vocabulary)
    spoken = usage_pairs.heard(sphinx.read(sources.sphinx_folder), vocabulary)
    senses = sources.wordnet.all_synsets()
    glosses = (passage for sense in senses for passage in (sense.definition(), *sense.examples()))
    web = sources.spacy.vocab
    tokens = [web.strings[key] for key in web.vectors.key2row]
    glossed, joined = usage_pairs.written(glosses, vocabulary), usage_pairs.joined(tokens, vocabulary)
    tied = spoken.codes[(spoken.tie >= _LEAST_TIE) & (pair_words(spoken.codes)[1] == 0)]
    return {
        **usage_words.tables(sources, vocabulary, usage_pairs.families(spoken, entries, vocabulary)),
        **usage_entries.tables(entries, vocabulary),
        **usage_pairs.tables(spoken, glossed, joined, entries, vocabulary),
        **usage_vectors.tables(usage_vectors.lookup(web.vectors, vocabulary.words), tied),
        **usage_senses.tables(sources, vocabulary),
    }
