"""Pair British and variant spellings with the usual American one.

Pairs come from our own list, from SCOWL's dialects, from breame and from WordNet. Pairs that share a
word are joined, so "yoghourt" and "yoghurt" both end at "yogurt".
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Any

from rapidfuzz.distance import OSA

from corpora.builder.sources import ScowlWord, curated
from corpora.builder.words.entries import Entries, cleaned
from corpora.builder.words.people import People
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.matching.typos import sound_keys

# The regular differences, in either direction. A rule pairs two words only when the lists have both.
# Each is pattern>replacement: the first turns "organise" into "organize".
_DIFFERENCES = r"""
    is(?=[eai])>iz  ys(?=[ei])>yz  our>or  ae>e  oe(?=.)>e  ll>l  (?<!l)l(?!l)>ll  enc(?=[ei])>ens
    (?<=[tbcghv])re(?=$|s$|[a-z]{3})>er  (?<=[tbcghv])r(?=ed$|ing$|est$)>er  ogue>og  ogu(?=[ei])>og
    mme>m  e(?=ment|abl|ing)>  ough>ow  aught>aft  oul>ol  aul>al  sulph>sulf  grey>gray  ^en>in
    ^em>im  ^in>en  xion>ction  scep>skep  (?<=[aeiou])([pstg])\1(?=ed|ing|er|es)>\1  que>ck  ie$>y
    ey$>y  y$>ey  tise>tice  s(?=y$|ie|il)>z  ette$>et  ine$>in  ^fore>for  ^arse>ass  rr$>r
"""
_RULES = [(re.compile(old), new) for old, new in (rule.split(">") for rule in _DIFFERENCES.split())]
_ING = re.compile("[aeiouy].*ing$")  # singing, but not string
_STANDARD = ("english", "american")


def _rewrites(word: str) -> set[str]:
    return {
        word[: found.start()] + found.expand(new) + word[found.end() :]
        for pattern, new in _RULES
        for found in pattern.finditer(word)
    }


def _by_dialect(standard: set[str], variants: set[str], entries: Entries) -> Iterator[tuple[str, str]]:
    """SCOWL says which words are variants, but not of what."""
    for word in sorted(variants - standard):
        once = _rewrites(word)
        found = once & standard or {twice for form in once for twice in _rewrites(form)} & standard
        if found and not entries[word].traits & Trait.MOSTLY_NAME:
            yield word, max(sorted(found), key=entries.zipf)


def _by_sense(wordnet: Any, common: set[str], entries: Entries) -> Iterator[tuple[str, str]]:
    """WordNet lists variants side by side: "raccoon, racoon".

    It lists synonyms in the same way, so a variant must sound the same and have no sense of its own.
    """
    for synset in wordnet.all_synsets():
        names = sorted({name for name in synset.lemma_names() if name.islower()} & entries.keys())
        for pair in combinations(names, 2):
            rare, usual = sorted(pair, key=lambda word: (word in common, entries.zipf(word)))
            near = len(usual) > 3 and OSA.distance(rare, usual) <= (1 if len(usual) < 8 else 2)
            if not near or rare in common or entries[rare].traits & Trait.MOSTLY_NAME:
                continue
            senses = [[lemma.synset() for lemma in wordnet.lemmas(word)] for word in (rare, usual)]
            alike = len({*sound_keys(pair).tolist()}) == 1
            if (
                alike
                and {*senses[0]} <= {*senses[1]}
                and (senses[1][0] in senses[0] or entries.zipf(usual) < 4)
            ):
                yield rare, usual


def dropped_g(entries: Entries, people: People) -> dict[str, str]:
    """Adds words spelled as they are sung: "singin" is "singing". "robin" and "Stalin" are words already."""
    found = {}
    for full in [word for word, entry in entries.items() if entry.level <= 35 and _ING.search(word)]:
        entry = entries.get(sung := full[:-1])
        own_word = entry and (entry.level <= 70 or entry.traits & (Trait.IN_WORDNET | Trait.PHRASE))
        if not own_word and sung not in people:
            found[entries.add(sung, Trait.REAL).text] = full
    return found


def pair_spellings(
    entries: Entries,
    scowl: Iterable[ScowlWord],
    wordnet: Any,
    british: Mapping[str, str],
    singulars: dict[str, str],
) -> dict[str, str]:
    """Each variant's standard spelling. A plural finds its own through its singular."""
    listed = [word for word in scowl if word.level <= 70 and "'" not in word.word]
    texts = cleaned(word.word for word in listed)
    by_level = [(texts.get(word.word, ""), word) for word in listed if word.kind in ("words", "upper")]
    standard = {text for text, word in by_level if word.dialect in _STANDARD and text in entries}
    variants = {text for text, word in by_level if word.dialect not in _STANDARD and text in entries}
    # An obscure sense, such as the Scots verb "tyre", must not hide a common variant.
    common = {text for text, word in by_level if word.dialect in _STANDARD and word.level <= 50}
    standard -= {text for text, word in by_level if word.dialect == "british" and word.level <= 50} - common
    listed_pairs = [(other, usual) for usual, *others in curated("spellings") for other in others]
    american = {text for text, word in by_level if word.dialect == "american"} | {b for _, b in listed_pairs}
    pairs = [
        *listed_pairs,
        *_by_dialect(standard, variants, entries),
        *((a, b) for a, b in sorted(british.items()) if OSA.distance(a, b) <= 2 and a[-2:] != "ed" != b[-2:]),
        *_by_sense(wordnet, common, entries),
    ]
    leaders: dict[str, str] = {}

    def leader(word: str) -> str:
        while word in leaders:
            word = leaders[word]
        return word

    for pair in pairs:
        if not all(word.isalpha() for word in pair):
            continue
        for word in pair:
            entries.add(word, Trait.REAL * any(entries[w].real for w in pair if w in entries))
        # Two plurals are paired through their singulars, or not at all.
        if not any(word in singulars for word in pair):
            both = sorted(
                {*map(leader, pair)},
                key=lambda word: (word in common, word in american, entries.zipf(word), word),
            )
            # Two words that are each standard are different words, whatever rare form lies between them.
            if len(both) == 2 and (
                pair in listed_pairs or british.get(pair[0]) == pair[1] or both[0] not in common
            ):
                leaders[both[0]] = both[1]
        elif pair[0] not in singulars:
            singulars[pair[0]] = singulars[pair[1]]
    return {word: leader(word) for word in leaders}
