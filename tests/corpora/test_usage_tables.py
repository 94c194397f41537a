"""The usage builder's steps, on small inputs and on the language model that pocketsphinx ships."""

import math

import numpy as np
import pytest

from corpora.builder import sphinx
from corpora.builder.phrases import entries as usage_entries
from corpora.builder.phrases import pairs as usage_pairs
from corpora.builder.phrases.entries import Listing
from corpora.builder.phrases.words import Vocabulary
from corpora.builder.sources import Sources
from visualeyes_judge.lexicon import Listed, pair_words

WORDS = ["hot", "dog", "car", "pet", "my", "hole", "wall", "mane", "main"]
VOCABULARY = Vocabulary.of(WORDS, dict.fromkeys(WORDS, 4.0), WORDS)


def spelled(codes):
    words = zip(*(ids.tolist() for ids in pair_words(codes)), strict=True)
    return [" ".join(VOCABULARY.words[word] or "_" for word in ids) for ids in words]


def test_the_trie_reader_agrees_with_the_sphinx_library():
    pocketsphinx = pytest.importorskip("pocketsphinx")
    folder = Sources().sphinx_folder
    model, library = sphinx.read(folder), pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
    for grams, chances in (model.bigrams, model.bigram_chances), (model.trigrams, model.trigram_chances):
        for row in np.linspace(0, len(grams) - 1, 50).astype(int):
            expected = library.prob([model.words[word] for word in grams[row][::-1]]) * math.log10(1.0001)
            assert chances[row] == pytest.approx(expected, abs=1e-3)
    assert max(sphinx.unigrams(folder).items(), key=lambda item: item[1])[0] == "the"


def test_another_kind_of_file_is_refused(tmp_path):
    (tmp_path / "en-us.lm.bin").write_bytes(b"something else")
    with pytest.raises(ValueError, match="not a Sphinx trigram model"):
        sphinx.read(tmp_path)


def test_plurals_are_counted_together_and_fragments_left_out():
    words = ["hot", "dog", "dogs", "my", "hole", "in", "the", "wall"]
    model = sphinx.LanguageModel(
        words,
        np.full(len(words), -3.0),
        np.array([[0, 1], [0, 2], [3, 1], [4, 5], [5, 6]]),
        np.full(5, -1.0),
        np.array([[4, 5, 6], [5, 6, 7]]),
        np.full(2, -1.0),
    )
    heard = usage_pairs.heard(model, VOCABULARY)
    assert spelled(heard.codes) == ["hot _ dog", "hole inthe _", "_ inthe wall"]
    assert heard.zipf[0] == pytest.approx(math.log10(2e-4) + 9)
    assert heard.tie[0] == pytest.approx(2)


def test_linked_phrases_are_found_within_a_clause():
    codes = usage_pairs.written(["A hole in the wall; a dog, and pet", "my hot dog"], VOCABULARY)
    assert spelled(codes) == ["hole inthe wall"]


def test_web_tokens_are_split():
    assert sorted(spelled(usage_pairs.joined(["Hot-Dogs", "petcar", "dog", "1-2"], VOCABULARY))) == [
        "hot _ dog",
        "pet _ car",
    ]


def test_mentions_merge_whatever_their_spacing():
    mentions = [
        Listing("hot dog", Listed.DICTIONARY, "a sausage"),
        Listing("Hotdogs", Listed.DICTIONARY | Listed.NAME, "a band"),
        Listing("hot-dog", Listed.THESAURUS),
        Listing("carpet", Listed.SPELLING_LIST),
    ]
    entries = usage_entries.gather(mentions, VOCABULARY)
    both = Listed.DICTIONARY | Listed.THESAURUS
    assert entries["hotdog"] == usage_entries.Entry(
        "hot dog", both, "a sausage", [("hot", "dog")], {"hotdog", "hotdogs"}
    )
    assert entries["carpet"].phrases == [("car", "pet")]
    assert usage_entries.aliases(entries) == {"hotdogs": list(entries).index("hotdog")}


def test_the_same_letters_are_one_entry_even_if_their_base_forms_differ():
    mentions = [Listing("blue jeans", Listed.DICTIONARY), Listing("bluejeans", Listed.RARE_WORDS)]
    entries = usage_entries.gather(mentions, VOCABULARY)
    assert [entry.listed for entry in entries.values() if "bluejeans" in entry.letters] == [
        Listed.DICTIONARY | Listed.RARE_WORDS
    ]


def test_a_definition_is_cut_to_its_first_clause():
    assert usage_entries.short_definition("(law) a thing (or two) owed; a debt") == "a thing owed"
    assert usage_entries.short_definition("word " * 30) == "word " * 15 + "word…"


def test_only_entries_whose_words_may_change_get_an_idiom_key():
    mentions = [
        Listing("lose one's head", Listed.DICTIONARY),
        Listing("break bread", Listed.DICTIONARY, verb=True),
        Listing("fishing rod", Listed.DICTIONARY),
        Listing("Alexander the Great", Listed.DICTIONARY | Listed.NAME),
    ]
    assert set(usage_entries.idioms(usage_entries.gather(mentions, VOCABULARY))) == {
        "lose the head",
        "break bread",
    }


def test_fitting_learns_what_the_labels_say():
    fit_usage = pytest.importorskip("corpora.fitting.usage")
    phrases = ["tree house", "hot dog", "carpet", "dog moon", "spoon tiger", "lamp fish"]
    labels = np.array([True] * 3 + [False] * 3)
    fitted = [fit_usage.fit_to(fit_usage.Cases(phrases, common)) for common in (labels, ~labels)]
    assert fitted[0].features["in the dictionary"] > 0 > fitted[1].features["in the dictionary"]
