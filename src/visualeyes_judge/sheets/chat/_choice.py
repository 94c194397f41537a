"""Choose which of a sender's passages are their answers in a round.

The rest of the chat shows how many answers people give. Where that is fixed, a sender's full list is taken,
and everything else of theirs is talk. Someone with no full list may have sent it in pieces, so their other
passages are gathered, those that match someone else's first. Where people give as many as they like, as in
VisualEyes, everything counts that does not sound like talk.
"""

from collections import Counter, defaultdict

from visualeyes_judge.scoring import ANSWERS_A_ROUND
from visualeyes_judge.sheets._sheet import Flags
from visualeyes_judge.sheets.chat._passages import Passage, answer_count
from visualeyes_judge.sheets.chat._rounds import ChatRound
from visualeyes_judge.sheets.chat._talk import Talk, is_correction

Chosen = dict[str, list[Passage]]  # For each sender, even one who only talked.


class Chooser:
    """What the whole chat shows. `full` is the length of a full list, or None if there is no such length."""

    def __init__(self, rounds: list[ChatRound], hosts: set[str], flags: Flags) -> None:
        self.hosts, self.full = hosts, flags.answers_each or _usual_count(rounds)
        # Those who are surely playing, since an answer of theirs has a match in some round.
        passages = (own for round_ in rounds for own in round_.passages)
        self.players = {own.sender for own in passages if own.matches and not own.talk}
        self._numbered = any(round_.heading and round_.heading.number for round_ in rounds)
        self._keep_all = flags.separator == ","

    def choose(self, round_: ChatRound) -> Chosen:
        sent, among_lists = _by_sender(round_.passages), self.has_lists(round_)
        if self._keep_all:
            return {name: [p for p in own if p.matches or not p.lines[0].title] for name, own in sent.items()}
        chosen = {sender: self._answers_of(own, among_lists) for sender, own in sent.items()}
        played = self._was_played(round_, [own for some in chosen.values() for own in some])
        return chosen if played else {sender: [] for sender in sent}

    def has_lists(self, round_: ChatRound) -> bool:
        """Whether most players sent a list, and not one answer a message."""
        listing = {own.sender for own in round_.passages if len(own.answers) > 1 and not own.talk}
        return 2 * len(listing) > max(len({own.sender for own in round_.passages} & self.players), 1)

    def _was_played(self, round_: ChatRound, kept: list[Passage]) -> bool:
        """People also say hello before the first round, and talk between a heading and its category."""
        lists, matched = [own for own in kept if len(own.answers) > 2], {p.sender for p in kept if p.matches}
        if not self.players or any(own.matches for own in lists):
            return True
        if self._numbered and not round_.heading:
            return 2 * len(matched) > len(self.players) and answer_count(kept) >= (self.full or 2) * len(
                matched
            )
        return bool(matched or lists) or 2 * len({own.sender for own in kept}) > len(self.players)

    def _answers_of(self, sent: list[Passage], among_lists: bool) -> list[Passage]:
        full, sender = self.full, sent[0].sender
        likely = list(filter(self._may_be_answers, sent))
        likely = [own for own in likely if not own.lines[0].title] or likely
        plain = [own for own in likely if not own.talk]
        if full and (whole := [own for own in plain if len(own.answers) >= full]):
            # The last list counts, but a remark does not replace an answer.
            firm = [
                own for own in whole if own.matches or is_correction(own.text) or (full > 1 and own.brief)
            ]
            return firm[-1:] or whole[:1]
        # With nothing better, what may be talk is as likely to be titles: 'Let It Be, Help, Hey Jude'.
        playing = sender in self.players and sender not in self.hosts
        titles = [own for own in likely if own.talk and len(own.answers) >= (full or ANSWERS_A_ROUND)]
        titles = [own for own in titles if own.matches or (playing if full == 1 else own.brief)]
        if titles and answer_count(plain) < 2:
            return [min(titles, key=lambda own: (not own.matches, own.small_talk))]
        if among_lists:
            plain = [own for own in plain if own.matches or own.brief or len(own.answers) > 2]
            if sender not in self.players and answer_count(plain) < (full or 2):
                return []
        if full:
            return _without_surplus(plain, full)
        return [
            own for at, own in enumerate(plain) if not any(p.repeats(own) for p in plain[at + 1 : at + 9])
        ]

    def _may_be_answers(self, own: Passage) -> bool:
        line, count = own.lines[0], len(own.answers)
        if own.talk is Talk.SURE or not any(own.answers):
            return False
        if (
            line.title
        ):  # The first to mention a round may be a player: 'Round 1: cat, dog, fish', or '1. fig'.
            numbered = self.full == 1 and line.text[0].isdecimal() and own.sender in self.players
            return bool(own.matches or numbered) and count >= (self.full or 2)
        only_hosts = own.sender in self.hosts and own.sender not in self.players
        if only_hosts or (line.heading and not line.heading.sure):  # 'Round 1 closes soon'
            return bool(own.matches) or (count > 2 and own.brief and not own.talk)
        return True


def _by_sender(passages: list[Passage]) -> Chosen:
    sent = defaultdict(list)
    for own in passages:
        sent[own.sender].append(own)
    return sent


def _usual_count(rounds: list[ChatRound]) -> int | None:
    """Three or one, if most players give that many in a round, and few give more."""
    counts = Counter[int]()
    for round_ in rounds:
        for sent in _by_sender([own for own in round_.passages if not own.talk]).values():
            longest = max(len(own.answers) for own in sent)
            counts[longest if longest > 2 else answer_count(sent)] += any(own.matches for own in sent)
    for usual, least in ((ANSWERS_A_ROUND, 1), (1, 3)):
        more = sum(times for count, times in counts.items() if count > usual)
        if counts[usual] >= max(least, 3 * more) and 2 * counts[usual] > counts.total():
            return usual
    return None


def _without_surplus(passages: list[Passage], full: int) -> list[Passage]:
    """Of too many pieces, those that match nobody go: the wordiest first, and then the latest."""
    unmatched = sorted((own for own in passages if not own.matches), key=lambda own: len(own.text.split()))
    surplus, dropped = answer_count(passages) - full, set()
    while surplus > 0 and unmatched:
        dropped.add(unmatched[-1])
        surplus -= len(unmatched.pop().answers)
    return [own for own in passages if own not in dropped]
