"""Undo what phones and chat clients do to text. Emoji and other scripts survive.

"Ｃａｆé™" becomes "cafe", and so does "cаfe" with a Cyrillic а. "寿司" and "🍕" stay as they are.
"""

import unicodedata
from functools import partial

import regex

from visualeyes_judge.text._lines import Rewrite

_INVISIBLE = regex.compile(
    r"(\U0001F3F4[\U000E0061-\U000E007A]+\U000E007F)"  # kept: tags that spell a flag, as Scotland's do
    r"|[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}\x80-\x84\x86-\x9f\u20e3\u2800\ufffc]"  # zero-width
    r"|(?<=\p{Emoji_Modifier_Base}\ufe0f?)\p{Emoji_Modifier}"  # the skin tone of 👍🏽
)
_APOSTROPHE = regex.compile("[‘’‚‛´ʹʻʼʽˈˊˋ′＇｀]")
_QUOTES = str.maketrans("“”″", '"""')  # which may stand for inches
_DASH = regex.compile(r"[\p{Pd}\u2212]")
_TRADE_MARK = regex.compile(r"(?<=\w)[™®©℠]")  # Lego™
_SMALL_NUMBER = regex.compile(r"(?<=\d)(?=\p{No})")  # keeps 1½ from becoming 11/2
_ACCENT = regex.compile(r"(?<=[\p{Latin}\x00-\x7f]|^)\p{M}+")  # the accent of é, once it stands apart
# Punctuation and spaces outside ASCII: “ ” ¿ 。
_OTHER_MARK = regex.compile(r"[[\p{P}\p{Z}\p{Sk}\x85]--[\x00-\x7f\p{Emoji_Modifier}]]", regex.V1)
_STRAY_ACCENT = regex.compile(r"(?<= )\p{M}+")  # one whose letter was such a mark
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
_LATIN = regex.compile(r"\p{Latin}")
_ONLY_LATIN = regex.compile(r"[\p{Latin}\p{M}]+")

_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th"} | dict(zip("øłđðħıŧɑɡ", "olddhitag", strict=True))
)
_SMALL_CAPITALS = str.maketrans("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ", "abcdefghijklmnoprstuvwyz")
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅавекмнорстухіјѕԁһԛԝӏёї" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαεικνορτυχ",
    "ABEKMHOPCTYXIJSabekmhopctyxijsdhqwlei" + "ABEZHIKMNOPTYXaeikvoptux",
)


def _latinise(word: regex.Match[str]) -> str:
    """Replace look-alike letters, if that leaves a wholly Latin word."""
    if word[0].isascii() or not _LATIN.search(word[0]):
        return word[0]
    latin = word[0].translate(_LOOK_ALIKES)
    return latin if _ONLY_LATIN.fullmatch(latin) else word[0]


def _plain_forms(lines: str) -> str:
    return unicodedata.normalize("NFKC", _SMALL_NUMBER.sub(" ", lines)).translate(_SMALL_CAPITALS)


def _drop_accents(lines: str) -> str:
    # Only on Latin letters: elsewhere a mark often makes another letter.
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", lines)).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", bare)


STEPS: tuple[tuple[str, Rewrite], ...] = (
    ("invisible characters", partial(_INVISIBLE.sub, r"\1")),
    (
        "punctuation",
        lambda lines: _TRADE_MARK.sub("", _DASH.sub("-", _APOSTROPHE.sub("'", lines.translate(_QUOTES)))),
    ),
    ("letter forms", _plain_forms),
    ("look-alike letters", partial(_LETTERS.sub, _latinise)),
    ("case", str.casefold),
    ("accents", _drop_accents),
    ("punctuation", lambda lines: _STRAY_ACCENT.sub("", _OTHER_MARK.sub(" ", lines.replace("⁄", "/")))),
)
