"""Find the messages in a pasted chat. One rule serves every app: a message starts at a name with a time.

    14/03/2026, 20:02 - Ann: cat, dog      the time first (WhatsApp, Zoom, Teams)
    Ann — Today at 8:02 PM                 the name first (Discord, Slack, Telegram, Meet)
    Ann                                    either order on two lines (Slack, Teams, Meet)
    8:02 PM

A file uses one of these shapes, so the one that finds the most messages is taken for all of it. Everything
up to the next header is the message, apart from what the app itself adds, such as '(edited)'.

A time stamp is known by its shape, in any language, wherever brackets or a dash show where it ends. Without
them, only English words can be told from the name beside it.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._lines import HEAD, Line, bare_name
from visualeyes_judge.sheets._lists import size
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Topic
from visualeyes_judge.sheets._sheet import Flags, Layout
from visualeyes_judge.sheets.chat._rounds import heading_in
from visualeyes_judge.sheets.chat._talk import Talk, sounds_like_talk

_SAMPLE = 500  # Lines. A chat shows itself early.
# These patterns take longer to compile than a sheet takes to score, so that waits for a file with a time.
_HAS_TIME = re.compile(r"\d[:.]\d\d|\d[-/]\d\d?[-/]\d")
_WORDS = r"(?:[^\d\n:\[\]]|:(?=\d))"
# Five numbers or more, with anything short between: '26. 5. 12. 오후 7:00', '12/05/26 7:00 p. m.'
_STAMP = rf"{_WORDS}{{0,24}}+\d{{1,4}}+(?:{_WORDS}{{1,24}}+\d{{1,4}}+){{4,7}}?{_WORDS}{{0,24}}?"
_ANY_TIME = rf"(?:{_STAMP}|(?:{_WORDS}{{0,20}}+\d{{1,4}}+){{1,4}}[:.h]\d\d{_WORDS}{{0,12}}?)"  # heute um 8:02
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_WEEKDAY = r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b"
# 14/03/2026, 3/14, 14 March 2026, Mar 14th, Yesterday, Friday
_DAY = (
    rf"(?:(?:{_WEEKDAY},? )?(?:\d{{1,4}}[-/.] ?\w{{1,3}}[-/.] ?\d{{1,4}}\.?|\d{{1,2}}[/.]\d{{1,2}}\.?"
    rf"|(?:\d{{1,2}} {_MONTH}|\b{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?)(?:,? \d{{4}})?)"
    rf"|today|yesterday|{_WEEKDAY})"
)
_CLOCK = r"\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?:[^\S\n]?[ap]\.?\s?m\b\.?)?(?: utc| uhr|z\b)?"  # 8:02:11 p.m.
_DAY_FIRST = rf"{_DAY},?(?: \w{{1,3}} | +|T)(?:{_CLOCK}|\d{{1,2}}\.\d\d)"  # Today at 8:02, 14.3.26 klo 20.02
_TIME = rf"\u200e?(?:\[{_ANY_TIME}\]|\(?(?:{_DAY_FIRST}|{_CLOCK}(?:, ?(?:{_DAY}|{_CLOCK}))?)\)?)"
# 'Ann' or 'Lee, Ann', and never a bullet, the rest of a time, or 'Dee named the group "Quiz: pets"'.
_WHO = (
    r"(?!\d* ?[ap]\.?\s?m\b|\d\d?[:.)]|[^:\n\"“„«]* [\"“„«][^:\n\"”“»]*:)"
    r"(?P<name>[^\s,:;|*•—–-][^,:;\t\n]{0,80}?(?:, [^,:\n]{1,30}?)??)(?<! at)"
)
_STATUS = r"(?: ?:[\w+-]+:)?"  # Slack's ':palm_tree:' after a name.
_BADGES = r"(?-i:\s?(?:OP|APP|BOT|\[\w{2,4}\],?|Role icon, [^—\n]{1,40}))*"  # Discord's, after a name.
_SHAPES = (
    # 20:02 Ann: text
    rf"(?:{_STAMP}(?:\s[-–] |, (?=.* : ))|{_TIME}[ \t]*(?:[-–—|] )?)<?{_WHO}(?:[ \t]*[:>](?:[ \t]+|$)|\t)",
    # Ann — 8:02 PM
    rf"(?!{_TIME}$){_WHO}(?:{_BADGES}\s*—\s+{_ANY_TIME}$"
    rf"|{_STATUS}[ \t,]*(?:[-–—•·] ?)?(?<![\d/]){_TIME}(?:,? edited)?(?::(?!\d)[ \t]*|(?<=\]) |$))",
    rf"(?!{_TIME}$){_TIME}[ \t]*{_WHO}$",  # [8:02 PM] Ann
    rf"(?!{_TIME}$){_WHO}{_BADGES}\n{_STATUS} *{_TIME}(?: edited)?$",  # Ann, over 8:02 PM
    rf"{_TIME}\n(?!{_TIME}$){_WHO}(?::[ \t]*|$)",  # 8:02 PM, over Ann
)
_ONLY_TIME = f"(?i){_TIME}"
# 'From Ann to Everyone', '~ Ann', 'Ann in reply to Dee'
_AROUND_NAME = (
    r"(?i)^(?:from|von|de|da|van)\s+(.+?)\s+(?:to|an|a|à|para|aan)\s.+|^from\s+|^~\s*|[\u200e\u202a-\u202e]"
    r"|\s+(?:in reply to .*|to\s+(?:everyone|all|hosts?|me\b|.*\((?:direct|privately)).*)"
)
_ADDED = (
    rf"(?i)^\[{_CLOCK}\] ?| ?\u200e?(?:<[^<>]+ [^<>]+>|\((?:edited|bearbeitet|editado|modifié|bewerkt)\))$"
)
# A reply or a reaction quotes a message, which may run over several lines.
_QUOTING = r"(?:replying to|reacted (?:\S+ )?to|(?:lov|(?:dis)?lik|emphasi[sz]|question)ed|laughed at) [\"“]"
# The lines that an app adds.
_APP_LINES = (
    # Notices.
    rf"\u200e.*|{_STAMP}\s[-–] .*|\[{_STAMP}\] .*|\[{_ANY_TIME}\]|[-=]{{5,}}|exported \d+ message.*",
    r".*\b(?:joined|left) (?:the (?:channel|chat|meeting|group)|#).*|.* end-to-end encrypted.*",
    r"(?:this message (?:was|has been)|you|message) deleted.*|edited|.* pinned a message.*",
    r"diese nachricht wurde gelöscht\.?|se eliminó este mensaje\.?|ce message a été supprimé\.?",
    r"(?:esta )?mensagem (?:foi )?apagada\.?|questo messaggio è stato eliminato\.?",
    r"dit bericht is verwijderd\.?",
    # Attachments.
    r"<.+>|\{\w+\}|\[ ?(?:\S+ )?(?:photo|sticker|video|file|gif|voice|album|poll)\b.*\]|\w+ omitted",
    r"(?-i:Image|GIF|null)|https?://\S+|\S+\.(?:png|jpe?g|gif|webp|heic|mp4|opus|pdf)(?: \(.*\))?",
    # Replies and reactions.
    r"\[(?:in reply to|forwarded from) .*\]|repl(?:ying|ied) to .*|\d+ repl(?:y|ies).*|last reply .*",
    rf"{_QUOTING}.*|(?:reacted to|removed an? \S+ reaction).*|:[\w+-]+:(?:\s?\d+)?",
    r"(?:\d+ )?(?:like|heart|laugh|surprised)(?: \d+| reactions?.*)",
    # Buttons.
    r"add reaction|click to react|pin message|.* has context menu|(?-i:keep|New|NEW)",
)


def find_messages(lines: list[Line], flags: Flags, notes: Notes) -> list[Line] | None:
    """The lines with each message's first one named after its sender. None if they are too few for a chat."""
    if not any(_HAS_TIME.search(line.text) for line in lines):
        return None
    lines, previews = _without_previews([replace(own, text=own.text.replace("\xa0", " ")) for own in lines])
    shapes = (re.compile(shape, re.IGNORECASE | re.MULTILINE) for shape in _SHAPES)
    timed = next((at for at, line in enumerate(lines) if _HAS_TIME.search(line.text)), 0)
    sample = lines[max(timed - 2, 0) : timed + _SAMPLE]
    count, headers = _headers(lines, max(shapes, key=lambda shape: _headers(sample, shape)[0]))
    if count < (1 if flags.layout is Layout.CHAT else 2):
        return None
    for line in previews:
        notes.skip(line.number, line.text, "added by the chat app")
    app_line = re.compile("|".join(_APP_LINES), re.IGNORECASE)
    kept, said_before, name, index = list[Line](), set[str](), "", 0
    asked, in_quote = list[Line](), False
    while index < len(lines):
        text, above = lines[index].text, lines[index - 1].text
        if header := headers.get(index):
            name = bare_name(re.sub(_AROUND_NAME, r"\1", header["name"]))
            start, index = index, index + header[0].count("\n")
            text = lines[index].text[len(header[0].rpartition("\n")[2]) :]
            # To skip a header that stands by itself is to skip its message.
            asked = (
                [] if text else [own for own in lines[start : index + 1] if own.number in flags.skip_lines]
            )
        line, index = lines[index], index + 1
        if asked:
            for own in asked if header else ():
                notes.skip_as_asked(own.number, own.text)
            continue
        # A number under an emoji counts reactions, and '{Reactions}' stands over them.
        under_mark = re.fullmatch(r"\{\w+\}" + r"|:.+:|\W+|.* reactions?\." * text.isdecimal(), above)
        quotes = text.startswith(">") and text.lstrip("> ")[:12] in said_before
        quotes |= in_quote and not header
        opens = re.match(rf'(?i){_QUOTING}[^"”]*$', text[:HEAD])
        in_quote = bool(opens) or (in_quote and not header and not re.search('["”]', text))
        if app_line.fullmatch(text[:HEAD]) or quotes or (under_mark and not name):
            has_list = ": " in text and size(text.rpartition(": ")[2]) > 2  # Its sender's name was not found.
            notes.skip(line.number, text, "added by the chat app", "" if has_list else None)
        elif not name and _is_divider(line, before_header=index in headers):
            notes.skip(
                line.number,
                text,
                "a date or time between messages",
                None if re.search(r"\d{4}", text) else "",
            )
        elif text:
            if line.gap and not name and text.isalpha() and index > min(headers):
                said = "was read as part of the message above. If this is no chat, pass --layout blocks."
                notes.warn("layouts", line.number, f"{quoted(text)} {said}")
            for added in re.findall(_ADDED, text[:2000]):
                notes.skip(line.number, added.strip(), "added by the chat app")
                text = text.replace(added, "")
            if text:
                kept.append(_line(line.number, name, text))
                said_before.add(text[:12])
                name = ""
    return kept


