"""Two kinds of category change how an answer is read."""

import re

from visualeyes_judge.text import MAX_ANSWER_LENGTH

_SPEECH = re.compile(
    r"\b(?:says?|said|sayings?|shouts?|(?:catch)?phrases?|slogans?|mottos?|quotes?|greetings?|repl(?:y|ies)"
    r"|responses?|expressions?|abbreviations?|acronyms?|slang|text(?:ing| ?speak))\b"
)
_NAMES = re.compile(r"\b(?:nick)?names?\b(?! (?:an?|the|one|two|three|some\w*|any\w*|your|\d+)\b)")


def _asks(pattern: re.Pattern[str], category: str | None) -> bool:
    return bool(category and pattern.search(category[:MAX_ANSWER_LENGTH].lower()))


def asks_for_speech(category: str | None) -> bool:
    """In "Something a teenager says", "I don't know" is an answer, and so is all of "Mum, I'm bored"."""
    return _asks(_SPEECH, category)


def asks_for_names(category: str | None) -> bool:
    """In "A girl's name", Kay and Kayla are two answers. "Name a singer" asks for a person."""
    return _asks(_NAMES, category)
