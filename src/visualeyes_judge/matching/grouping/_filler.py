"""Strip what players type around an answer: "maybe a dog lol" is "a dog". And "idk" is no answer at all.

Only the two ends are touched, and something is always left. The patterns read clean text, so it has
no capitals or apostrophes, and they run once over all of a round's answers.
"""

import re
from collections.abc import Sequence
from functools import cache

from visualeyes_judge import lexicon

_LAUGHS = "|".join(
    f"{sound * times}{end}" for sound in ("ha", "he") for times in range(2, 7) for end in ("", "h", "a")
)
_HUMS = "|".join(
    f"{start}{end * times}"
    for start, end in ("um", "uh", "hm", ("er", "m"), ("uu", "m"), ("uh", "m"), ("uu", "h"))
    for times in range(1, 7)
)
_HEDGE = (  # "maybe", "i guess": at either end
    f"lol|lmao|lmfao|rofl|{_LAUGHS}|xd|idk|imo|imho|tbh|ngl|maybe|probably|prolly|perhaps"
    "|obviously|obvs|obvi|definitely|honestly|of course|ofc|for sure|duh|def|please|pls|plz|"
    "i (?:think|guess|suppose|reckon)"
)
_OPENING = (  # "umm", "how about", "because of"
    f"{_HUMS}|omg|i(?:d| would|ll| will) (?:say|go with)|how about|what about"
    "|my answer is|the answer is|it (?:has to|must|gotta|got to) be|has to be|must be|gotta be|got to be"
    "|usually|mostly|always|just(?! in | for )|simply|in order(?= to )|so that"
    "|because(?: of)?|cuz|coz|due to|(?:when|so|cause)(?= (?:they|you|he|she|it|i|we) )"
)
_CLOSING = (  # "pizza or something"
    "etc|or something|or whatever|and stuff|i dunno|jk|btw|for me|only|all the way|every time|any day"
    "|ftw|for the win|hands down|no (?:doubt|question|contest)|final answer|100 percent|innit|isnt it"
    "|smh|ugh|yuck|yum|fr|ffs|tbf|sadly|clearly|easily|surely|always|probs|defo|deffo|for real|by far"
)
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
_NO_ANSWER = (
    "idk|idek|n a|not applicable|(?:i )?dunno|(?:i )?(?:really )?do(?:nt| not) (?:even )?know(?: any| one)?"
    "|(?:i have |ive got |ive |i got |have )?(?:absolutely )?no (?:idea|clue)"
    "|(?:not|(?:i )?havent(?: got)?) a clue"
    "|(?:im )?not sure|(?:i )?can(?:t|not) think(?: of (?:any|one|anything))?|beats me"
)
_APOLOGY = rf"{_HEDGE}|{_HUMS}|er|sorry|soz|pass|man|mate|bro|really|at all|[^\x00-\x7f]+"
_ADMISSION = rf"(?:(?:{_APOLOGY}) )*(?:{_NO_ANSWER})(?: ?(?:{_APOLOGY}|{_NO_ANSWER}))*"


@cache
def _at_the_end() -> str:
    return "|".join([_HEDGE, _CLOSING, *(emote for row in lexicon.list_rows("emotes") for emote in row)])


def filler_words() -> set[str]:
    """Whatever the patterns match has one of these whole words."""
    return {*re.findall("[a-z0-9]+", f"{_LEAD_IN} {_at_the_end()} {_NO_ANSWER}")}


def is_admission(phrase: str) -> bool:
    """Whether a clean phrase says only that its writer has no answer."""
    return bool(re.fullmatch(_ADMISSION, phrase))


def is_filler(phrase: str) -> bool:
    return bool(re.fullmatch(f"(?:(?:{_at_the_end()}|{_OPENING}) )+", phrase + " "))


def without_filler(phrases: Sequence[str]) -> dict[int, str]:
    """By position, the clean phrases that have filler at an end, without it."""
    lines = "\n".join(["", *phrases, ""])
    behind = rf" (?:{_at_the_end()})(?: (?:{_at_the_end()}))*\n"
    bare = re.sub(_IN_FRONT, "\n", re.sub(behind, "\n", lines))
    if len(bare) == len(lines):
        return {}
    pairs = enumerate(zip(phrases, bare.split("\n")[1:-1], strict=True))
    return {place: after for place, (before, after) in pairs if after != before}
