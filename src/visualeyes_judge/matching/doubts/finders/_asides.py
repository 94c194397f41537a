"""Find the answers that may be another with an aside, where grouping could not be sure of it.

bat (animal)                      bat
Ringo is the only right answer    Ringo
☕                                coffee, or tea
"""

import re
from collections.abc import Iterator
from itertools import islice

from visualeyes_judge.lexicon import aliases
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._features import Level
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.matching.grouping import KeyId, lone_emoji, parts_of, sounds_like_remark
from visualeyes_judge.text import keys as keys_of
from visualeyes_judge.text import keys_of_clean

# Strengths. What follows a comma may say which one is meant: "Paris, Texas".
_AFTER_A_COMMA, _FILED_UNDER, _ONE_OF_SEVERAL = 0.75, 0.75, 0.4
_SEVERAL = 3  # writers, who make an answer likely to be what a longer one is about
_MOST, _MOST_WORDS = 1000, 4  # spellings that are searched for a mention, and words in what they mention
# The writer speaks of themselves or of the game. "The dog is sick" is about a dog, and is another answer.
_AFTERWARDS = re.compile(
    r"(?:i|im|ive|id|ill|for (?:me|the|sure)|is (?:the|my|a)|are (?:the|my)|isnt it|baby$|or i|rules|wins)\b"
)
_BEFOREHAND = re.compile(
    r"(?:.+ )?(?:say|saying|pick|choose|vote|guess|answer is|name is|go with|love|its|team)$"
)


def remarks(keys: RankedKeys) -> Iterator[Found]:
    """Answers with another as their first part."""
    parted = [
        (key, text, parts) for key, text in keys.marked if (parts := parts_of(text)) not in ([], [text])
    ]
    titles = aliases.sure_names() if parted else ()
    found = iter(keys_of([part for _, _, parts in parted for part in parts]))
    for key, text, parts in parted:
        first, *others = (keys.by_letters.get(letters) for letters in islice(found, len(parts)))
        if first is None:
            continue
        if not others:
            yield Found(key, first, features.ADDS_EMOJI)
        elif "(" in text or "[" in text:
            yield Found(key, first, features.REMARK)
        elif {*others} == {None} and keys.answers.writers[key] == 1 and keys.answers.keys[key] not in titles:
            yield Found(key, first, features.REMARK, _AFTER_A_COMMA)


def mentions(keys: RankedKeys) -> Iterator[Found]:
    """Answers that start or end with a popular one, and run on with no mark."""
    if keys.level < Level.MEANING:
        return
    ends = []
    for key, clean in keys.cleans[:_MOST]:
        words = clean.split(" ")
        for size in range(1, min(len(words), _MOST_WORDS + 1)):
            rest = " ".join(words[size:])
            if _AFTERWARDS.match(rest) and (sounds_like_remark(rest) or rest.startswith("for ")):
                ends.append((key, " ".join(words[:size])))
            if _BEFOREHAND.match(" ".join(words[:-size])):
                ends.append((key, " ".join(words[-size:])))
    for (key, _), letters in zip(ends, keys_of_clean([end for _, end in ends]), strict=True):
        other = keys.by_letters.get(letters)
        if other is not None and keys.writers[other] >= _SEVERAL > keys.writers[key]:
            yield Found(key, other, features.MENTION)


def emoji(keys: RankedKeys) -> Iterator[Found]:
    for key, text in keys.marked:
        if shown := lone_emoji(text):
            named, *filed = (
                keys.by_letters.get(letters) for letters in keys_of([shown.name, *shown.keywords])
            )
            others: set[KeyId] = {other for other in filed if other is not None and other != named}
            if named is not None:
                yield Found(key, named, features.EMOJI)
            taken = len(others) > 1 or (named is not None and keys.answers.writers[named] > 0)
            yield from (
                Found(key, other, features.EMOJI, _ONE_OF_SEVERAL if taken else _FILED_UNDER)
                for other in others
            )
