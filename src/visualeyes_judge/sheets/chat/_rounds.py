"""Cut a chat into rounds.

A round starts where its number is first announced. A later line with that number is somebody's list for
that round, or else talk:

    Dee: Round 1: Pets                  starts round 1
    Ann: Round 1: cat, dog, fish        Ann's list
    Dee: Round 2 starts in a minute     talk, since round 2 is announced more clearly below
    Dee: Round 2: Fruit                 starts round 2

With no announcement, a round starts where most of the players answer again.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile

from visualeyes_judge._display import quoted
from visualeyes_judge.scoring import ANSWERS_A_ROUND
from visualeyes_judge.sheets._lines import HEAD, Line
from visualeyes_judge.sheets._lists import numbered_answers, size
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import NUMBER_WORDS, ORDINALS, Heading, Topic, read_heading
from visualeyes_judge.sheets._sheet import Flags
from visualeyes_judge.sheets.chat._passages import Message, Passage
from visualeyes_judge.sheets.chat._talk import is_prompt, sounds_like_talk

_NUMBERS = {word: str(number) for words in (NUMBER_WORDS, ORDINALS) for number, word in enumerate(words, 1)}
_BEFORE_HEADING = (
    r"(?i)\b(?:r(?:ou)?nd|[rq]\d\d?(?=:)|category|question|dice|pictures|fast play"
    r"|(?:next|final|last) round)\b"
)
_ALSO_ROUND = r"(?i)(?:[rq]|(?:roll|board|puzzle|category) #?)(\d\d?)(?:[ ,.!]+|$)(.*)"  # 'R1 cat', 'Roll 2'
_NUMBERED = r"\(?(\d{1,2})(?:[.):]| -)(?!\d)\s*(.*)"


@dataclass(eq=False)
class ChatRound:
    """A heading, and what was sent from there to the next."""

    heading: Heading | None = None
    messages: list[Message] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)


def heading_in(text: str) -> Heading | None:
    """Also after an emoji or some talk: 'OK everyone, round 2: fruit'. It is not `sure` inside a sentence."""
    text = re.sub(r"^(?::[\w+-]+:|[^\w\[])+", "", text)
    start = re.search(_BEFORE_HEADING, text[:HEAD])
    before = text[: start.start()] if start else ""
    after_talk = before and (before.endswith((". ", "! ")) or sounds_like_talk(before))
    found = read_heading(text) or (read_heading(text[start.start() :]) if start and after_talk else None)
    if not found and (other := re.match(_ALSO_ROUND, text)):
        return Heading(Topic.ROUND, other[2], number=other[1], sure=False)
    if not found or found.topic is not Topic.ROUND:
        return found
    value = found.value.lstrip("!? ")
    set_off = re.search(r"[:：.!)(\]|=–—-][\s*_\"“]*$", text[: text.rfind(value[:10])]) or value[:1].isupper()
    sure = bool(set_off) if value else found.sure and not after_talk and "?" not in text
    return found._replace(value=value, number=_NUMBERS.get(found.number, found.number), sure=sure)


def cut_at_headings(
    messages: list[Message], one_each: bool, notes: Notes
) -> tuple[list[ChatRound], set[str]]:
    """The rounds with their messages, and who announced them. With `one_each`, '2. red' is for round 2."""
    messages = [[own for line in message for own in _with_headings(line, one_each)] for message in messages]
    lines = [line for message in messages for line in message]
    clear = [(line.name, line.heading) for line in lines if line.heading and line.heading.sure]
    announced, hosts = {heading.number for _, heading in clear}, {name for name, _ in clear} | {lines[0].name}
    rounds, by_number, latest = [ChatRound()], dict[str, ChatRound](), ""
    announcers = set[str]()
    for message in messages:
        current, placed = rounds[-1], list[tuple[ChatRound, Line]]()
        for line in message:
            if (heading := line.heading) and heading.number in by_number:
                current, line.body = by_number[heading.number], heading.value
            elif heading and _starts_round(
                heading, line, line.name in hosts and not placed, announced, current
            ):
                if not heading.sure:
                    said = f"was read as a heading. If it is not one, pass --skip-line {line.number}."
                    notes.warn("rounds", line.number, f"{quoted(line.text)} {said}")
                talk = not heading.sure and heading.topic is Topic.ROUND and sounds_like_talk(heading.value)
                value = "" if talk else heading.value
                current = ChatRound(heading._replace(value=value, place=notes.at(line.number)))
                rounds.append(current)
                announcers.add(name_key(line.name))
                latest = heading.number if heading.topic is Topic.ROUND else latest
                by_number |= {latest: current} if latest.isdecimal() else {}
                line.title, line.body = True, heading.value if heading.topic is Topic.ROUND else ""
            placed += [(current, line)] if line.body else []
        for round_, own in groupby(placed, lambda pair: pair[0]):
            round_.messages.append([line for _, line in own])
    return rounds, announcers


def _with_headings(line: Line, one_each: bool) -> list[Line]:
    numbered = list(enumerate(numbered_answers(line.body), 1)) if one_each else []
    if one_each and not numbered and (found := re.fullmatch(_NUMBERED, line.body)):
        numbered = [(int(found[1]), found[2])]
    headings = [Heading(Topic.ROUND, answer, "", str(number)) for number, answer in numbered]
    return [replace(line, heading=own) for own in headings] or [replace(line, heading=heading_in(line.body))]


def _starts_round(
    heading: Heading, line: Line, from_host: bool, announced: set[str], last: ChatRound
) -> bool:
    if heading.topic is not Topic.ROUND:  # The category or the roll may be repeated as a reminder.
        return (heading.sure or from_host) and not (last.heading and last.heading[:2] == heading[:2])
    if heading.sure or not from_host or heading.number in announced:
        return heading.sure
    # After some lists, 'Round 1 closes soon' is about a round that nobody announced.
    under_way = heading.number == "1" and any(size(own[0].body) > 2 for own in last.messages[-3:])
    return "?" not in line.body and not (under_way and sounds_like_talk(heading.value or "x"))


def cut_where_players_come_again(
    round_: ChatRound, hosts: set[str], flags: Flags, notes: Notes
) -> list[ChatRound]:
    """After a prompt such as 'Now name three fruits', or where those who have finished start again."""
    passages, full = round_.passages, flags.answers_each or ANSWERS_A_ROUND
    asks = [is_prompt(own.text) for own in passages]
    answers = [not own.talk and (bool(own.matches) or own.sender not in hosts) for own in passages]
    starts, sent, counts = {0: round_.heading}, dict[str, Passage](), Counter[str]()
    cue, answered = None, False  # Where a host last began to speak, and whether anyone has answered since.
    for index, own in enumerate(passages):
        if not answers[index]:
            if asks[index] or (own.sender in hosts and (cue is None or answered)):
                cue, answered = index, False
            continue
        asked, earlier = cue is not None and asks[cue] and not answered, sent.get(own.sender)
        finished = earlier and counts[own.sender] == len(own.answers) == full and not own.repeats(earlier)
        listing = cue is not None and full > 1 and len(own.answers) > 2
        titled = cue is not None and not passages[cue].talk and counts[own.sender] >= full
        again = earlier and (titled or listing or (finished and (full > 1 or not round_.heading)))
        if sent and (asked or again):
            ahead = takewhile(lambda at: not asks[at], range(index, min(index + 200, len(passages))))
            answering = (passages[at] for at in ahead if answers[at])
            # With no word from a host, a list with a remark in it is likelier to be talk.
            firm = (later.sender for later in answering if cue is not None or not later.remarks)
            senders = list(dict.fromkeys(firm))[: len(sent)]
            if sum(name in sent for name in senders) > max(min(len(sent) - answered, 100) / 2, 1):
                first = index if cue is None else cue
                place, title = notes.at(passages[first].number), passages[first].text if asks[first] else ""
                starts[first] = Heading(Topic.ROUND, title, place)
                notes.warn("rounds", place, "the same players come again, so a new round was started here.")
                sent, counts, cue = {}, Counter(), None
        # A newcomer may be the first to answer the host, so the cue outlasts one.
        cue, answered = (None, False) if earlier or answered or cue is None else (cue, True)
        sent[own.sender] = own
        counts[own.sender] += len(own.answers)
    ends = [*list(starts)[1:], len(passages)]
    return [ChatRound(starts[at], passages=passages[at:end]) for at, end in zip(starts, ends, strict=True)]
