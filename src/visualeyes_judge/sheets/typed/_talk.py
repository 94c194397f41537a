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
# These are talk only in one another's company: 'good one' and 'time's up', but not 'good dog'.
_SMALL_TALK = (
    r"good|nice|great|well|played|done|game|fun|cool|hard|easy|tough|tricky|same|here|there|go|time|up|so|very"
    r"|one|all|again|next|last|back|soon|now|then|yes|no|sure|true|fair|close|late|running|luck|night|evening"
    r"|morning|round|pens|pencils|down|stop|left|more|job|call|in|on|a|the|and|for|to|at|of"
)
_PROMPT = (
    rf"(?i)\W*(?:(?:{_EXCLAMATION}|now|and|so|right|first)\W+)*"
    r"(?:(?:name|list|give me|tell me|pick|send)\s+(?:an?|the|one|three|\d|some\w*|your)\b"
    r"|(?:next|last|final|new)(?: \w+)?\s*[:,–—-]\s*\w|wh(?:at|ich|ere)\b\S*(?: \S+){3,12}\?)"
)
# 'actually pear', 'mine are cat, dog', '*hamster'
_OFFER = (
    r"(?:actually|i meant?|(?:make (?:that|it)|(?:change|switch)(?:ing)?(?: mine| it)? to)|also|oh and"
    r"|(?:mine|my (?:answers?|three|list))(?: is| are|'s|(?=:))|i(?:'ll|'d|'m)? (?:say|go(?:ing)? with|pick))\b"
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
    """It does if most of its parts do, or the first of two. `names` are the words in the senders' names."""
    text = text[:500].casefold().replace("’", "'")
    parts = [
        re.findall(r"@?\w+(?:'t\b)?", re.sub(r"'(?!t\b)\w+|(?<=\w) \(.*\)", "", own))
        for own in re.split("[,;\n]", text)
    ]
    if not (parts := list(filter(None, parts))):
        return Talk.MAYBE
    talking = [_is_talk(words, names) for words in parts]
    if is_prompt(text):
        return Talk.SURE
    if 2 * sum(talking) + talking[0] <= len(parts):
        return Talk.MAYBE if text.endswith("?") and len(parts) < 3 else Talk.NO
    exclaims = any(re.fullmatch(_EXCLAMATION, word) for words in parts for word in words)
    return Talk.SURE if exclaims or text.endswith("?") else Talk.MAYBE


def _is_talk(words: list[str], names: Collection[str]) -> bool:
    telling = (word in names or re.fullmatch(f"{_EXCLAMATION}|{_IN_SENTENCES}", word) for word in words)
    return len(words) > 6 or any(telling) or all(re.fullmatch(_SMALL_TALK, word) for word in words)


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
