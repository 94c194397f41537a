"""Find names that are styled with symbols or digits for letters: "Se7en", "M3GAN", "deadmau5"."""

import re
from collections.abc import Iterator

from visualeyes_judge.matching.form.doubts._leading_keys import LeadingKeys
from visualeyes_judge.matching.form.doubts._near import Near, Way
from visualeyes_judge.text import keys

_STYLED_NAME = Way("one has a symbol in place of a letter", 0.85)
_SYMBOLS = "0134578@!$"
_READINGS = [str.maketrans(_SYMBOLS, letters) for letters in ("oieastbais", "oleasvbals")]
_READINGS.append(str.maketrans("5", "f"))  # 5ive
# A symbol in a word: "se7en", "5ive", "deadmau5". Two letters make it a word, and not "4x4" or "B52".
_STYLED = re.compile(r"[a-z][0134578@!$][a-z]|(?<![0-9])[0134578@$][a-z]{3}|[a-z]{3}[035$](?![0-9])", re.I)


def symbols_for_letters(leading: LeadingKeys) -> Iterator[Near]:
    answers, numbers = leading.answers, leading.numbers
    lines = "\n".join(answers.texts)
    if not any(symbol in lines for symbol in _SYMBOLS):
        return
    styled = [place for place, text in enumerate(answers.texts) if _STYLED.search(text)]
    if not styled:
        return
    for reading in _READINGS:
        plain = keys([answers.texts[place].rstrip("! ").translate(reading) for place in styled])
        for own, key in zip(answers.key_of[styled].tolist(), plain, strict=True):
            if key in numbers:
                yield Near(own, numbers[key], *_STYLED_NAME)