def messages_with_no_times(lines: list[Line], notes: Notes) -> list[Line] | None:
    """Lines such as 'Ann: cat, dog' are a chat too if a sender announces a round, or plainly talks."""
    lines = _with_names_from_above(lines)
    named = [line for line in lines if line.name]
    headings = filter(None, (heading_in(line.rest) for line in named[:_SAMPLE]))
    hosted = any(own.sure and (own.number.isdecimal() or own.topic is Topic.CATEGORY) for own in headings)
    talking = {sounds_like_talk(line.rest) is Talk.SURE for line in named[:_SAMPLE]} == {True, False}
    if not ((hosted and 3 * len(named) >= len(lines)) or (talking and 2 * len(named) > len(lines))):
        return None
    reactions = {line.number for line in named if re.match(rf'(?i){_QUOTING}.*["”]$', line.rest)}
    for line in (line for line in named if line.number in reactions):
        notes.skip(line.number, line.rest, "added by the chat app")
    return [_line(own.number, own.name, own.rest or own.text) for own in lines if own.number not in reactions]


def _with_names_from_above(lines: list[Line]) -> list[Line]:
    """Apple's Messages copies 'Ann:' over each indented message. Unlike a typed sheet, it repeats names."""
    heads = [line for line in lines if not line.indent]
    if not all(own.marked and own.may_be_name for own in heads) or len({h.body for h in heads}) == len(heads):
        return lines
    return [
        replace(line, name="" if above.indent else bare_name(above.body), rest=line.text)
        for above, line in pairwise(lines)
        if line.indent
    ]


