"""Turn a file's bytes into text with plain line ends, or say why it is not text."""

import codecs
import re

import charset_normalizer

from visualeyes_judge.sheets._notes import Notes

_SAVE_AS = "which cannot be read. Save the sheet as CSV, .xlsx or plain text."
_OTHER_FORMATS = {
    (b"%PDF-",): "a PDF",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture",
    (b"{\\rtf",): "rich text (RTF)",
    (b"\xd0\xcf\x11\xe0",): "an old Office file, or one locked with a password",
}
# Given a free choice, the detector takes short Western files for other code pages.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_COLOUR_OR_FENCE = re.compile(r"\x1b\[[\d;]{0,30}m|^(?:```|~~~)\w* *$", re.MULTILINE)  # ```csv


def decode(data: bytes, encoding: str | None, notes: Notes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    for starts, kind in _OTHER_FORMATS.items():
        if data.startswith(starts):
            raise notes.error(f"this is {kind}, {_SAVE_AS}")
    if encoding:
        try:
            return data.decode(encoding), codecs.lookup(encoding).name
        except (LookupError, ValueError) as error:
            raise notes.error(f"this cannot be read as {encoding!r} ({error}). Check --encoding.") from error
    # Emoji and symbols look like noise to the library, so noise rules nothing out, and valid UTF-8 wins.
    found = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=50)
    best = min(found, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if best is None or (best.encoding == "cp1252" and b"\0" in data[:100]):
        cause = "this is a binary file, or text that is cut short or in an unusual encoding"
        raise notes.error(f"{cause}. Save it as UTF-8, or pass --encoding.")
    return str(best), codecs.lookup(best.encoding).name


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
