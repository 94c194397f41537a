"""Find the answer among the parts of what a player typed, when all the other parts are remarks.

    Die Hard, fight me            Die Hard
    Tuesday, not Monday           Tuesday
    I like Monday but Tuesday     Tuesday
    Paris, Texas                  all of it, since "Texas" may say which Paris. It is left for a question
    Coke, Pepsi                   all of it, since others wrote each of the two

A remark is told by its words: "I", "not", "but", "obviously", "classic". The round helps too. A part that
somebody wrote as their whole answer is an answer, and whatever runs on after it is a remark.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon.grammar import IN_REMARKS
from visualeyes_judge.matching.grouping._filler import is_filler, without_filler
from visualeyes_judge.matching.grouping._markup import lone_emoji, opens_with_emoji, parts_of
from visualeyes_judge.text import BATCH, clean

IsWritten = Callable[[str], bool]  # whether some clean text is somebody's whole answer

JOINS = "but|because|bc|cos|coz|cuz|although|even though|even if|unless|especially|preferably|as long as|so"
_REMARK_AFTER = re.compile(rf"(.+?) (?:(?:{JOINS}) .+|(?:and )?not (.+))")
_REMARK_BEFORE = re.compile(r".+ (?:but|so) (?:its |itll be |it is |i say |ill say |actually )?(.+)")
_ALL_BUT = re.compile(r"(?:any|every|no)\w*(?: \w+)? but |all but ")
_LEADS_TO_ANSWER = re.compile("^(?:(?:but|its|it is|make it|going with|go with|so|then|team|actually) )+")
_CORRECTION = re.compile("(?:no|nope|wait|actually|scratch that|i mean|jk|just kidding| )+")
_WHICH_ONE = re.compile(r"(?:the (?:\w+ )?one|as in|like|i mean|aka|or)\b")  # "bat (the one that flies)"
_ADVERB = re.compile(r"\w+(?:ally|ely|ntly|sly|rly|dly|bly)\b")
_EMOTE_SHAPE = re.compile(r"(?<=[a-z]) (?!Ma?c|D[aeiu][A-Z]|L[ae][A-Z]|Van)(?:\w+[a-z][A-Z]\w*|[A-Z]{4,})$")
_LONGEST_NAME = 2  # words, in what may say which one is meant: "Paris, New York"


class _Part(NamedTuple):
    text: str  # clean, and without filler
    remark: bool
    written: bool


@cache
def _remark_words() -> frozenset[str]:
    return IN_REMARKS.union(*lexicon.list_rows("asides"))


def sounds_like_remark(cleaned: str) -> bool:
    return not _remark_words().isdisjoint(cleaned.split(" ")) or bool(_ADVERB.match(cleaned))


def _is_remark(typed: str, cleaned: str, after_an_answer: bool) -> bool:
    """A title's second half is none: "Honey, I Shrunk the Kids"."""
    capitals = [word[0].isupper() for word in typed.split() if len(word) > 3 and not word.isupper()]
    title = len(capitals) > 1 and all(capitals) and not cleaned.startswith("not ")
    if title or _WHICH_ONE.match(cleaned):
        return False
    return sounds_like_remark(cleaned) or (after_an_answer and cleaned.count(" ") >= _LONGEST_NAME)


def _roughly(phrases: Sequence[str]) -> list[str]:
    """Nearly the keys of some clean phrases, at a small share of the cost."""
    bare = "\n".join(["", *phrases, ""]).replace("\nthe ", "\n").replace("\na ", "\n").replace(" ", "")
    return bare.replace("s\n", "\n").split("\n")[1:-1]


def _without_run_on(part: str, is_written: IsWritten) -> str:
    """A remark with no mark before it. "Nothing but net" and "alarm not working" stay whole."""
    if _ALL_BUT.match(part):
        return part
    after, before = _REMARK_AFTER.fullmatch(part), _REMARK_BEFORE.fullmatch(part)
    if before and is_written(before[1]):
        return before[1]
    return after[1] if after and is_written(after[1]) and is_written(after[2] or after[1]) else part


def _typed_parts(text: str, is_written: IsWritten) -> list[str]:
    if emoji := lone_emoji(text):
        return [emoji.name]
    if opens_with_emoji(text):
        return []
    # No list has every channel's commands and emotes. They are known by their shape, beside an answer.
    rest = re.sub(r"^\s*[!/]\w+\s", "", text)
    if (emote := _EMOTE_SHAPE.search(rest)) and lexicon.lookup([emote[0][1:].lower()])[0] < 0:
        rest = rest[: emote.start()]
    return parts_of(rest if rest != text and is_written(rest.lower().strip()) else text)


def _parts(texts: Sequence[str], is_written: IsWritten, speech: bool) -> Iterator[list[_Part]]:
    """For each text, its parts that are more than filler."""
    typed = [_typed_parts(text, is_written) for text in texts]
    cleaned = clean([part for parts in typed for part in parts])
    bare = [_LEADS_TO_ANSWER.sub("", part) for part in cleaned]
    for number, text in without_filler(bare).items():
        bare[number] = text
    each = zip(cleaned, bare, strict=True)
    for own in typed:
        parts: list[_Part] = []
        for part, (whole, text) in zip(own, islice(each, len(own)), strict=True):
            if whole and not is_filler(whole):
                answer = text if speech else _without_run_on(text, is_written)
                remark = answer == text and _is_remark(part, whole, any(part.written for part in parts))
                kept = whole if len(own) == 1 and answer == text else answer  # filler is stripped later
                parts.append(_Part(kept, remark, is_written(answer)))
        yield parts


def _answer_among(parts: list[_Part], guess: bool) -> str | None:
    """With `guess`, it need not be one that somebody else wrote."""
    for place in range(len(parts) - 2, 0, -1):
        if _CORRECTION.fullmatch(parts[place].text):  # "Monday, no wait, Tuesday"
            parts = parts[place + 1 :]
            break
    if len(parts) == 1:
        return parts[0].text
    answers = {part.text for part in parts if part.written or not part.remark}
    backed = guess or any(part.written or part.text.startswith("not ") for part in parts)
    return answers.pop() if len(answers) == 1 and backed else None


def without_asides(
    texts: Sequence[str], cleans: Sequence[str], places: list[int], speech: bool, guess: bool
) -> dict[int, str]:
    """By place, the answer in each text that has more, as clean text. `speech` has only brackets."""
    if not places:
        return {}
    rough = {hash(line) for n in range(0, len(cleans), BATCH) for line in _roughly(cleans[n : n + BATCH])}

    def is_written(cleaned: str) -> bool:
        return hash(_roughly([cleaned])[0]) in rough

    found = {}
    for start in range(0, len(places), BATCH):
        batch = places[start : start + BATCH]
        for place, parts in zip(
            batch, _parts([texts[place] for place in batch], is_written, speech), strict=True
        ):
            if parts and (len(parts) == 1 or not speech or texts[place].rstrip().endswith((")", "]"))):
                answer = _answer_among(parts, guess)
                if answer and answer != cleans[place]:
                    found[place] = answer
    # Whoever typed the same words with no marks took them for one answer: "catch me if you can".
    unmarked = (text for place, text in enumerate(cleans) if place not in found)
    as_one = {cleans[place] for place in found}.intersection(unmarked if found else ())
    return {place: answer for place, answer in found.items() if cleans[place] not in as_one}
