"""Read a chat: choose each player's answers in each round. The rest is talk.

    Dee: Round 1: Pets          a heading (`_chat_rounds`)
    Ann: ok, ready              talk by its words (`_talk`), and Ann has a full list below
    Ann: cat, dog, fish         answers
    Eve: stuck in traffic       talk: it is no list, and nobody else wrote it
    Cy: fish                    answers, since Ann has one of them too
    Cy: hamster

Three things decide: how a passage sounds, how many answers people give, and whether its answers match anyone
else's. Talk is always listed as skipped. Where the choice is a guess, a warning names the line too.
"""

import re
from collections import Counter, defaultdict

import numpy as np

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.scoring import ANSWERS_A_ROUND
from visualeyes_judge.sheets._lists import ListStyle, size
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Break, Part, entries_of
from visualeyes_judge.sheets._sheet import Flags
from visualeyes_judge.sheets.typed._chat_rounds import (
    ChatRound,
    cut_at_headings,
    cut_where_players_come_again,
)
from visualeyes_judge.sheets.typed._lines import Line, without
from visualeyes_judge.sheets.typed._passages import Message, Passage, all_keys, count_matches, passages_of
from visualeyes_judge.sheets.typed._talk import Talk, is_correction, is_prompt, sounds_like_talk

_KEEP = 'If every message holds answers, pass --separator ",".'


def read_chat(lines: list[Line], flags: Flags, notes: Notes) -> list[Part]:
    """`lines` have the sender's name at the start of each message."""
    if not (
        messages := list(filter(None, (without(own, flags.skip_lines, notes) for own in _messages(lines))))
    ):
        return []
    rounds, announcers = cut_at_headings(messages, flags.answers_each == 1, notes)
    sent = [message for round_ in rounds for message in round_.messages if message[0].name]
    texts = ["\n".join(line.body for line in message) for message in sent]
    senders = {own[0].name for own in sent}
    listing = Counter[str]()
    for own, text in zip(sent, texts, strict=True):
        listing[own[0].name] += 0 if sounds_like_talk(text) else (-1, -1, 1, 9)[min(size(text), 3)]
    style = ListStyle(texts, flags, expected=len(+listing) > len(-listing))
    style.warn_of_habits(texts, [own[0].number for own in sent], notes)
    names = {name_key(name).partition(" ")[0] for name in senders}
    full = flags.answers_each or ANSWERS_A_ROUND
    for round_ in rounds:
        category = round_.heading.value.casefold() if round_.heading else ""
        for message in (message for message in round_.messages if message[0].name):
            round_.passages += passages_of(message, style, full, names, category)
        count_matches(round_.passages)
    passages = [own for round_ in rounds for own in round_.passages]
    # Whoever starts things off is taken for the host, who may also play.
    hosts = announcers | {own.sender for own in passages if is_prompt(own.text)}
    hosts = hosts or {own.sender for own in passages[:1] if own.talk}
    unsigned = [line for round_ in rounds for own in round_.messages for line in own if not line.name]
    parts: list[Part] = [Break(notes.at(line.number), line.text) for line in unsigned if not line.title]
    rounds = [
        own
        for whole in rounds
        for own in cut_where_players_come_again(whole, hosts, flags.answers_each, notes)
    ]
    chooser = _Chooser(rounds, hosts, flags, notes)
    return parts + [part for round_ in rounds for part in chooser.parts(round_)]


def _messages(lines: list[Line]) -> list[Message]:
    messages: list[Message] = []
    for line in lines:
        if line.name or not messages:
            messages.append([])
        else:
            line.name = messages[-1][0].name
        messages[-1].append(line)
    return messages


def _by_sender(passages: list[Passage]) -> dict[str, list[Passage]]:
    sent = defaultdict(list)
    for own in passages:
        sent[own.sender].append(own)
    return sent


def _count(passages: list[Passage]) -> int:
    return sum(len(own.answers) for own in passages)


