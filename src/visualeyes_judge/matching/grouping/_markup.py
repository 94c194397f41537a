"""Cut a typed answer into its parts, at its punctuation and at whatever a chat adds to it.

    "@host !answer Die Hard :) (fight me)"    ->    "Die Hard", "fight me"

An emoji or a chat's own emote that stands alone is the answer, so it gives its name: 🇧🇷 is "Brazil".
"""

import re
from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Strings, distinct
from visualeyes_judge.lexicon import languages, pictures
from visualeyes_judge.text import as_lines, clean

_EMOJI = "[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d\ufe0f\U000e0020-\U000e007f]"
_EMOTE = r"<a?:(\w+):\d+>|(?<![^\s:]):([A-Za-z_][\w+-]+):"  # Discord's and Slack's
_ADDED = "|".join(
    (
        r"^\s*(?:(?:@[\w.#-]+|<@!?\w+>)[,:]?\s+)+",  # "@host ", or Discord's "<@1234> "
        r"(?<!\S)[!/](?:a|ans|answer|g|guess|vote|submit|play|pick|say|word)\s+",  # a bot's command
        r"(?<=\s)(?:[:;=8]['o^-]?[()\[\]DPpOo3/|*]+|</?3+|\^[_.-]?\^|[-T>][_.][-T<]|o7|/[sj])(?!\S)",  # :-)
        r"(?<=\s)(?:#[A-Za-z]\w+|@\w+|\*[\w ]+\*)(?!\S)",  # #teamdog, *sighs*
        _EMOTE,
        f"{_EMOJI}+",
    )
)
_NOT_AN_ABBREVIATION = r"(?<!\b[A-Za-z])(?<!\b[MDSJVFmdsjvf][rstRST])(?<!\b[Mm]rs)"  # J. K., Mr., St.
_PUNCTUATION = (
    rf"[;()\[\]–—…]|,(?!\d{{3}})|[!?:]+(?!\S)|\.\.+|{_NOT_AN_ABBREVIATION}\.(?!\S)|\s-+|-\s|\s//?\s"
)
_MARKS = np.zeros(256, bool)
_MARKS[[*b",;:.!?([<@#/*^_=-", *range(128, 256)]] = True


def marked(texts: Sequence[str]) -> list[int]:
    """The places of the few texts that may have parts, or a word in an emote's shape: "dog catJAM"."""
    lines = Strings.from_bytes(as_lines(texts).encode("utf-8", "surrogatepass") + b"\n")
    data = lines.data
    found = _MARKS[data]
    found[1:] |= (data[1:] - ord("A") < 26) & (data[:-1] >= ord("A"))  # a capital after a letter
    places: list[int] = distinct(lines.bounds.searchsorted(found.nonzero()[0], "right") - 1).tolist()
    return places


def parts_of(text: str) -> list[str]:
    cut = re.sub(_PUNCTUATION, "\n", re.sub(_ADDED, "\n", text))
    return [part for part in map(str.strip, cut.split("\n")) if part]


def opens_with_emoji(text: str) -> bool:
    """And does not end with one. It may then be a part of the answer: "🍍 pizza"."""
    return bool(re.match(_EMOJI, text.lstrip())) and not re.match(_EMOJI, text.rstrip()[-1:])


def lone_emoji(text: str) -> pictures.Emoji | None:
    """What a text shows, if it is one emoji or emote, perhaps repeated, and has no words."""
    if emotes := re.fullmatch(rf"\s*(?:(?:{_EMOTE})\s*)+", text):
        return pictures.Emoji(re.sub("_|(?<=[a-z])(?=[A-Z])", " ", emotes[1] or emotes[2]), ())
    if not re.fullmatch(rf"(?:{_EMOJI}|[\s!?.])+", text):
        return None
    symbol = re.sub(r"^(.+?)\1+$", r"\1", clean([text])[0].replace(" ", ""))
    if country := languages.flags().get(symbol):
        return pictures.Emoji(country, ())
    found = pictures.emoji(symbol) or pictures.emoji(symbol.rstrip("♀♂"))
    return found and found._replace(name=found.name.removesuffix(" face"))
