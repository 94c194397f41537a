"""Turn a chat's messages into headings and entries."""

import re
from collections import Counter

import numpy as np

from visualeyes_judge.scoring import ANSWERS_A_ROUND
from visualeyes_judge.sheets._lines import Line, without
from visualeyes_judge.sheets._lists import ListStyle, size
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Break, Part, entries_of
from visualeyes_judge.sheets._sheet import Flags
from visualeyes_judge.sheets.chat._choice import Chooser
from visualeyes_judge.sheets.chat._passages import Message, Passage, count_matches, passages_of
from visualeyes_judge.sheets.chat._report import report
from visualeyes_judge.sheets.chat._rounds import ChatRound, cut_at_headings, cut_where_players_come_again
from visualeyes_judge.sheets.chat._talk import is_prompt, sounds_like_talk


def read_chat(lines: list[Line], flags: Flags, notes: Notes) -> list[Part]:
    """`lines` have the sender's name at the start of each message."""
    messages = [kept for own in _messages(lines) if (kept := without(own, flags.skip_lines, notes))]
    if not messages:
        return []
    headed, hosts = cut_at_headings(messages, flags.answers_each == 1, notes)
    _cut_into_passages(headed, flags, notes)
    # A host announces rounds, asks the questions, or else opens the chat with talk. A host may play too.
    passages = [own for round_ in headed for own in round_.passages]
    hosts |= {own.sender for own in passages if is_prompt(own.text)}
    hosts = hosts or {own.sender for own in passages[:1] if own.talk}
    rounds = [own for whole in headed for own in cut_where_players_come_again(whole, hosts, flags, notes)]

    unsigned = [line for round_ in headed for own in round_.messages for line in own if not line.name]
    parts: list[Part] = [Break(notes.at(line.number), line.text) for line in unsigned if not line.title]
    chooser = Chooser(rounds, hosts, flags)
    for round_ in rounds:
        chosen = chooser.choose(round_)
        report(round_, chosen, chooser, notes)
        lists = [own for own in chosen.values() if own]
        if (heading := round_.heading) and (lists or heading.sure):
            held_answers = any(own[0].lines[0].title for own in lists)
            parts.append(heading._replace(value="") if held_answers else heading)
        parts += [_entries(own, notes) for own in lists]
    return parts


def _messages(lines: list[Line]) -> list[Message]:
    messages: list[Message] = []
    for line in lines:
        if line.name or not messages:
            messages.append([])
        else:
            line.name = messages[-1][0].name
        messages[-1].append(line)
    return messages


def _cut_into_passages(rounds: list[ChatRound], flags: Flags, notes: Notes) -> None:
    sent = [message for round_ in rounds for message in round_.messages if message[0].name]
    texts = ["\n".join(line.body for line in message) for message in sent]
    style = ListStyle(texts, flags, expected=_lists_are_usual(sent, texts))
    style.warn_of_habits(texts, [message[0].number for message in sent], notes)
    names = {re.split(r"[ '’]", name_key(name))[0] for name in {message[0].name for message in sent}}
    full = flags.answers_each or ANSWERS_A_ROUND
    for round_ in rounds:
        category = round_.heading.value.casefold() if round_.heading else ""
        for message in (message for message in round_.messages if message[0].name):
            round_.passages += passages_of(message, style, full, names, category)
        count_matches(round_.passages, names)


def _lists_are_usual(sent: list[Message], texts: list[str]) -> bool:
    """If not, 'Paris, France' is one answer. They are if two send a long list, or most send short ones."""
    long, short = set[str](), Counter[str]()
    for (first, *_), text in zip(sent, texts, strict=True):
        if not (first.title or sounds_like_talk(text)):
            long |= {first.name} if size(text) > 2 else set()
            short[first.name] += 1 if size(text) > 1 else -1
    return len(long) > 1 or len(long | set(+short)) > len(set(-short) - long)


def _entries(chosen: list[Passage], notes: Notes) -> Part:
    answers, numbers = list[str](), list[int]()
    for own in chosen:
        # An answer on a line of its own keeps that line's number.
        lines = own.lines if len(own.lines) == len(own.answers) else own.lines[:1] * len(own.answers)
        answers += own.answers
        numbers += [line.number for line in lines]
    found = entries_of(notes.unit, [chosen[0].lines[0].name], [chosen[0].number], [answers])
    return found._replace(lines=np.array(numbers, int))
