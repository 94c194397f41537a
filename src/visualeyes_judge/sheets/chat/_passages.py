"""Cut a chat's messages into passages, each of which is either answers or talk as a whole.

    ok, ready           a passage
    cat, dog, fish      another, since it is a list by itself
    newt                these two lines make a third
    crab

Some apps copy one sender's messages with nothing between them, so a message is too large a piece to judge.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby, islice

from visualeyes_judge.sheets._lines import Line
from visualeyes_judge.sheets._lists import ListStyle, bullet, size
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets.chat._talk import Talk, is_small_talk, sounds_like_talk, without_talk
from visualeyes_judge.text import MAX_ANSWER_LENGTH, keys

Message = list[Line]  # Each line has the sender's `name`. Its `body` is the text without 'Round 1:'.


@dataclass(eq=False)
class Passage:
    lines: list[Line]
    answers: list[str]
    doubt: str  # About how it was split.
    talk: Talk
    small_talk: bool  # It has no word that could be the subject of a round.
    trimmed: bool  # Whether talk was taken off an end.
    sender: str  # The key of the sender's name.
    keys: list[str] = field(default_factory=list)
    matches: int = 0  # How many of its answers another sender has too.
    remarks: int = 0  # How many of the others sound like talk.

    @property
    def number(self) -> int:
        return self.lines[0].number

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def brief(self) -> bool:
        """Answers have fewer words than talk."""
        return len(" ".join(self.answers).split()) <= 2 * len(self.answers) + 1

    @property
    def labelled(self) -> bool:
        """'Matches: cat, dog' and 'e.g. cat, dog' are about answers."""
        return any(re.match(r"(?i)\W*(?:e\.?g\b|for example)|.*: ", own) for own in self.answers[:1])

    def repeats(self, other: "Passage") -> bool:
        return 2 * len(set(self.keys).intersection(other.keys)) >= max(len(other.keys), 2)


def passages_of(
    message: Message, style: ListStyle, full: int, names: set[str], category: str
) -> list[Passage]:
    """`full` is the length of a full list. In one, a line that only may be talk is taken for an answer."""
    texts = [line.body if line.title else without_talk(line.body, category, names) for line in message]
    bulleted = [bullet(text, 0)[0] == "clear" for text in texts]

    def stands_alone(index: int) -> bool:
        text = texts[index]
        if full == 1 or not texts[1:2] or size(text) > 2 or message[index].title or text.endswith(":"):
            return True
        return not bulleted[index] and (
            2 * sum(bulleted[:9]) > 3 or sounds_like_talk(text, names) > (len(message) == full)
        )

    passages = []
    for _, run in groupby(range(len(message)), lambda index: index if stands_alone(index) else None):
        own = list(run)
        lines, text = [message[index] for index in own], "\n".join(texts[index] for index in own)
        # A name is a sign of talk, but names alone answer 'Who is always late?'
        signs = set[str]() if names.issuperset(re.findall(r"\w+", text[:500].casefold())) else names
        talk = Talk.SURE if text.endswith(":") else sounds_like_talk(text, signs)
        trimmed = any(texts[index] != message[index].body for index in own)
        sender, small_talk = name_key(lines[0].name), is_small_talk(text, signs)
        passages.append(Passage(lines, *style.split(text), talk, small_talk, trimmed, sender))
    return passages


def count_matches(passages: list[Passage], names: set[str]) -> None:
    """An answer that two senders gave shows that both were answering. That two said 'lol' shows nothing."""
    found = iter(keys([answer[:MAX_ANSWER_LENGTH] for own in passages for answer in own.answers]))
    senders = defaultdict[str, set[str]](set)
    for own in passages:
        own.keys = list(islice(found, len(own.answers)))
        if len(own.answers) > 2 or not (own.small_talk or own.talk is Talk.SURE):
            for text, key in zip(own.answers, own.keys, strict=True):
                if key and not (own.talk and text.casefold() in names):
                    senders[key].add(own.sender)
    for own in passages:
        shared = [len(senders[key]) > (own.sender in senders[key]) for key in own.keys]
        alone = (
            text for text, key, both in zip(own.answers, own.keys, shared, strict=True) if key and not both
        )
        signs = names if own.answers[1:] else set()
        own.matches, own.remarks = sum(shared), sum(bool(sounds_like_talk(text, signs)) for text in alone)
        if own.talk and 2 * own.matches > len(own.keys):
            own.talk = Talk(own.talk - 1)


def answer_count(passages: list[Passage]) -> int:
    return sum(len(own.answers) for own in passages)
