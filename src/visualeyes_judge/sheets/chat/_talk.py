"""Say how much a line of a chat sounds like talk, from its words alone.

Words are only a hint: "Let It Be" is a song, and talk may be in any language. So `_choice` weighs what
this module says against the rest of the round.
"""

import re
from collections.abc import Collection
from enum import IntEnum
from functools import lru_cache

from visualeyes_judge.sheets._lists import size
from visualeyes_judge.sheets._parts import ORDINALS


class Talk(IntEnum):
    NO = 0  # cat, dog
    MAYBE = 1  # that was hard
    SURE = 2  # haha, good one


class _Word(IntEnum):
    """What a word says about its line, from least to most."""

    OTHER = 0
    SMALL = 1  # Talk only among more of its kind: 'well played', but not 'well water'.
    VERDICT = 2  # Talk by itself too: 'nice' and 'good one', but not 'good dog'.
    SENTENCE = 3  # It makes a sentence of a phrase.
    EXCLAMATION = 4


_LAUGH = r"a?(?:ha|he|ja){2,}h?|ha|lo+l|lmf?ao|rofl|xd"
_EXCLAMATION = (
    rf"{_LAUGH}|ok(?:ay)?|kk?|alright|sorry|sry|thanks?|thx|ty|cheers|please|pls|hi|hiya|hey|hello|bye|omg|wow"
    r"|oo+[fh]|(?:wh)?oops|ugh+|argh+|oh+|ah+|aw+|h?m{2,}|u[mh]+|yay|ye[ap]h?|yup|nah|nope|brb|btw|gg|wtf|damn"
    r"|congrats|ready|phew|yikes|blimey|woo+(?:hoo+)?|no{2,}|yes{2,}"
)
_WORDS = {
    _Word.EXCLAMATION: _EXCLAMATION,
    _Word.SENTENCE: (
        r"i|im|me|mine|you|u|we|us|he|she|they|it|its|this|that|thats|these|those|\w+n't|dont|cant|am|is|are"
        r"|was|were|be|been|do|does|did|have|has|had|got|would|should|what|who|why|how|not|just|too|guys|folks"
        r"|(?:every|any|no|some)(?:one|body)|wait|(?:actual|real|honest|total|literal|serious|definite)ly"
        r"|minutes?|mins?|seconds|secs?|answers?|scores?|scoring|results|wins|visualeyes|@\w+"
    ),
    _Word.VERDICT: (
        r"good|nice|great|done|fun|cool|hard|easy|tough|tricky|same|yes|no|sure|true|close|late|here|evening"
        r"|brilliant|amazing|awesome|fantastic|lovely|clever|genius|brutal|harsh|rude|gross|agreed|back|fine"
    ),
    _Word.SMALL: (
        r"well|played|game|there|go|time|up|so|very|one|ones|all|again|next|last|soon|now|then|fair|running"
        r"|luck|night|morning|round|roll|category|pens|pencils|down|stop|left|more|job|call|work|stuff|enough"
        r"|in|on|a|the|and|for|to|at|of|my|your|our|bad|hang|hold|come|way|sec|coming|joining|waiting|watching"
        r"|playing|sending|thinking|tonight|today|first|new|list"
    ),
}
_PROMPT = (
    rf"(?i)\W*(?:(?:{_EXCLAMATION}|now|and|so|right|first)\W+)*("
    r"(?:name|list|give me|tell me|pick|send)\s+(?:an?|the|one|three|\d|some\w*|your)\b"
    rf"|(?:the )?(?:{'|'.join(ORDINALS[:5])}|next|last|final(?:ly)?|new)"
    r"(?: (?:one|up|round|category|question))?(?:[:,!.…]| [–—-]| is)+ \w"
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
    r"(?i)\b(?:actually|meant?|change|changing|swap|switch|replace|instead|scratch|make that|new list)\b"
    r"|^\*|\*$"
)
_BREAK = r"(?:[:!?…]|\.+| [-–—]) +"  # Where talk ends and a list begins, or the other way round.
_EMOJI = r"[☀-➿\U0001f000-\U0001faff\ufe0f\u200d]++|:[a-z_+-][\w+-]*+:"  # Slack copies one as ':tada:'.
_SMILE = rf"(?i)(?<=[\w)!.])(?:[ ,]++(?:(?:{_LAUGH})\b|[:;]-?[()dp](?!\w))| ?(?:{_EMOJI}))++!*$"
_LONGEST = 500  # Characters. More say nothing new about how a line sounds.


