"""Tell what a column holds from its heading."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from visualeyes_judge.sheets._labels import NUMBER_WORDS, ORDINALS, TOPICS, Topic


class Role(Enum):
    PLAYER = auto()
    SURNAME = auto()
    PLAYER_ID = auto()
    TEAM = auto()
    EMAIL = auto()
    ROW_NUMBER = auto()
    ANSWER = auto()
    LABEL = auto()  # A round's number, category, game or pictures.
    EXTRA = auto()  # Known to hold no answers: a timestamp, a score.
    UNKNOWN = auto()


class Heading(NamedTuple):
    """'Round 2: Fruit [3]' has the round 2, the stem 'fruit' and the place 3."""

    role: Role
    topic: Topic | None = None
    round: int | None = None
    stem: str = ""
    place: int | None = None
    sure: bool = True  # 'Text' may hold the answers; 'Answer' does.
    asks: bool = False  # It is a question to the players, as on a form.


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FILLER = _set("a an are enter here is my of please s the type what whats you your")
_NAME = _set("name names nickname nick username handle alias login gamertag nom nombre naam")
_PERSON = _set(
    "player players participant contestant person people user who guest member respondent student author "
    "viewer chatter sender entrant writer spieler joueur jugador speler"
)
_NAME_KIND = _set("full first given display screen or")
_TEAM = _set("team table group from by subject")
_NUMBER = _set("id ids no nr num number index idx n row slot position order seq rank unnamed")
_ANSWER = _set(
    "answer answers ans response responses guess guesses antwort antworten reponse reponses respuesta"
)
_MAYBE_ANSWER = _set(
    "word words phrase phrases entry entries item items text texts message content reply submission "
    "submissions choice choices pick picks thing things value list written wrote"
)
_EXTRA = _set(
    "timestamp time date datetime day started start end ended completion completed submitted submit created "
    "updated modified recorded duration score scores points pts total totals blocks penalty penalties "
    "note notes comment comments remarks feedback ip status progress finished token correct count "
    "outcome reason language latitude longitude channel collector network consent age phone"
)
_QUALIFIER = _set("at on in last any utc address seconds final running other")
_GRADING = re.compile(r"\[(?:score|feedback)\]$|^(?:points|feedback) - ", re.IGNORECASE)
_ASKS = re.compile(
    r"^(?:\d+ )?(?:name|list|write|give|things)\b.+ |\b(?:three|3) [a-z]|\b(?:answers|phrases)\b"
)
_ROUND = re.compile(rf"\b(?:round|rnd|rd|r) (\d{{1,4}}|{'|'.join(NUMBER_WORDS)})\b")
_PLACES = {word: place for words in (NUMBER_WORDS, ORDINALS, "abcdef") for place, word in enumerate(words, 1)}


@lru_cache(maxsize=1024)
def _read(text: str) -> Heading:
    if _GRADING.search(text):
        return Heading(Role.EXTRA)
    if text == "#":
        return Heading(Role.ROW_NUMBER)
    words = _words(text)
    core = set(_words(re.sub(r"^\W*(?:Q ?)?\d+\W|\(\D.*\)", " ", text))) - _FILLER
    if core and (fixed := _fixed_role(core, "#" in text)):
        return fixed
    plain = " ".join(words)
    asks = bool(_ASKS.search(plain))
    round_ = None
    if found := _ROUND.search(plain):
        round_ = _PLACES.get(found[1]) or int(found[1])
        words = _ROUND.sub("", plain).split()
    place = _take_place(words)
    stem = set(words) - _FILLER
    if stem and stem <= _EXTRA | _QUALIFIER | _NUMBER and not stem <= _QUALIFIER:
        return Heading(Role.EXTRA)
    if stem and stem <= _PERSON | _TEAM | {"p"}:
        return Heading(Role.UNKNOWN)  # 'Player 1' heads that player's answers.
    sure = bool(core & _ANSWER) or place is not None or round_ is not None
    general = stem <= _ANSWER | _MAYBE_ANSWER | _PERSON | _NUMBER | {"q", "three", "3"}
    if (general and (stem or sure)) or (core and core <= _ANSWER):
        return Heading(Role.ANSWER, round=round_, place=place, sure=sure, asks=asks or plain.endswith("s"))
    if len(core) <= 3 and words and words[-1] in _NAME and place is None:
        return Heading(Role.PLAYER, sure=False)
    role = Role.UNKNOWN if round_ is None else Role.ANSWER
    return Heading(role, round=round_, stem=" ".join(words), place=place, asks=asks)


def read_heading(text: str) -> Heading:
    return _read(text[:300].strip())


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)).casefold()
    text = re.sub(r"[\u0300-\u036f]|(?<=\d)(?:st|nd|rd|th)\b", "", text).replace("e-mail", "email")
    return re.findall(r"[0-9]{1,6}|[^\W\d_]+", re.sub(r"\b(player|user)(name|id)\b", r"\1 \2", text))


def _fixed_role(core: set[str], numbered: bool) -> Heading | None:
    topics = {TOPICS[word] for word in core if word in TOPICS}
    if topics and core <= TOPICS.keys() | _NUMBER | {"name", "title", "text"}:
        return Heading(Role.LABEL, Topic.CATEGORY if Topic.CATEGORY in topics else min(topics, key=str))
    if core in ({"last", "name"}, {"surname"}, {"family", "name"}, {"lastname"}):
        return Heading(Role.SURNAME)
    if core & _TEAM and core <= _TEAM | _NAME | _NUMBER | {"submitted"}:
        return Heading(Role.TEAM)
    if core & (_NAME | _PERSON) and core <= _NAME | _PERSON | _NAME_KIND | _TEAM:
        return Heading(Role.PLAYER)
    if core & (_PERSON | {"seat"}) and core <= _PERSON | _NUMBER | {"seat"}:
        return Heading(Role.PLAYER_ID)
    if "email" in core and len(core) <= 3:
        return Heading(Role.EMAIL)
    if (core & _NUMBER or numbered) and core <= _NUMBER | _ANSWER | _MAYBE_ANSWER:
        return Heading(Role.ROW_NUMBER)
    if core & _EXTRA and core <= _EXTRA | _QUALIFIER | _ANSWER | _MAYBE_ANSWER | _PERSON | _NUMBER | {
        "round"
    }:
        return Heading(Role.EXTRA)
    return None


def _take_place(words: list[str]) -> int | None:
    """Remove the word that numbers an answer, and give its number."""
    if words and (words[-1] in _PLACES or words[-1].isdecimal()):
        index = len(words) - 1
    else:
        numbers = (
            i for i, word in enumerate(words) if word in ORDINALS or (word.isdecimal() and len(words) <= 3)
        )
        index = next(numbers, -1)
        if index < 0 or words[index + 1] in ("answers", "things", "words"):
            return None
    word = words.pop(index)
    return _PLACES.get(word) or int(word)