def _usual_count(rounds: list[ChatRound]) -> int | None:
    """One or three, if that is what most players give in a round. Otherwise they give as many as they like."""
    counts = Counter[int]()
    for round_ in rounds:
        for sent in _by_sender([own for own in round_.passages if not own.talk]).values():
            longest = max(len(own.answers) for own in sent)
            counts[longest if longest > 2 else _count(sent)] += any(own.matches for own in sent)
    for usual in (ANSWERS_A_ROUND, 1):
        more = sum(times for count, times in counts.items() if count > usual)
        if counts[usual] > max(counts.total() / 2, 3 * more - 1, 2 * (usual == 1)):
            return usual
    return None


class _Chooser:
    def __init__(self, rounds: list[ChatRound], hosts: set[str], flags: Flags, notes: Notes) -> None:
        self._hosts, self._notes, self._keep_all = hosts, notes, flags.separator == ","
        self._full = flags.answers_each or _usual_count(rounds)
        self._headed = any(round_.heading and round_.heading.number for round_ in rounds)
        # Those who are sure to be playing, since an answer of theirs has a match in some round.
        self._players = {
            own.sender for round_ in rounds for own in round_.passages if own.matches and not own.talk
        }

    def parts(self, round_: ChatRound) -> list[Part]:
        sent = _by_sender(round_.passages)
        lists = sum(any(len(own.answers) > 1 and not own.talk for own in some) for some in sent.values())
        among_lists = 2 * lists > max(len(self._players.intersection(sent)), 1)
        chosen = {sender: self._choose(own, among_lists) for sender, own in sent.items()}
        kept = [own for some in chosen.values() for own in some]
        if not self._keep_all and not self._is_played(round_, kept):
            chosen, kept = {sender: [] for sender in sent}, []
        heading, answered, used = round_.heading, all_keys(kept), set(kept)
        for own in round_.passages:
            if own in used:
                self._doubt(own, chosen[own.sender], among_lists)
            elif not own.lines[0].title:
                self._skip(own, chosen[own.sender], answered)
            elif len(own.answers) == self._full and any(other.lines[0].heading for other in kept[:9]):
                self._warn(own, "was read as the round's heading. If it is answers, put a heading above it.")
            if heading and own.lines[0].title and own in used:
                heading = heading._replace(value="")
        if not (self._full or among_lists) and (alone := [own for own in kept if not own.matches]):
            numbers = listed([str(own.lines[0].number) for own in alone], 40)
            said = f"every message was read as an answer. If one is talk, pass --skip-line. Check {numbers}."
            self._notes.warn("guesses", alone[0].lines[0].number, said)
        parts: list[Part] = [heading] if heading and (kept or heading.sure) else []
        return parts + [self._entries(own) for own in chosen.values() if own]

    def _is_played(self, round_: ChatRound, kept: list[Passage]) -> bool:
        """People also greet one another before the first round, and talk between a heading and its category."""
        matched = {own.sender for own in kept if own.matches}
        if not self._players or any(len(own.answers) > 2 and own.matches for own in kept):
            return True
        if self._headed and not round_.heading:
            return 2 * len(matched) > len(self._players) and _count(kept) >= (self._full or 2) * len(matched)
        whole = any(len(own.answers) > 2 for own in kept)
        return bool(matched) or whole or 2 * len({own.sender for own in kept}) > len(self._players)

    def _choose(self, sent: list[Passage], among_lists: bool) -> list[Passage]:
        """One sender's answers in one round."""
        if self._keep_all:
            return [own for own in sent if own.matches or not own.lines[0].title]
        full, likely = self._full, [own for own in sent if self._may_be_answers(own)]
        likely = [own for own in likely if not own.lines[0].title] or likely
        plain = [own for own in likely if not own.talk]
        if full and (whole := [own for own in plain if len(own.answers) >= full]):
            # The last list counts, but a remark does not replace an answer.
            firm = [
                own for own in whole if own.matches or is_correction(own.text) or (full > 1 and own.brief)
            ]
            return firm[-1:] or whole[:1]
        # With nothing better, what may be talk is as likely to be titles: 'Let It Be'.
        playing = sent[0].sender in self._players - self._hosts if likely != plain else False
        doubtful = [own for own in likely if own.talk and len(own.answers) >= (full or 3)]
        if not plain:
            return (
                doubtful[:1]
                if playing or any(own.brief and len(own.answers) > 2 for own in doubtful[:1])
                else []
            )
        if among_lists and not any(own.matches for own in plain):
            plain = [own for own in plain if own.brief or len(own.answers) > 2]
            if sent[0].sender not in self._players and _count(plain) < (full or 2):
                return []
        if full:
            unmatched = sorted(
                (own for own in plain if not own.matches), key=lambda own: len(own.text.split())
            )
            surplus, dropped = _count(plain) - full, set()
            while surplus > 0 and unmatched:
                dropped.add(unmatched[-1])
                surplus -= len(unmatched.pop().answers)
            return [own for own in plain if own not in dropped]
        plain = [own for own in plain if own.matches or own.brief or len(own.answers) > 2 or not among_lists]
        return [
            own for at, own in enumerate(plain) if not any(new.repeats(own) for new in plain[at + 1 : at + 9])
        ]

    def _may_be_answers(self, own: Passage) -> bool:
        line, count = own.lines[0], len(own.answers)
        if own.talk is Talk.SURE or not any(own.answers):
            return False
        if line.title:  # 'Round 1: cat, dog, fish' may be the first that anyone says of round 1.
            playing = own.matches or (
                own.sender in self._players and self._full == 1 and line.text[0].isdecimal()
            )
            return bool(playing) and count >= (self._full or 2)
        only_hosts = own.sender in self._hosts and own.sender not in self._players
        if only_hosts or (line.heading and not line.heading.sure):
            return bool(own.matches) or (count > 2 and own.brief and not own.talk)
        return True

    def _doubt(self, own: Passage, chosen: list[Passage], among_lists: bool) -> None:
        """Warn if a passage that counts may be talk, or may hold some."""
        if own.doubt:
            self._notes.warn("unclear lists", own.lines[0].number, own.doubt)
        if own.trimmed:
            self._warn(own, f"was read as {quoted(', '.join(own.answers))}, and the rest as talk.")
        stranger = own.sender not in self._players and (self._full != 1 or len(own.text.split()) > 2)
        odd_one = among_lists and (len(chosen) > 1 or len(own.answers) < (self._full or 2))
        wordy = own.matches < len(own.answers) and any(map(sounds_like_talk, filter(None, own.answers)))
        unmatched = not own.matches and (stranger or odd_one or not own.brief or own.sender in self._hosts)
        if own.talk or wordy or (unmatched and self._players) or ": " in own.answers[0]:
            self._warn(own, f"was read as answers. If it is talk, pass --skip-line {own.lines[0].number}.")

    def _skip(self, own: Passage, chosen: list[Passage], answered: set[str]) -> None:
        """Talk is skipped with no warning only if the sender is not short of answers, or it is plainly talk."""
        line, count = own.lines[0], len(own.answers)
        short = self._full is not None and _count(chosen) < self._full and bool(chosen or count == self._full == 1)
        plainly = own.talk is Talk.SURE or (own.talk and (not answered or (chosen and self._full)))
        only_hosts = own.sender in self._hosts and not chosen and not own.matches and (own.talk or count < 3)
        mentions = is_correction(own.text) or not answered.isdisjoint(re.findall(r"\w+", own.text.casefold()))
        quiet = not mentions and (only_hosts or (plainly and not short))
        text = f"{line.name}: {own.text}"
        if chosen and count > 2 and not own.talk:
            remedy = f"To count this one, pass --skip-line {chosen[-1].lines[0].number}."
            self._notes.skip(line.number, text, "a list that another replaces", remedy)
        else:
            self._notes.skip(line.number, text, "talk", None if quiet else _KEEP)

    def _warn(self, own: Passage, said: str) -> None:
        line = own.lines[0]
        self._notes.warn("guesses", line.number, f"{quoted(own.text)} from {quoted(line.name)} {said}")

    def _entries(self, chosen: list[Passage]) -> Part:
        # An answer on a line of its own keeps that line's number.
        lines = [
            line.number
            for own in chosen
            for line in (
                own.lines if len(own.lines) == len(own.answers) else own.lines[:1] * len(own.answers)
            )
        ]
        answers = [answer for own in chosen for answer in own.answers]
        found = entries_of(self._notes.unit, [chosen[0].lines[0].name], lines[:1], [answers])
        return found._replace(lines=np.array(lines, int))
