"""Compile the lists in `lexicon/lists/` into `lexicon/data/lists/`, so that the judge starts quickly.

Run it after changing any list, after a rebuild of the lexicon, or after changing how a key is made. It takes
a few seconds, and needs no sources. The smallest lists are read as text, and need nothing from it.
"""

import io
import json
from collections import Counter
from collections.abc import Sequence
from itertools import islice

import numpy as np

from corpora.builder.tables import Tables, string_table
from visualeyes_judge import lexicon
from visualeyes_judge._files import write_atomically
from visualeyes_judge.arrays import Hashes, Ints, Strings
from visualeyes_judge.lexicon import Listed, Trait, aliases, phrases
from visualeyes_judge.lexicon.aliases import COMPILED, NAMES, SHORT_FORMS, SYNONYMS
from visualeyes_judge.matching.grouping._grammar import Grammar
from visualeyes_judge.matching.grouping._short_forms import ShortForms
from visualeyes_judge.text import base_phrases, base_words, clean, without_article, without_spaces
from visualeyes_judge.usage.phrases._entries import NumbersByKey, codes_of, hashes, in_dictionaries
from visualeyes_judge.usage.phrases._idioms import SHORTEST_IDIOM, idiom_keys, parts_of, without_verb
from visualeyes_judge.usage.pictures import keys_of
from visualeyes_judge.usage.pictures._picture import built_in_pictures

Rows = list[list[str]]

_ORDINARY_WORD = 3.0  # Zipf frequency from which a name's short form is likelier the word that it spells
_EVERYDAY = 3.6  # Zipf frequency; a rarer short form is initials, which say less than the words


def _of_kind(kind: str) -> list[tuple[str, ...]]:
    return [line.sure + line.loose for line in aliases.lines() if line.kind == kind]


def _in_base_form(rows: Sequence[Sequence[str]]) -> Rows:
    bases = iter(base_phrases(clean([entry for row in rows for entry in row])))
    return [list(dict.fromkeys(filter(None, islice(bases, len(row))))) for row in rows]


def _ordinary_words(forms: Sequence[str]) -> set[str]:
    """Those that are also everyday words, as "Pats" is once it has lost its capital and its s."""
    rows = lexicon.lookup(without_spaces(forms))
    common = (lexicon.zipf(rows) >= _ORDINARY_WORD) & ~lexicon.has(rows, Trait.MOSTLY_NAME)
    thing = (lexicon.subjects(rows) > 0) & ~lexicon.has(rows, Trait.NAME)
    return {forms[place] for place in (common & (thing | lexicon.has(rows, Trait.VERB))).nonzero()[0]}


def _usual_first(row: list[str]) -> list[str]:
    """An everyday word stands for its line, since the dictionaries know "gym" better than "gymnasium"."""
    zipf = lexicon.zipf(lexicon.lookup(without_spaces(row)))
    usual = row[int(zipf.argmax())] if zipf.max() >= _EVERYDAY else row[0]
    return sorted(row, key=lambda form: form != usual)


def _short_forms(sure_names: Rows) -> Rows:
    """A form that stands on two lines has two meanings, and is left out."""
    ordinary = _ordinary_words([form for row in sure_names for form in row])
    rows = [[form for form in row if form not in ordinary] for row in sure_names]
    sure = [line.sure for line in aliases.lines() if line.kind == SHORT_FORMS]
    rows += map(_usual_first, _in_base_form(sure))
    rows = [row for row in rows if len(row) > 1]
    meanings = Counter(letters for row in rows for letters in {*without_spaces(row)})
    rows = [[form for form in row if meanings[form.replace(" ", "")] == 1] for row in rows]
    return [row for row in rows if len(row) > 1]


def _keys(rows: Sequence[Sequence[str]], short_forms: ShortForms) -> Rows:
    """Each row's keys and wording keys, so that it is found in either game."""
    bases = _in_base_form(rows)
    grammar = Grammar([phrase for row in bases for phrase in row], short_forms)
    return [list(dict.fromkeys(without_spaces([*row, *map(grammar.key, row)]))) for row in bases if row]


def _numbered(rows: Rows) -> aliases.Lines:
    found: aliases.Lines = {}
    for line, row in enumerate(rows):
        for letters in row:
            found.setdefault(letters, []).append(line)
    return found


