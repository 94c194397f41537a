"""Choose which of a sender's passages are their answers in a round.

The rest of the chat shows how many answers people give. Where that is fixed, a sender's full list is taken,
and everything else of theirs is talk. Someone with no full list may have sent it in pieces, so their other
passages are gathered, those that match someone else's first. Where people give as many as they like, as in
VisualEyes, everything counts that does not sound like talk.
"""

from collections import Counter, defaultdict

from visualeyes_judge.scoring import ANSWERS_A_ROUND, Game
from visualeyes_judge.sheets._parts import Topic, named_game
from visualeyes_judge.sheets._sheet import Flags
from visualeyes_judge.sheets.chat._passages import Passage, answer_count
from visualeyes_judge.sheets.chat._rounds import ChatRound
from visualeyes_judge.sheets.chat._talk import Talk, is_correction

Chosen = dict[str, list[Passage]]  # For each sender, even one who only talked.


class Chooser:
    """What the whole chat shows. `full` is the length of a full list, or None if there is no such length."""

    def __init__(self, rounds: list[ChatRound], hosts: set[str], flags: Flags) -> None:
        self.hosts = hosts
        self.full = flags.answers_each or (None if _is_visualeyes(rounds) else _usual_count(rounds))
        self.players = _players(rounds, hosts, self.full or 2)
        headings = (round_.heading for round_ in rounds if round_.heading)
        self._announced = any(own.number or own.topic is Topic.CATEGORY for own in headings)
        self._keep_all, self._kept_lines = flags.separator == ",", flags.keep_lines

    def choose(self, round_: ChatRound) -> Chosen:
        """What the host has asked to keep replaces its sender's list if it is a full one, or is added."""
        chosen = self._guess(round_)
        for sender, kept in _by_sender(list(filter(self.is_kept, round_.passages))).items():
            others = [] if self.full and answer_count(kept) >= self.full else chosen[sender]
            chosen[sender] = [own for own in round_.passages if own in kept or own in others]
        return chosen

    def is_kept(self, own: Passage) -> bool:
        return any(line.number in self._kept_lines for line in own.lines) and any(own.answers)

    def _guess(self, round_: ChatRound) -> Chosen:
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
        if self._announced and not round_.heading:
            enough = answer_count(kept) >= (self.full or 2) * len(matched)
            return enough and 2 * len(matched) > len(self.players)
        return bool(matched or lists) or 2 * len({own.sender for own in kept}) >= len(self.players)

    def _answers_of(self, sent: list[Passage], among_lists: bool) -> list[Passage]:
        full, sender = self.full, sent[0].sender
        likely = list(filter(self._may_be_answers, sent))
        likely = [own for own in likely if not own.lines[0].title] or likely
        if self.players and (sender not in self.players or (not full and likely[1:])):
            # With no match and no usual length to speak for it, one remark makes talk of a list.
            likely = [own for own in likely if own.matches or not own.remarks]
        plain = [own for own in likely if not own.talk]
        if full and (whole := [own for own in plain if len(own.answers) >= full]):
            return [_likeliest(whole)]
        # With nothing better, what sounds like talk may be titles or sayings: 'Let It Be, Help, Hey Jude'.
        playing = (sender in self.players or not self.players) and sender not in self.hosts
        whole = [own for own in likely if own.talk and len(own.answers) >= (full or ANSWERS_A_ROUND)]
        whole = [own for own in whole if own.matches or (playing and not own.small_talk)]
        if whole and answer_count(plain) < 2:
            return [_likeliest(whole)]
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
        line, count, hosting = own.lines[0], len(own.answers), own.sender in self.hosts
        if (own.talk is Talk.SURE and not (own.matches and count > 2)) or not any(own.answers):
            return False
        # The first to mention a round may be a player: 'Round 1: cat, dog, fish', or '1. fig'.
        if line.title:
            numbered = self.full == 1 and line.text[0].isdecimal() and own.sender in self.players
            return bool(own.matches or numbered) and count >= (self.full or 2)
        if hosting and own.labelled and self.full != 1:
            return False
        only_hosts = hosting and own.sender not in self.players
        if only_hosts or (line.heading and not line.heading.sure):  # 'Round 1 closes soon'
            return bool(own.matches) or (count > 2 and own.brief and not own.talk)
        return True


def _by_sender(passages: list[Passage]) -> Chosen:
    sent = defaultdict(list)
    for own in passages:
        sent[own.sender].append(own)
    return sent


def _likeliest(lists: list[Passage]) -> Passage:
    """The last list counts, unless it looks more like talk than an earlier one."""

    def rank(own: Passage) -> tuple[bool, bool, int]:
        meant = bool(own.matches) or is_correction(own.text)
        # Talk follows an answer more often than a new answer does, unless it is as short as a list.
        later_wins = meant or (len(own.answers) > 1 and own.brief)
        return not own.remarks, meant, own.number if later_wins else -own.number

    return max(lists, key=rank)


def _players(rounds: list[ChatRound], hosts: set[str], full: int) -> set[str]:
    """Who is surely playing: an answer of theirs has a match, or they send enough in most of the rounds."""
    matched, plain, answered = set[str](), set[str](), Counter[str]()
    for round_ in rounds:
        sent = [own for own in round_.passages if not (own.labelled and own.sender in hosts)]
        matched |= {own.sender for own in sent if own.matches and not own.talk}
        whole = [own for own in sent if round_.heading and len(own.answers) >= full and not own.small_talk]
        plain |= {own.sender for own in whole if not (own.talk or own.remarks)} - hosts
        answered.update({own.sender for own in whole if own.talk is not Talk.SURE})
    return matched | {sender for sender in plain if answered[sender] > max(len(rounds) / 2, 1)}


def _is_visualeyes(rounds: list[ChatRound]) -> bool:
    """Whether the chat gives a roll, or names that game alone."""
    said = (own.text for round_ in rounds[:9] for own in round_.passages[:99])
    rolled = any(round_.heading and round_.heading.topic is Topic.PICTURES for round_ in rounds)
    return rolled or set(map(named_game, said)) - {None} == {Game.VISUALEYES}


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
