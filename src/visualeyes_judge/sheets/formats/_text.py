"""Turn a file's bytes into text with plain line ends, or say why it is not text."""

import codecs
import re

import charset_normalizer

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._notes import Notes

_SAVE_AS = "which cannot be read. Save the sheet as CSV, .xlsx or plain text."
_OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|\0...ftyp(?:hei|hev|mif|msf|avif)|II\*\0|MM\0\*": "a picture",
    rb"\{\\rtf": "rich text (RTF)",
    rb"\xd0\xcf\x11\xe0": "an old Office file, or one locked with a password",
}
# Given a free choice, the detector takes short Western files for other code pages.
_ENCODINGS = ["utf_8", "cp1252"]
_WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # Any sheet in these has zero bytes.
_OLD_TEXT = "Text from an old Mac needs --encoding mac_roman, and from DOS --encoding cp850"
# What an accent or an emoji in another encoding looks like when it is read as Windows-1252.
_GARBLED = {
    "Ã[^\0-\x7fÀ-ÿ]|â€|ðŸ": "part of the file seems to be UTF-8. Retype such letters, and save it as UTF-8",
    "[‚ƒ„†‡ˆ‰‹ŒŽŠŸ˜¤‘](?<=[A-Za-z].)": f"the encoding may be another. {_OLD_TEXT}",
}
_COLOUR_OR_FENCE = re.compile(r"\x1b\[[\d;]{0,30}m|^(?:```|~~~)\w* *$", re.MULTILINE)  # ```csv


def decode(data: bytes, encoding: str | None, notes: Notes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    for start, kind in _OTHER_FORMATS.items():
        if re.match(start, data, re.DOTALL):
            raise notes.error(f"this is {kind}, {_SAVE_AS}")
    if encoding:
        try:
            return data.decode(encoding), codecs.lookup(encoding).name
        except (LookupError, ValueError) as error:
            raise notes.error(f"this cannot be read as {encoding!r} ({error}). Check --encoding.") from error
    # Emoji and symbols look like noise to the library, so noise rules nothing out, and valid UTF-8 wins.
    allowed = _ENCODINGS + _WIDE_ENCODINGS * (b"\0" in data[:1000])
    found = charset_normalizer.from_bytes(data, cp_isolation=allowed, threshold=50)
    best = min(found, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if best is None or (best.encoding == "cp1252" and b"\0" in data[:100]):
        if b"\0" in data[:1000]:
            raise notes.error("this is a binary file, or text that is cut short. Save the sheet as UTF-8.")
        raise notes.error(f"the encoding is unusual, or mixed. {_OLD_TEXT}. Or save it as UTF-8.")
    text = str(best)
    for pattern, said in _GARBLED.items() if best.encoding == "cp1252" else ():
        if odd := re.search(pattern, text):
            line = len(re.findall("\r\n?|\n", text[: odd.start()])) + 1
            notes.warn("encodings", line, f"{quoted(odd[0])} looks wrong in Windows-1252: {said}.")
            break
    return text, codecs.lookup(best.encoding).name


def tidy(text: str, notes: Notes) -> str:
    """Without byte order marks, padding, colour codes and code fences. Every line keeps its number."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    text = text.replace("\ufeff", "").replace("\x00", "").replace("\x1a", "")
    if "\x1b" in text or "```" in text or "~~~" in text:
        text = _COLOUR_OR_FENCE.sub("", text)
    if not text or text.isspace():
        raise notes.error("the sheet is empty. Write a line for each player, such as 'Ann: cat, dog, fox'.")
    if re.match(r"(?i)\s*<(?:\?xml|!doctype|html|table)\b", text):
        raise notes.error(f"this is HTML or XML, {_SAVE_AS}")
    return text
