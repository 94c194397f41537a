"""Gather the word list: what exists, how common it is, and what kind of thing it is."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from corpora.builder.sources import ScowlWord
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.text import clean, without_article

# The SCOWL level up to which an entry is real, and up to which it is kept as obscure.
_LEVELS = {"words": (60, 70), "upper": (50, 70), "proper-names": (0, 70), "abbreviations": (40, 50)}
# The frequency to assume for a word that the language model lacks.
_ZIPF_BY_LEVEL = {10: 3.5, 20: 3.0, 35: 2.3, 40: 2.2, 50: 1.8, 55: 1.5, 60: 1.3, 70: 0.5}
_KNOWN_NAME = 2.5  # a name spoken this often is real. Lower protects more names, and hides more typos
_RARE = 0.5  # the frequency of a word that no source has counted
# Among the commonest tokens of web text. Further down, more and more are misspellings.
_FAMOUS_AMONG, _NAMES_AMONG = 40_000, 150_000
_LONGEST_INITIALS = 5  # a longer word in capitals is usually just shouted
_PLAIN = re.compile(r"[a-z]+( [a-z]+)*")  # polar bear


@dataclass
class Entry:
    text: str
    traits: int = 0
    zipf: float = 0.0
    level: int = 99  # in SCOWL, as an ordinary word
    name_level: int = 99

    @property
    def real(self) -> bool:
        return bool(self.traits & Trait.REAL)


class Entries(dict[str, Entry]):
    """By their letters. Of two spacings, a real one is kept, and the closed one only if SCOWL has it."""

    def add(self, text: str, traits: int = 0, zipf: float = _RARE) -> Entry:
        entry = self.setdefault(letters(text), Entry(text))
        closed = entry.level <= _LEVELS["words"][0]
        spellings = (bool(traits & Trait.REAL), text), (entry.real, entry.text)
        new, old = ((real, (" " in form) != closed, form) for real, form in spellings)
        if new > old:
            entry.text = text
        entry.traits = (entry.traits | traits) & ~Trait.PHRASE | (Trait.PHRASE if " " in entry.text else 0)
        entry.zipf = max(entry.zipf, zipf)
        return entry

    def zipf(self, text: str) -> float:
        return entry.zipf if (entry := self.get(letters(text))) else 0.0


def letters(text: str) -> str:
    return text.replace(" ", "")


def cleaned(names: Iterable[str]) -> dict[str, str]:
    """Each source spelling as the judge would read it, where that is plain words."""
    names = list(names)
    texts = without_article(clean(names))
    return {name: text for name, text in zip(names, texts, strict=True) if _PLAIN.fullmatch(text)}


def add_scowl(entries: Entries, scowl: Iterable[ScowlWord], spoken: Mapping[str, float]) -> None:
    listed = [w for w in scowl if not w.word.endswith("'s") or w.kind == "contractions"]
    listed = [w for w in listed if w.level <= _LEVELS.get(w.kind, (60, 60))[1]]
    texts = cleaned(word.word for word in listed)
    for word in listed:
        if text := texts.get(word.word):
            name = word.kind in ("upper", "proper-names")
            real = word.level <= _LEVELS.get(word.kind, (60, 60))[0]
            if name:
                # The lists hold thousands of rare surnames, many of them a slip away from a word.
                real = word.level <= 35 or spoken.get(text, 0) >= _KNOWN_NAME
            zipf = _RARE if name else _ZIPF_BY_LEVEL[word.level]
            entry = entries.add(text, Trait.REAL * real | Trait.NAME * name, zipf)
            if word.kind == "words":
                entry.level = min(entry.level, word.level)
            elif name:
                entry.name_level = min(entry.name_level, word.level)


def add_wordnet(entries: Entries, wordnet: Any, spoken: Mapping[str, float]) -> None:
    lemmas = [(name, synset.pos()) for synset in wordnet.all_synsets() for name in synset.lemma_names()]
    texts = cleaned(name for name, _ in lemmas)
    for name, pos in lemmas:
        if text := texts.get(name):
            capital = name[0].isupper()
            entry = entries.get(letters(text), Entry(text))
            attested = entry.name_level <= 50 if capital else entry.level <= 70 or len(text) > 3
            real = " " in text or attested or spoken.get(text, 0) >= _KNOWN_NAME
            traits = Trait.REAL * real | Trait.IN_WORDNET | Trait.NAME * capital | Trait.VERB * (pos == "v")
            entries.add(text, traits, 1.0 if real else _RARE)


def add_spoken(entries: Entries, spoken: Mapping[str, float]) -> None:
    """Transcribed speech holds misspellings too, so only its frequent words count as real."""
    for text, zipf in spoken.items():
        if len(text) > 2 or text in entries:
            entries.add(text, Trait.REAL * (zipf >= 3.3), zipf)


def add_names(entries: Entries, by_frequency: Iterable[str]) -> None:
    """Words that running text capitalises more often than not: brands, characters, celebrities, initials."""
    seen: set[str] = set()
    for rank, word in enumerate(islice(by_frequency, _NAMES_AMONG)):
        text = word.lower()
        famous = rank < _FAMOUS_AMONG
        if not (word.isascii() and word.isalpha()) or text in seen:
            continue
        entry = entries.get(text)
        if word.isupper():
            if famous and len(word) <= _LONGEST_INITIALS and not (entry and entry.real):
                entries.add(text, Trait.REAL)
            continue
        seen.add(text)
        # Headings capitalise ordinary words too, so those must be listed as names as well.
        may_be_name = entry.level > 60 or entry.traits & Trait.NAME if entry else len(word) > 3
        if word.istitle() and may_be_name:
            famous &= len(word) > 3
            entries.add(text, Trait.NAME | Trait.MOSTLY_NAME | Trait.REAL * famous, 2.2 if famous else _RARE)


def spoken_zipf(log_probabilities: Mapping[str, float]) -> dict[str, float]:
    texts = cleaned(word for word in log_probabilities if "'" not in word)
    found: dict[str, float] = {}
    for word, text in texts.items():
        if " " not in text:
            found[text] = max(found.get(text, 0), log_probabilities[word] + 9)
    return found


def add_emoji(entries: Entries, names: Mapping[str, str]) -> dict[str, str]:
    """Returns each emoji's clean name."""
    pairs = zip(clean(list(names)), clean(list(names.values())), strict=True)
    found = {emoji: name for emoji, name in pairs if emoji and min(map(ord, emoji)) > 0x2300}
    for emoji in found:
        entries.add(emoji, Trait.REAL)
    return found