def _aliases() -> dict[str, object]:
    names = aliases.well_known_names()
    sure = _in_base_form([name.sure for name in names])
    rows, letters = _short_forms(sure), sorted({*without_spaces([form for row in sure for form in row])})
    short_forms = ShortForms(rows, letters)
    return {
        "spelled-out": rows,
        "sure-names": letters,
        "usual-names": sorted(
            {key for row in _keys([name.sure[:1] for name in names], short_forms) for key in row}
        ),
        NAMES: _numbered(_keys([name.sure + name.loose for name in names], short_forms)),
        **{kind: _numbered(_keys(_of_kind(kind), short_forms)) for kind in (SHORT_FORMS, SYNONYMS)},
    }


def _sorted_hashes(spellings: Sequence[str]) -> Hashes:
    return np.sort(hashes(without_article(clean(spellings))))


def _by_key(name: str, keys: Hashes, entries: Ints) -> Tables:
    stored = NumbersByKey.of(keys, entries)
    return {f"{name}.keys": stored.keys, f"{name}.entries": stored.values.astype(np.int32)}


def _phrases() -> Tables:
    """What `usage/phrases/_entries.py` lays over the dictionaries, and what the typo search spares."""
    lists, known = phrases.phrase_lists(), aliases.well_known_names()
    with_verbs = lists.pop("verbs")
    listed = with_verbs + [phrase for each in lists.values() for phrase in each]
    # A loose name of one word, such as "Abe", is no well-known phrase.
    names = [name for line in known for name in line.sure]
    names += [name for line in known for name in line.loose if " " in name]
    likely = phrases.list_items("likely-compounds")
    spellings = listed + names + likely
    cleaned = without_article(clean(spellings))
    bases = base_words(cleaned)
    written, base = hashes(cleaned), hashes(bases)
    entries = in_dictionaries(written, base)
    _, new = np.unique(base[entries < 0], return_inverse=True)
    entries[entries < 0] = len(phrases.all_entry_sources()) + new
    bits = np.array([Listed.PHRASE_LIST, Listed.NAME_LIST, Listed.LIKELY_LIST], np.uint16)

    # Names and titles do not change their verbs and pronouns, so only the phrase lists have idiom keys.
    idioms = [
        (place, phrase)
        for place, phrase in enumerate(cleaned[: len(listed)])
        if place < len(with_verbs) or phrase.count(" ") + 1 >= SHORTEST_IDIOM
    ]
    parts = [(place, part) for place, phrase in idioms for part in parts_of(phrase)]
    idioms += [(place, rest) for place, phrase in idioms[: len(with_verbs)] if (rest := without_verb(phrase))]
    idioms += parts  # last, since the first with a key keeps it
    places, forms = zip(*idioms, strict=True)
    return {
        **string_table("phrases.spellings", spellings),
        **string_table("phrases.cleaned", cleaned),
        **string_table("phrases.bases", bases),
        "phrases.entries": entries.astype(np.int32),
        "phrases.codes": codes_of(bases),
        "phrases.in_list": bits.repeat([len(listed), len(names), len(likely)]),
        **_by_key("letters", np.concatenate((written, base)), np.tile(entries, 2)),
        **_by_key("idioms", Strings.of(idiom_keys(forms)).hashes(), entries[list(places)]),
        "listed_phrases": _sorted_hashes(listed),
        "names": _sorted_hashes([name for line in known for name in (*line.sure, *line.loose)]),
    }


def _things() -> Tables:
    """For each line of picture-words.txt, the keys of its names, its words and its names' first words."""
    readings = {picture.name: picture.readings for picture in built_in_pictures()}
    rows = []
    for first, *words in lexicon.list_rows("picture-words"):
        names = first.split("/")
        modifiers = [name.split()[0] for name in names if " " in name]
        rows.append((names, [*readings.get(first, ()), *words], modifiers))
    written = sorted({word for row in rows for part in row for word in part})
    key = dict(zip(written, keys_of(clean(written)), strict=True))
    return string_table(
        "things", ["\t".join("/".join(map(key.__getitem__, part)) for part in row) for row in rows]
    )


def compile_lists() -> dict[str, bytes]:
    """Each file's bytes, by its name."""
    files = {
        f"aliases.{name}.json": json.dumps(part, separators=(",", ":")).encode()
        for name, part in _aliases().items()
    }
    for name, table in (_phrases() | _things()).items():
        np.save(file := io.BytesIO(), table)
        files[f"{name}.npy"] = file.getvalue()
    return files


if __name__ == "__main__":
    for name, content in compile_lists().items():
        write_atomically(COMPILED / name, content)
