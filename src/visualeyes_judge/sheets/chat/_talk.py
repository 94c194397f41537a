"""Say how much a line of a chat sounds like talk, from its words alone.

Words are only a hint: "Let It Be" is a song, and talk may be in any language. So `_choice` weighs what
this module says against the rest of the round.
"""

import re
from collections.abc import Collection
from enum import IntEnum

from visualeyes_judge.sheets._lists import size


class Talk(IntEnum):
    NO = 0  # cat, dog
    MAYBE = 1  # that was hard
    SURE = 2  # haha, good one


_LAUGH = r"a?(?:ha|he|ja){2,}h?|ha|lo+l|lmf?ao|rofl|xd"
_EXCLAMATION = (
    rf"{_LAUGH}|ok(?:ay)?|kk?|alright|sorry|sry|thanks?|thx|ty|cheers|please|pls|hi|hey|hello|bye|omg|wow|oops"
    r"|ugh+|argh+|oh+|ah+|aw+|h?m{2,}|u[mh]+|yay|ye[ap]h?|yup|nah|nope|brb|btw|gg|wtf|damn|congrats|ready"
)
# One of these makes a sentence of a phrase.
_IN_SENTENCES = (
    r"i|im|me|my|mine|you|your|u|we|us|our|he|she|they|it|its|this|that|thats|these|those|\w+n't|dont|cant"
    r"|am|is|are|was|were|be|been|do|does|did|have|has|had|got|would|should|what|who|why|how|not|just|too"
    r"|(?:every|any|no|some)(?:one|body)|guys|folks|wait|actually|really|minutes?|mins?|seconds|secs?"
    r"|answers?|scores?|scoring|results|wins|coming|joining|waiting|watching|playing|sending|@\w+"
)
# These are talk only in one another's company: 'good one' and 'so hard', but not 'good dog'.
_VERDICTS = (
    r"good|nice|great|done|fun|cool|hard|easy|tough|tricky|same|yes|no|sure|true|close|late|here|evening"
)
_SMALL_TALK = (
    rf"{_VERDICTS}|well|played|game|there|go|time|up|so|very|one|all|again|next|last|back|soon|now|then|fair"
    r"|running|luck|night|morning|round|pens|pencils|down|stop|left|more|job|call|in|on|a|the|and|for|to|at|of"
)
_ANY_TALK = f"{_EXCLAMATION}|{_IN_SENTENCES}|{_SMALL_TALK}"
_PROMPT = (
    rf"(?i)\W*(?:(?:{_EXCLAMATION}|now|and|so|right|first)\W+)*"
    r"(?:(?:name|list|give me|tell me|pick|send)\s+(?:an?|the|one|three|\d|some\w*|your)\b"
    r"|(?:first|next|last|final|new)(?: \w+)?(?:[:,!.…]| [–—-])+ \w"
    r"|(?:things|something)(?: \w+){2}|wh(?:at|ich|ere)\b\S*(?: \S+){3,12}\?)"
)
# 'actually pear', 'mine are cat, dog', '*hamster'
_OFFER = (
    r"(?:actually|i meant?|(?:make (?:that|it)|(?:change|switch)(?:ing)?(?: mine| it)? to)|also|oh and"
    r"|(?:mine|my (?:answers?|three|list))(?: is| are|'s|(?=:))"
    r"|i(?:'ll|'d|'m)? (?:say|go(?:ing)? with|pick))\b"
)
_OPENING = rf"(?i)(?:(?:{_OFFER}|(?:{_EXCLAMATION}|wait|no wait)\b|@\w+)[\s,.!:…-]+)+"
_CORRECTION = (
    r"(?i)\b(?:actually|meant?|change|changing|swap|switch|replace|instead|scratch|make that)\b|^\*|\*$"
)
_BREAK = r"(?:[:!?…]|\.+| [-–—]) +"  # Where talk ends and a list begins, or the other way round.
_SMILE = (
    rf"(?i)(?<=[\w)!.])(?:[ ,]+(?:{_LAUGH}|[:;]-?[()dp])| ?[☀-➿\U0001f000-\U0001faff\ufe0f\u200d]++)+!*$"
)


def sounds_like_talk(text: str, names: Collection[str] = ()) -> Talk:
    """It does if most of its parts do, or the first of two. `names` are the senders' first names."""
    parts = [words for part in re.split("[,;\n]", text[:500]) if (words := _words(part))]
    if not parts or is_prompt(text):
        return Talk.SURE if parts else Talk.MAYBE
    talking, asks = [_is_sentence(words, names) for words in parts], text.endswith("?")
    if 2 * sum(talking) + talking[0] <= len(parts):
        return Talk.MAYBE if asks and len(parts) < 3 else Talk.NO
    # 'hey, all' and 'oh that was hard' are plainer than 'Hey Jude'.
    exclaiming = [words for words in parts if any(re.fullmatch(_EXCLAMATION, word) for word in words)]
    plain = any(len(words) > 3 or is_small_talk(" ".join(words), names) for words in exclaiming)
    return Talk.SURE if plain or (asks and len(parts[-1]) > 2) else Talk.MAYBE


def is_small_talk(text: str, names: Collection[str]) -> bool:
    """Whether it has no word but those of talk, as 'thanks Dee' and 'that was hard' have not."""
    return all(word in names or re.fullmatch(_ANY_TALK, word) for word in _words(text[:500]))


def _words(text: str) -> list[str]:
    """Without a remark in brackets. "That's" gives "that", and "don't" stays whole."""
    text = re.sub(r"'(?!t\b)\w+|(?<=\w) \(.*\)", "", text.casefold().replace("’", "'"))
    return re.findall(r"@?\w+(?:'t\b)?", text)


def _is_sentence(words: list[str], names: Collection[str]) -> bool:
    telling = (word in names or re.fullmatch(f"{_EXCLAMATION}|{_IN_SENTENCES}", word) for word in words)
    small = (re.fullmatch(_SMALL_TALK if words[1:] else _VERDICTS, word) for word in words)
    return len(words) > 6 or any(telling) or all(small)


def is_prompt(text: str) -> bool:
    """'Name three pets', 'Next one: fruit', 'What do you put on toast?'"""
    return bool(re.match(_PROMPT, text[:500]))


def is_correction(text: str) -> bool:
    return bool(re.search(_CORRECTION, text[:500]))


def without_talk(line: str, category: str) -> str:
    """'cat, dog, fish' from 'ok, here are mine: cat, dog, fish lol'. The line, if it has no such ends."""
    if len(line) > 500:
        return line
    if (smile := re.search(_SMILE, line)) and len(re.findall(r"[☀-➿\U0001f000-\U0001faff]+", line)) < 2:
        line = line[: smile.start()]
    for cut in reversed(list(re.finditer(_BREAK, line))):
        before, after = line[: cut.start()], line[cut.end() :]
        if size(after) > 2 and (_all_talk(before) or (len(before) > 2 and before.casefold() in category)):
            line = after
            break
    for cut in re.finditer(rf"{_BREAK}| (?=\([^()]*\)$)", line):
        if size(line[: cut.start()]) > 2 and _all_talk(line[cut.end() :]):
            line = line[: cut.start()]
            break
    if (opening := re.match(_OPENING, line)) and (rest := line[opening.end() :]):
        offered = re.search(f"(?i){_OFFER}", opening[0])
        return rest if (offered or size(rest) > 2) and not sounds_like_talk(rest) else line
    return line


def _all_talk(text: str) -> bool:
    return all(map(sounds_like_talk, text.split(",")))
