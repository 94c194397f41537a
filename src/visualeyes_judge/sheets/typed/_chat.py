"""Read a pasted chat. One rule serves every app: a message starts at a name with a time.

    14/03/2026, 20:02 - Ann: cat, dog      the time first (WhatsApp, Zoom, Teams)
    Ann — Today at 8:02 PM                 the name first (Discord, Slack, Telegram, Meet)
    Ann                                    either order on two lines (Slack, Teams, Meet)
    8:02 PM

A file uses one of these shapes, so the one that finds the most messages is taken for all of it. Everything
up to the next header is the message, apart from what the app itself adds, such as '(edited)'.
"""

import re

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets.typed._lines import HEAD, Line, bare_name

# These patterns take longer to compile than a sheet takes to score, so that waits for a file with a time.
_HAS_TIME = re.compile(r"\d[:.]\d\d")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b"
# 14/03/2026, 3/14, 14 March 2026, Mar 14th, Yesterday, Friday
_DAY = (
    rf"(?:(?:{_WEEKDAY},? )?(?:\d{{1,4}}[-/.] ?\w{{1,3}}[-/.] ?\d{{1,4}}\.?|\d{{1,2}}/\d{{1,2}}"
    rf"|(?:\d{{1,2}} {_MONTH}|\b{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?)(?:,? \d{{4}})?)"
    rf"|today|yesterday|{_WEEKDAY})"
)
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?:[^\S\n]?[ap]\.? ?m\b\.?)?(?: utc|z\b)?"  # 20:02, 8:02:11 p.m.
_DAY_FIRST = rf"{_DAY},?(?: \w{{1,3}} | |T)(?:{_CLOCK}|\d{{1,2}}\.\d\d)"  # Today at 8:02, 14.3.26 klo 20.02
_TIME = rf"\u200e?[\[(]?(?:{_DAY_FIRST}|{_CLOCK}(?:, ?(?:{_DAY}|{_CLOCK}))?)[\])]?"
# 'Ann' or 'Lee, Ann', and never a bullet or the rest of a time.
_WHO = r"(?!\d* ?[ap]m\b|\d+[:.)])(?P<name>[^\s,:;|*•—–-][^,:;\t\n]{0,80}?(?:, [^,:\n]{1,30}?)??)(?<! at)"
_STATUS = r"(?: ?:[\w+-]+:)?"  # Slack's ':palm_tree:' after a name.
_SHAPES = (
    rf"{_TIME}[ \t]*(?:[-–—|] )?<?{_WHO}[ \t]*[:>](?:[ \t]+|$)",  # 20:02 Ann: text
    # Ann — 8:02 PM
    rf"(?!{_TIME}$){_WHO}{_STATUS}[ \t,]*(?:[-–—•·] ?)?(?<![\d/]){_TIME}(?::(?!\d)[ \t]*|$)",
    rf"(?!{_TIME}$){_TIME}[ \t]*{_WHO}$",  # [8:02 PM] Ann
    rf"(?!{_TIME}$){_WHO}\n(?:—\s|{_STATUS} *){_TIME}$",  # Ann, over 8:02 PM
    rf"{_TIME}\n(?!{_TIME}$){_WHO}(?::[ \t]*|$)",  # 8:02 PM, over Ann
)
_ONLY_TIME = f"(?i){_TIME}"
_ZOOM = re.compile(r"(?i)^from\s+|^~\s*|\s+to\s+(?:everyone|all|hosts?|me\b|.*\((?:direct|privately)).*")
_ADDED = rf"(?i)^\[{_CLOCK}\] ?| ?\u200e?(?:<this message was edited>|\(edited\))$"
# The lines that an app adds between messages, such as '14/03/2026, 20:01 - Dee added Bo'.
_APP_LINE = (
    rf"(?i)\u200e.*|<media omitted>|(?:this message was|you) deleted.*|edited"
    rf"|\[?{_DAY},? {_CLOCK}(?:\]| -) .*"
    rf"|\[{_CLOCK}\]|(?:reacted|replying) to .*|:[\w+-]+:(?:\s?\d+)?|\d+ repl(?:y|ies).*|last reply .*"
    r"|(?:\d+ )?(?:like|heart|laugh)(?: \d+| reactions?.*)|.* (?:joined|left) the (?:channel|chat|meeting).*"
)


def read_chat(lines: list[Line], notes: Notes, least: int = 2) -> list[Line] | None:
    """The lines with each message's first one named after its sender. None if they are too few for a chat."""
    if not any(_HAS_TIME.search(line.text) for line in lines):
        return None
    shapes = (re.compile(shape, re.IGNORECASE | re.MULTILINE) for shape in _SHAPES)
    count, headers = max((_headers(lines, shape) for shape in shapes), key=lambda found: found[0])
    if count < least:
        return None
    kept, name, index = lines[: min(headers)], "", min(headers)
    while index < len(lines):
        text, above = lines[index].text, lines[index - 1].text
        if header := headers.get(index):
            name = _ZOOM.sub("", bare_name(header["name"]))
            index += header[0].count("\n")
            text = lines[index].text[len(header[0].rpartition("\n")[2]) :]
        number, index = lines[index].number, index + 1
        if re.fullmatch(_APP_LINE, text[:HEAD]) or (text.isdecimal() and above[0] == above[-1] == ":"):
            notes.skip(number, text, "added by the chat app")
        elif not name and _is_divider(lines[index - 1], before_header=index in headers):
            notes.skip(number, text, "a date or time between messages", "")
        elif text:
            if not name and lines[index - 1].gap:
                said = "was read as part of the message above. If this is no chat, pass --layout blocks."
                notes.warn("layouts", number, f"{quoted(text)} {said}")
            for added in re.findall(_ADDED, text):
                notes.skip(number, added.strip(), "added by the chat app")
            text = re.sub(_ADDED, "", text)
            kept.append(Line(number, 0, False, text, text, name=name, rest=text if name else ""))
            name = ""
    return kept


def _headers(lines: list[Line], shape: re.Pattern[str]) -> tuple[int, dict[int, re.Match[str]]]:
    """How many are beyond doubt, and all of them. Times under a name may be that player's answers."""
    found, sure, index = {}, 0, 0
    while index < len(lines):
        head = "\n".join(line.text[:HEAD] for line in lines[index : index + 4])
        header = shape.match(head) if re.search(r"\d[:.]\d\d", head) else None
        if header and (message := head[header.end() :].strip().partition("\n")[0]):
            found[index], below = header, head[header.end()] == "\n"
            sure += not (below and re.fullmatch(_ONLY_TIME, message))
            index += header[0].count("\n") + below
        index += 1
    return sure, found


def _is_divider(line: Line, before_header: bool) -> bool:
    """Slack's time between one sender's messages, or the day over the next message."""
    if before_header:
        return line.gap and bool(re.fullmatch(_DAY, line.text[:HEAD], re.IGNORECASE))
    return bool(re.fullmatch(r"\d{1,2}:\d\d", line.text))