def messages_in_rows(rows: Iterable[tuple[int, str, str]]) -> list[Line]:
    """A chat that was exported as a table, from each row's number, sender and text."""
    return [
        _line(number, "" if index else name, text)
        for number, name, whole in rows
        for index, text in enumerate(filter(None, map(str.strip, whole.split("\n"))))
    ]


def _line(number: int, name: str, text: str) -> Line:
    return Line(number, 0, False, text, text, name=name)


def _without_previews(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Teams puts 'cat, dog by Ann' over 'Ann' and a time, in either order. Gives the previews too."""
    lines, previews = list(lines), set()
    for index in range(len(lines) - 3):
        preview, name, time = lines[index : index + 3]
        if preview.text.endswith(f" by {time.text}"):
            name, time = time, name
        if preview.text.endswith(f" by {name.text}") and re.fullmatch(_ONLY_TIME, time.text[:HEAD]):
            lines[index + 1 : index + 3] = name, time
            previews.add(index)
    return [own for at, own in enumerate(lines) if at not in previews], [lines[at] for at in sorted(previews)]


def _headers(lines: list[Line], shape: re.Pattern[str]) -> tuple[int, dict[int, re.Match[str]]]:
    """How many are beyond doubt, and all of them. Times under a name may be that player's answers."""
    found, sure, index = dict[int, re.Match[str]](), 0, 0
    while index < len(lines):
        head = "\n".join(line.text[:HEAD] for line in lines[index : index + 5])
        header = shape.match(head) if _HAS_TIME.search(head) else None
        if header and found and re.search(r"\n\d\d?:\d\d$", header[0]) and not lines[index + 1].indent:
            # Slack's time between one sender's messages lacks the 'PM' or the indent of a header's.
            first = next(iter(found))
            header = None if lines[first + 1].indent or found[first][0][-1] in "mM" else header
        if header and (rest := head[header.end() :].strip()):
            found[index], below = header, head[header.end()] == "\n"
            # A message with only a picture in it is copied as a header with another under it.
            empty = below and (following := shape.match(rest)) and re.fullmatch(r".*|[^—]*—.*", following[0])
            over_time = below and "—" not in header[0] and re.fullmatch(_ONLY_TIME, rest.partition("\n")[0])
            sure += not (empty or over_time)
            index += header[0].count("\n") + (below and not empty)
        elif header and found:
            found[index] = header
        index += 1
    return sure, found


def _is_divider(line: Line, before_header: bool) -> bool:
    """Slack's time between one sender's messages, or the day over the next message."""
    if before_header:
        dated = line.gap or re.search(r"\d{4}", line.text)
        return bool(dated and re.fullmatch(rf"{_DAY}(?: ?\(\w+\))?", line.text[:HEAD], re.IGNORECASE))
    return bool(re.fullmatch(r"\d{1,2}:\d\d", line.text))
