"""Turn a file's bytes into text with plain line ends, or say why it is not text."""

import codecs
import re

from visualeyes_judge.sheets._draft import Draft

_SAVE_AS = "Save the sheet as CSV, .xlsx or plain text."
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "rich text (RTF)",
    b"\xd0\xcf\x11\xe0": "an old Office file, or one locked with a password",
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE = 8192
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)\b", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}m")
_FENCE = re.compile(r"^(?:```|~~~)\w* *$", re.MULTILINE)
# Bytes that were not UTF-8 arrive as surrogates. Browsers read them as Windows-1252, and so do we.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_WINDOWS_1252 = {0xDC00 + b: bytes([b]).decode("cp1252", "ignore") or "\ufffd" for b in range(0x80, 0x100)}
# What another code page looks like when it is read as Windows-1252.
_GARBLED = re.compile(r"[^\x00-\x7f\xa0]{4}|\ufffd|[A-Za-z][‘‚ƒ„†‡ˆ‰‹˜¤¦¨¬¯¸]|[a-z][ŠŒŽŸÀ-ÖØ-Þ]")


def decode(data: bytes, draft: Draft) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a mark, or else Windows-1252."""
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise draft.error(f"this is {kind}, which cannot be read. {_SAVE_AS}")
    encoding = _wide_encoding(data)
    sample = data[:_SAMPLE].decode(encoding or "utf-8", "replace")
    controls = len(_CONTROLS.findall(sample))
    if controls > max(len(sample) // 25, 1):
        raise draft.error(f"this is a binary file, not text. {_SAVE_AS}")
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding or "utf-8", "replace")
        ends_early = error.reason == "unexpected end of data" and not before.isascii()
        if encoding or ends_early:
            raise draft.error(
                "the text breaks off inside a character, so the file is cut short or damaged. Save it again.",
                before.count("\n") + 1,
            ) from error
    return _as_windows_1252(data, draft)


def tidy(text: str, draft: Draft) -> str:
    """Without marks, padding, colour codes and code fences. Every line keeps its number."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for padding in "\ufeff\x00\x1a":
        text = text.replace(padding, "")
    if "\x1b" in text:
        text = _COLOUR.sub("", text)
    if "```" in text or "~~~" in text:
        text = _FENCE.sub("", text)
    if not text or text.isspace():
        raise draft.error("the sheet is empty. Write a line for each player, such as 'Ann: cat, dog, fox'.")
    if _MARKUP.match(text):
        raise draft.error(f"this is HTML or XML, which cannot be read. {_SAVE_AS}")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _as_windows_1252(data: bytes, draft: Draft) -> str:
    # A file edited on two systems holds both encodings, so whatever is valid UTF-8 stays that.
    mixed = data.decode("utf-8-sig", "surrogateescape")
    text = _STRAY_BYTE.sub(lambda found: _WINDOWS_1252[ord(found[0])], mixed)
    if garbled := _GARBLED.search(text):
        draft.warn(
            "encodings",
            text.count("\n", 0, garbled.start()) + 1,
            "the file is not UTF-8, and looks wrong read as Windows-1252. Save it as UTF-8.",
        )
    return text