def sounds_like_talk(text: str, names: Collection[str] = ()) -> Talk:
    """It does if most of its parts do, or the first of two. `names` are the senders' first names."""
    parts = [words for part in re.split("[,;\n]", text[:_LONGEST]) if (words := _words(part, names))]
    if not parts or is_prompt(text):
        return Talk.SURE if parts else Talk.MAYBE
    talking, asks = list(map(_is_sentence, parts)), text.endswith("?")
    if 2 * sum(talking) + talking[0] <= len(parts):
        return Talk.MAYBE if asks and len(parts) < 3 else Talk.NO
    # 'hey, all' and 'oh that was hard' are plainer than 'Hey Jude'.
    plain = any(_Word.EXCLAMATION in words and (len(words) > 3 or all(words)) for words in parts)
    return Talk.SURE if plain or (asks and len(parts[-1]) > 2) else Talk.MAYBE


def is_small_talk(text: str, names: Collection[str]) -> bool:
    """Whether it has no word but those of talk, as 'thanks Dee' and 'that was hard' have not."""
    return all(_words(text[:_LONGEST], names))


def _words(text: str, names: Collection[str]) -> list[_Word]:
    """Without a remark in brackets. "That's" gives "that", and "don't" stays whole."""
    text = re.sub(r"'(?!t\b)\w+|(?<=\w) \(.*\)", "", text.casefold().replace("’", "'"))
    return [_Word.SENTENCE if own in names else _kind(own) for own in re.findall(r"@?\w+(?:'t\b)?", text)]


@lru_cache(maxsize=4096)
def _kind(word: str) -> _Word:
    return next((kind for kind, pattern in _WORDS.items() if re.fullmatch(pattern, word)), _Word.OTHER)


def _is_sentence(words: list[_Word]) -> bool:
    return len(words) > 6 or max(words) >= _Word.SENTENCE or (all(words) and words != [_Word.SMALL])


def is_prompt(text: str) -> bool:
    """'Name three pets', 'Next one: fruit' or 'What is on toast?', but not 'pick a lock, run, hide'."""
    found = re.match(_PROMPT, text[:_LONGEST])
    return bool(found and size(text[found.start(1) :].partition("\n")[0]) < 3)


def is_correction(text: str) -> bool:
    return bool(re.search(_CORRECTION, text[:_LONGEST]))


def without_talk(line: str, category: str, names: Collection[str]) -> str:
    """'cat, dog, fish' from 'ok, here are mine: cat, dog, fish lol'. The line, if it has no such ends."""

    def all_talk(text: str) -> bool:
        return all(sounds_like_talk(part, names) for part in text.split(","))

    if len(line) > _LONGEST:
        return line
    if (smile := re.search(_SMILE, line)) and not re.search(_EMOJI, line[: smile.start()]):
        line = line[: smile.start()]
    for cut in reversed(list(re.finditer(_BREAK, line))[:9]):
        before, after = line[: cut.start()], line[cut.end() :]
        label = re.search(r"(?i)\bmy \w+$", before) or (len(before) > 2 and before.casefold() in category)
        if size(after) > 2 and (all_talk(before) or (label and size(before) < 3)):
            line = after
            break
    for cut in list(re.finditer(rf"{_BREAK}| (?=\([^()]*\)$)", line))[:9]:
        if size(line[: cut.start()]) > 2 and all_talk(line[cut.end() :]):
            line = line[: cut.start()]
            break
    if (opening := re.match(_OPENING, line)) and (rest := line[opening.end() :]):
        offered = re.search(f"(?i){_OFFER}", opening[0])
        return rest if (offered or size(rest) > 2) and not sounds_like_talk(rest) else line
    return line
