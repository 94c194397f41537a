"""Strip what players type around an answer: "@host maybe a dog lol" is "a dog".

Only the two ends are touched, and something is always left. The patterns read clean text, so it has
no capitals or apostrophes, and they run once over all of a round's answers.
"""

import re
from collections.abc import Sequence

from visualeyes_judge.text import clean

_HEDGE = (  # "maybe", "i guess": at either end
    "lol|lmao|lmfao|rofl|ha(?:ha)+h?|he(?:he)+|xd|idk|imo|imho|tbh|ngl|maybe|probably|prolly|perhaps"
    "|obviously|obvs|obvi|definitely|honestly|of course|ofc|for sure|duh|def|please|pls|plz|"
    "i (?:think|guess|suppose|reckon)"
)
_OPENING = (  # "umm", "how about", "because of"
    "uu*[mh]+|hm+|ee*rm|omg|i(?:d| would|ll| will) (?:say|go with)|how about|what about"
    "|my answer is|the answer is|it (?:has to|must|gotta|got to) be|has to be|must be|gotta be|got to be"
    "|usually|mostly|always|just(?! in | for )|simply|in order(?= to )|so that"
    "|because(?: of)?|cuz|coz|due to|(?:when|so|cause)(?= (?:they|you|he|she|it|i|we) )"
)
_CLOSING = "etc|or something|or whatever|and stuff|i dunno|haha+|jk|btw|for me|only"  # "pizza or something"
_BEING = (  # "they are", "its", "being": what the answer is said of
    "|".join(
        f"{who} (?:am|is|are|was|were)" for who in ("i", "you", "he", "she", "it", "we", "they", "there")
    )
    + "|im|youre|hes|shes|theyre|theres|its(?= too| so)"
    "|is|are|being|to be"
)
_DEGREE = (  # "too loud", "lots of rain"
    "a lot of|lots of|a bit of|a (?:pair|piece|bunch|couple) of(?! cake)"
    "|very|really|extremely|too(?! much| many| few| little)|way too|so(?= very)"
)

# Each pattern, and each choice in it, opens with a plain character. The regex engine tests that far faster
# than a ^ or a group. They are compiled on first use, which VisualEyes never makes.
_LEAD_IN = f"(?:{_HEDGE}|{_OPENING}|{_BEING}|{_DEGREE}) "
_IN_FRONT = rf"\n{_LEAD_IN}(?:{_LEAD_IN})*(?!and |or |of )"  # slower written with a +
_BEHIND = rf" (?:{_HEDGE}|{_CLOSING})(?: (?:{_HEDGE}|{_CLOSING}))*\n"
_MENTION = re.compile(r"\s*(?:(?:@[\w.#-]+|<@!?\w+>)[,:]?\s+)+(?=\S)")  # "@host ", or Discord's "<@1234> "


def _without_mentions(texts: Sequence[str]) -> dict[int, str]:
    """By position, the typed texts that open with an @mention, without it."""
    if "@" not in "".join(texts):
        return {}
    found = ((place, _MENTION.match(text)) for place, text in enumerate(texts) if "@" in text)
    return {place: texts[place][mention.end() :] for place, mention in found if mention}


def _without_filler(phrases: Sequence[str]) -> dict[int, str]:
    """By position, the clean phrases that have filler at an end, without it."""
    lines = "\n".join(["", *phrases, ""])
    bare = re.sub(_IN_FRONT, "\n", re.sub(_BEHIND, "\n", lines))
    if len(bare) == len(lines):
        return {}
    pairs = enumerate(zip(phrases, bare.split("\n")[1:-1], strict=True))
    return {place: after for place, (before, after) in pairs if after != before}


def bare_answers(texts: Sequence[str], cleans: Sequence[str]) -> dict[int, str]:
    """By position, the answers that have a mention or filler, as clean text without it."""
    mentions = _without_mentions(texts)
    bare = {place: rest for place, rest in zip(mentions, clean(list(mentions.values())), strict=True) if rest}
    return bare | _without_filler(
        [bare.get(place, text) for place, text in enumerate(cleans)] if bare else cleans
    )
