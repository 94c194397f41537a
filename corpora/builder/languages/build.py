"""The everyday words of other languages, and the country that each flag stands for.

Unicode's names and keywords for emoji are a few thousand everyday words in each language: animals, foods,
things at home. spaCy's stop words add the small words that a category is asked in.
"""

from collections import defaultdict
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, by_hash, string_table
from visualeyes_judge.text import clean

# Those with Latin letters that both sources have, each with its name in spaCy if that differs.
_LANGUAGES = (
    "af ca cs da de es et fi fil:tl fr ga hr hu id is it lt lv ms nl no:nb pl pt ro sk sl sq sv tr vi"
)
_SHORTEST = 2


def _notes(path: Path) -> list[ElementTree.Element]:
    return list(ElementTree.parse(path).iter("annotation"))


def _words(annotations: Path, language: str) -> set[str]:
    in_cldr, _, in_spacy = language.partition(":")
    texts = [note.text or "" for note in _notes(annotations / f"{in_cldr}.xml")]
    texts += import_module(f"spacy.lang.{in_spacy or in_cldr}.stop_words").STOP_WORDS
    return {
        word for text in clean(texts) for word in text.split() if word.isalpha() and len(word) >= _SHORTEST
    }


def build(sources: Sources) -> Tables:
    annotations = sources.cldr_file.parent
    bits: defaultdict[str, int] = defaultdict(int)
    for bit, language in enumerate(_LANGUAGES.split()):
        for word in _words(annotations, language):
            bits[word] |= 1 << bit
    words, hashes = by_hash(bits)
    flags = [
        f"{note.attrib['cp']}|{note.text.removeprefix('flag: ')}"
        for note in _notes(annotations.with_name("annotationsDerived") / "en.xml")
        if note.get("type") == "tts" and note.text and note.text.startswith("flag: ")
    ]
    return {
        "languages.hashes": hashes,
        "languages.bits": np.array([bits[word] for word in words], np.uint32),
        **string_table("languages.flags", sorted(flags)),
    }
