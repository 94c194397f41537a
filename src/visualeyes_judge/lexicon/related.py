"""Pairs of keys that are not the same by form, but that a table might call the same."""

from collections.abc import Sequence
from enum import IntEnum

from visualeyes_judge.arrays import Strings, find, spans
from visualeyes_judge.lexicon._tables import table


class Related(IntEnum):
    """How the two are related, the closest tie first."""

    PLURAL = 0  # glasses, glass
    SPELLING = 1  # flea, flee
    EMOJI = 2  # 🍕, pizza
    SHORT_FORM = 3  # hippo, hippopotamus
    LONGER_NAME = 4  # koala, koala bear
    WORD_FORM = 5  # swim, swimming
    SYNONYM = 6  # couch, sofa
    KIND_OF = 7  # grizzly bear, bear


def related_pairs(keys: Sequence[str]) -> list[tuple[int, int, Related]]:
    """The related pairs among some keys, as positions in `keys`."""
    hashes = Strings.of(keys).hashes()
    # A pair is stored once, as the hash of its first key and the word-list row of its second.
    firsts = table("related.first")
    starts = firsts.searchsorted(hashes)
    owners, pairs = spans(starts, firsts.searchsorted(hashes, "right") - starts)
    order = hashes.argsort()
    others = find(hashes[order], table("words.hashes")[table("related.second")[pairs]])
    here = others >= 0
    kinds = map(Related, table("related.kind")[pairs[here]].tolist())
    return list(zip(owners[here].tolist(), order[others[here]].tolist(), kinds, strict=True))
