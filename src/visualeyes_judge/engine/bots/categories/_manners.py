"""What a bot never writes, whatever the category."""

from collections.abc import Sequence
from functools import cache

from visualeyes_judge import text
from visualeyes_judge.lexicon.phrases import list_items
from visualeyes_judge.usage import offensive


def polite(answers: Sequence[str]) -> list[str]:
    """Those that are not offensive, and have nothing in them that the hints avoid."""
    if not answers:
        return []
    bases = text.base_words(text.clean(answers))
    return [
        answer
        for answer, base, is_offensive in zip(answers, bases, offensive(answers), strict=True)
        if not is_offensive and _avoided().isdisjoint((base.replace(" ", ""), *base.split()))
    ]


@cache
def _avoided() -> frozenset[str]:
    return frozenset(text.keys(list_items("not-for-hints")))
