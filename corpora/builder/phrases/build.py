"""Compile the three tables behind usage verdicts: words, entries and pairs. `lexicon/phrases.py` reads them.

Phrases are filed under `text.clean` and `text.base_words`, and idioms under their plain verbs, so the
word tables and the verb forms must be written first. The phrase lists are only read at run time.
"""

from corpora.builder import sphinx
from corpora.builder.phrases import entries as usage_entries
from corpora.builder.phrases import pairs as usage_pairs
from corpora.builder.phrases import words as usage_words
from corpora.builder.sources import Sources
from corpora.builder.tables import Tables


def build(sources: Sources) -> Tables:
    vocabulary = usage_words.choose(sources)
    entries = usage_entries.gather(usage_entries.listings(sources), vocabulary)
    spoken = usage_pairs.heard(sphinx.read(sources.sphinx_folder), vocabulary)
    senses = sources.wordnet.all_synsets()
    glosses = (passage for sense in senses for passage in (sense.definition(), *sense.examples()))
    web = sources.spacy.vocab
    tokens = [web.strings[key] for key in web.vectors.key2row]
    glossed, joined = usage_pairs.written(glosses, vocabulary), usage_pairs.joined(tokens, vocabulary)
    return {
        **usage_words.tables(sources, vocabulary, usage_pairs.families(spoken, entries, vocabulary)),
        **usage_entries.tables(entries, vocabulary),
        **usage_pairs.tables(spoken, glossed, joined, entries, vocabulary),
    }
