"""What a column's title suggests that it holds. The cells under it have the last word.

A title has a role only if all of its words fit that role. So 'Your name' holds names, while 'Name a pet'
and 'Things with a handle' are questions.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from visualeyes_judge.sheets._parts import NUMBER_WORDS, ORDINALS, TOPICS, Topic

# OTHER_NAME is 'Discord name' or 'Team', but also 'Band name'. HEADING is a round's number, category, game or
# pictures. FIGURE is a time or a score, unless the cells turn out to be words.
Role = Enum("Role", "PLAYER OTHER_NAME SURNAME ID EMAIL ROW_NUMBER HEADING ANSWER FIGURE REMARK UNKNOWN")
WHO = (Role.PLAYER, Role.OTHER_NAME, Role.SURNAME, Role.ID, Role.EMAIL)  # The best for names first.


class Title(NamedTuple):
    """'Round 2: Fruit [3]' has the round 2, the stem 'fruit' and the place 3."""

    role: Role
    topic: Topic | None = None
    round: int | None = None
    stem: str = ""
    place: int | None = None
    prompt: bool = False  # It is worded as on a form: 'Name a pet', 'A fruit', 'Which colour?'
    several: bool = False  # It asks for more than one: 'Name three pets', 'Answers'.


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FILLER = _set(
    "and are enter here is my of or please s the type what whats you your dein du ihr jouw ton tu votre"
)
_NAME = _set("name names nickname username handle alias login gamertag nom nombre nome naam prenom vorname")
_PERSON = _set(
    "player players participant contestant person user who member respondent student author "
    "viewer chatter sender entrant writer spieler joueur jugador speler"
)
_TEAM = _set("team table group from by subject")
_NUMBER = _set("no nr num number index idx n row slot position order seq rank unnamed")
_ANSWER = _set("answer answers ans response responses guess guesses antwort antworten reponse respuesta")
_MAYBE_ANSWER = _set(
    "word words phrase phrases entry entries item items text texts message content contents reply submission "
    "submissions choice choices pick picks thing things value list written wrote q question three"
)
_FIGURE = _set(
    "timestamp time date datetime day started start end ended completion completed submitted submit created "
    "updated modified recorded duration score scores points pts total totals blocks penalty penalties ip "
    "progress finished correct count latitude longitude age phone"
)
_REMARK = _set("note notes comment comments remarks feedback outcome reason label status token consent")
_QUALIFIER = _set("at on in last any utc address seconds final running other quiz round")
# Each role, the words of which a title needs one, and the other words that it may have.
_ROLES = (
    (Role.SURNAME, _set("last family surname lastname"), _set("name")),
    (Role.ID, _set("id ids seat"), _PERSON | _TEAM | _NUMBER),
    (Role.OTHER_NAME, _TEAM, _NAME | _NUMBER | {"submitted"}),
    (Role.PLAYER, _NAME | _PERSON, _set("full first last given display screen real team")),
    (Role.ID, _PERSON, _NUMBER),
    (Role.EMAIL, _set("email correo courriel"), _PERSON | _set("address adresse work recipient")),
    (Role.ROW_NUMBER, _NUMBER, _ANSWER | _MAYBE_ANSWER),
    (Role.FIGURE, _FIGURE, _QUALIFIER | _ANSWER | _PERSON | _NUMBER | {"submission"}),
    (Role.REMARK, _REMARK, _QUALIFIER | _set("host judge questions")),
)
# What form services add: 'Points - A fruit', 'Response Type'.
_ADDED = re.compile(
    r"(?i)\[(?:score|feedback)\]$|^(?:points|feedback) - "
    r"|^(?:response ?type|distribution ?channel|user ?language|user ?agent|ending|tags)$"
)
_ASKS_WHO = re.compile(
    r"(?i)\b(?:(?:we|people|i) call you|who(?: is|['’]s) (?:this|playing|answering)|who are you"
    r"|(?:is|['’]?s) your name)\W*$"
)
_PROMPT = re.compile(r"(?:q )?(?:\d+ )?(?:name|list|write|give|pick|things|some\w+|what|which|an?) .")
_SEVERAL = re.compile(r"\b(?:three|3) [a-z]|\b(?:answers|guesses|responses|phrases|words|things|list)\b")
_ROUND = re.compile(rf"\b(?:round|rnd|rd|r) (\d{{1,4}}|{'|'.join(NUMBER_WORDS)})\b")
_PLACES = {word: place for words in (NUMBER_WORDS, ORDINALS, "abcdef") for place, word in enumerate(words, 1)}


def read_titles(row: Sequence[str]) -> list[Title]:
    """'Animal 1' beside 'Animal 2' holds answers, though neither would alone."""
    titles = list(map(read_title, row))
    places = defaultdict(set)
    for title in titles:
        places[title.stem].add(title.place)
    return [
        title._replace(role=Role.ANSWER) if title.place and {1, 2} <= places[title.stem] else title
        for title in titles
    ]


@lru_cache(maxsize=1024)
def read_title(text: str) -> Title:
    text = text[:300].strip()
    if _ADDED.search(text):
        return Title(Role.REMARK)
    if _ASKS_WHO.search(text):
        return Title(Role.PLAYER)
    words = _words(text)
    # Without a form's numbering and an aside: '2. Name (optional)'.
    core = set(_words(re.sub(r"^\W*(?:Q ?)?\d+\W|\(\D.*\)", " ", text))) - _FILLER
    if "#" in text and not re.search(r"\d", text):
        core.add("number")
    topics = {TOPICS[word] for word in core if word in TOPICS}
    if "id" in core and words[-1] == "id" and len(core) <= 3 and topics <= {Topic.GAME}:  # 'SessionId'
        return Title(Role.ID if core <= _PERSON | _TEAM | {"id"} else Role.ROW_NUMBER)
    if topics and core <= TOPICS.keys() | _NUMBER | {"name", "title", "text", "id"}:
        return Title(Role.HEADING, Topic.CATEGORY if Topic.CATEGORY in topics else min(topics, key=str))
    for role, needed, allowed in _ROLES:
        if core & needed and core <= needed | allowed:
            return Title(role)
    plain = " ".join(words)
    prompt, several = bool(_PROMPT.match(plain)) or text.endswith("?"), bool(_SEVERAL.search(plain))
    round_ = None
    if found := _ROUND.search(plain):
        round_, words = _PLACES.get(found[1]) or int(found[1]), _ROUND.sub("", plain).split()
    place = _take_place(words)
    stem = set(words) - _FILLER
    if stem and stem <= _PERSON | _TEAM | {"p"}:  # 'Player 1' stands over that player's answers.
        return Title(Role.UNKNOWN)
    if stem and round_ and stem <= _FIGURE:  # 'Round 1 score'
        return Title(Role.FIGURE)
    general = stem <= _ANSWER | _MAYBE_ANSWER | _PERSON | _NUMBER or (core and core <= _ANSWER)
    if general and ((core & _ANSWER and not prompt) or place or round_):
        return Title(Role.ANSWER, None, round_, "", place, several=several or (bool(round_) and not place))
    if words and words[-1] in _NAME and len(core) <= 3 and not several and "a" not in core:
        return Title(Role.OTHER_NAME, stem=" ".join(words), place=place)
    stem_text = "" if general and not prompt else " ".join(words)
    return Title(Role.ANSWER if round_ else Role.UNKNOWN, None, round_, stem_text, place, prompt, several)


def _words(text: str) -> list[str]:
    """'playerName_2nd' gives player, name and 2."""
    text = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)).casefold()
    text = re.sub(r"[\u0300-\u036f]|(?<=\d)(?:st|nd|rd|th)\b", "", text).replace("e-mail", "email")
    text = re.sub(r"\b(player|user|first|full)(name|id)\b", r"\1 \2", text)
    return re.findall(r"[0-9]{1,6}|[^\W\d_]+", text)


def _take_place(words: list[str]) -> int | None:
    """Remove the word that numbers an answer, as in 'Pet 2' or 'Your second answer', and give its number."""
    for index, word in reversed(list(enumerate(words))):
        following = words[index + 1 : index + 2]
        inside = word in ORDINALS or (word.isdecimal() and (len(words) <= 3 or following == ["answer"]))
        at_end = not following and (word in _PLACES or word.isdecimal())
        if at_end or (inside and following not in (["answers"], ["things"], ["words"])):
            del words[index]
            return _PLACES.get(word) or int(word)
    return None
