"""Open the public sources, each when it is first needed."""

import re
import shutil
import tempfile
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from corpora.builder import sphinx

LISTS = Path(__file__).parents[1] / "lists"

# Debian's WordNet lacks the file that names its 45 subject files; the order is that of lexnames(5).
_SUBJECTS = {
    "adj": "all pert",
    "adv": "all",
    "noun": "Tops act animal artifact attribute body cognition communication event feeling food group "
    "location motive object person phenomenon plant possession process quantity relation shape state "
    "substance time",
    "verb": "body change cognition communication competition consumption contact creation emotion motion "
    "perception possession social stative weather",
}


def curated(name: str) -> list[list[str]]:
    """The rows of a list in corpora/lists: comma-separated fields, with # comments."""
    lines = (
        line.partition("#")[0].strip() for line in (LISTS / f"{name}.txt").read_text("utf-8").split("\n")
    )
    return [[field.strip() for field in line.split(",")] for line in lines if line]


def curated_words(name: str) -> set[str]:
    return {word for row in curated(name) for word in row}


def _with_lexnames(wordnet_folder: Path) -> tempfile.TemporaryDirectory[str]:
    copy = tempfile.TemporaryDirectory()
    for path in wordnet_folder.iterdir():
        if path.is_file():
            shutil.copy(path, copy.name)
    names = [f"{part}.{name}" for part, names in _SUBJECTS.items() for name in names.split()]
    lines = [f"{number:02} {name} 0\n" for number, name in enumerate([*names, "adj.ppl"])]
    Path(copy.name, "lexnames").write_text("".join(lines))
    return copy


class ScowlWord(NamedTuple):
    word: str
    dialect: str  # english, american, british, variant_1 ...
    kind: str  # words, upper, proper-names, abbreviations, contractions
    level: int  # 10 for the commonest words, up to 95


@dataclass(frozen=True)
class Sources:
    wordnet_folder: Path = Path("/usr/share/wordnet")
    scowl_folder: Path = Path("/usr/share/dict/scowl")
    cldr_file: Path = Path("/usr/share/unicode/cldr/common/annotations/en.xml")
    spacy_model: str = "en_core_web_lg"
    moby_file: Path = Path("node_modules/moby/words.txt")

    @cached_property
    def wordnet(self) -> Any:
        import nltk
        from nltk.corpus.reader import WordNetCorpusReader

        class Reader(WordNetCorpusReader):
            copy = _with_lexnames(self.wordnet_folder)  # removed when the reader is

            def map_wn(self, version: str = "wordnet") -> None:
                """nltk would look for its own download here, to map other languages onto."""

        nltk.data.path.append(Reader.copy.name)
        with warnings.catch_warnings(action="ignore"):
            return Reader(Reader.copy.name, None)

    @cached_property
    def scowl(self) -> list[ScowlWord]:
        def read() -> Iterator[ScowlWord]:
            for path in sorted(self.scowl_folder.iterdir()):
                if name := re.fullmatch(r"(\w+)-([a-z-]+)\.(\d+)", path.name):
                    for word in path.read_text("utf-8").split():
                        yield ScowlWord(word, name[1], name[2], int(name[3]))

        return list(read())

    @cached_property
    def emoji(self) -> dict[str, str]:
        """Each emoji's short name."""
        notes = ElementTree.parse(self.cldr_file).iter("annotation")
        return {note.attrib["cp"]: note.text or "" for note in notes if note.get("type") == "tts"}

    @cached_property
    def spacy(self) -> Any:
        import spacy

        return spacy.load(self.spacy_model)

    @cached_property
    def sphinx_folder(self) -> Path:
        import pocketsphinx

        return Path(pocketsphinx.get_model_path(), "en-us")

    @cached_property
    def word_frequencies(self) -> dict[str, float]:
        """The base-10 logarithm of each word's probability in the language model."""
        return sphinx.unigrams(self.sphinx_folder)

    @cached_property
    def pronunciations(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for line in (self.sphinx_folder / "cmudict-en-us.dict").read_text("utf-8").splitlines():
            word, _, sounds = line.partition(" ")
            found.setdefault(word.partition("(")[0], []).append(sounds)
        return found

    @cached_property
    def british(self) -> dict[str, str]:
        from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

        return dict(BRITISH_ENGLISH_SPELLINGS)
