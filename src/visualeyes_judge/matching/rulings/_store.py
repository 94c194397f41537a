"""The table's rulings, and the file that keeps them."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, Self

from visualeyes_judge._display import Result, html_table, listed, quoted
from visualeyes_judge._errors import FileError, InputError, RulingConflictError
from visualeyes_judge._files import StrPath, header, parse_document, read_text, write_atomically
from visualeyes_judge.matching.rulings._clusters import Clusters
from visualeyes_judge.matching.rulings._ruling import (
    Ruling,
    RulingKind,
    Subjects,
    category_key,
    contradiction,
    loose_category_key,
    overridden,
)

_VERSION = 1


class Rulings(Result):
    """What a table has decided. Rulings override the judge, and hold for other forms of an answer.

    A ruling for one category is an exception to those for every round. Within one scope, rulings
    that contradict each other raise `RulingConflictError`.
    """

    def __init__(self, rulings: Iterable[Ruling] = ()) -> None:
        if isinstance(rulings, str) or not isinstance(rulings, Iterable):
            raise InputError("Rulings takes a list of Ruling. To open a file, call Rulings.load(path).")
        self._scopes: dict[Ruling, str] = {}  # each ruling's category key, in the order of adding
        self._by_scope: dict[str, dict[Ruling, None]] = {}
        self._clusters: dict[str, Clusters] = {}  # made for a scope when it is first changed
        for ruling in map(_checked, rulings):
            self._file(ruling, category_key(ruling.category))
        for scope in self._by_scope:
            _refuse_contradiction(self._in_scope(scope))

    def merge(self, a: str, b: str, *, category: str | None = None) -> Ruling:
        """Rule that two answers are the same."""
        return self.add(Ruling(RulingKind.MERGE, (a, b), category))

    def split(self, a: str, b: str, *, category: str | None = None) -> Ruling:
        """Rule that two answers differ. One leaves the group, and the rest of it stays together."""
        return self.add(Ruling(RulingKind.SPLIT, (a, b), category))

    def accept(self, answer: str, *, category: str | None = None) -> Ruling:
        """Rule that a VisualEyes phrase stands, so that it is not doubted again."""
        return self.add(Ruling(RulingKind.ACCEPT, (answer,), category))

    def reject(self, answer: str, *, category: str | None = None) -> Ruling:
        """Rule that an answer is void for everyone who wrote it. In Eye to Eye it then matches nobody."""
        return self.add(Ruling(RulingKind.REJECT, (answer,), category))

    def add(self, ruling: Ruling, *, replace: bool = False) -> Ruling:
        """Record a ruling. With `replace`, withdraw whatever it contradicts rather than raise."""
        scope = category_key(_checked(ruling).category)
        clusters = self._clusters_of(scope)
        if rivals := clusters.rivals(ruling):
            if not replace:
                _refuse_contradiction([*rivals, ruling])
            self._drop({*rivals} - {*overridden(rivals, [ruling])}, scope)
        clusters.add(ruling)
        self._file(ruling, scope)
        return ruling

    def withdraw(self, ruling: Ruling) -> None:
        """Take back a ruling, in whatever form of its answers it was given."""
        scope = category_key(_checked(ruling).category)
        earlier = self._clusters_of(scope).around(ruling)
        subjects = Subjects([*earlier, ruling]).of
        named = {subjects[text] for text in ruling.answers}
        found = {r for r in earlier if r.kind == ruling.kind and {subjects[t] for t in r.answers} == named}
        if not found:
            raise InputError(f"There is no ruling to {ruling}. Withdraw one of those in list(rulings).")
        self._drop(found, scope)

    def in_force(self, category: str | None = None) -> list[Ruling]:
        """Those that hold in a round of this category, the strongest last."""
        return in_force(self, category)

    def save(self, path: StrPath) -> None:
        """Write the rulings as JSON, one to a line, replacing the file in one step."""
        lines = [json.dumps(entry, ensure_ascii=False) for entry in self.to_dict()["rulings"]]
        opening = json.dumps(header("rulings", _VERSION))[:-1]
        write_atomically(path, f'{opening}, "rulings": [' + ",".join(f"\n  {x}" for x in lines) + "\n]}\n")

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Open a file that `save` wrote, or that a person has edited since."""
        return cls._parse(read_text(path), str(path))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Read what `to_json` gave."""
        return cls._parse(text, "The rulings")

    @classmethod
    def _parse(cls, text: str | bytes, place: str) -> Self:
        document = parse_document(text, "rulings", _VERSION, place)
        entries = document.get("rulings")
        if not isinstance(entries, list) or len(document) != 3:
            raise FileError(f'{place}: keep to "format", "version" and a list of "rulings".')
        try:
            return cls(_read(entry, f"{place}, ruling {n}") for n, entry in enumerate(entries, 1))
        except RulingConflictError as error:
            raise RulingConflictError(f"{place}: {error}") from None

    def to_dict(self) -> dict[str, Any]:
        entries = [
            {r.kind.value: [*r.answers] if len(r.answers) > 1 else r.answers[0]}
            | ({} if r.category is None else {"category": r.category})
            for r in self
        ]
        return header("rulings", _VERSION) | {"rulings": entries}

    def _in_scope(self, scope: str) -> list[Ruling]:
        return list(self._by_scope.get(scope, ()))

    def _clusters_of(self, scope: str) -> Clusters:
        if scope not in self._clusters:
            self._clusters[scope] = Clusters(self._in_scope(scope))
        return self._clusters[scope]

    def _file(self, ruling: Ruling, scope: str) -> None:
        self._scopes[ruling] = scope
        self._by_scope.setdefault(scope, {})[ruling] = None

    def _drop(self, rulings: Iterable[Ruling], scope: str) -> None:
        for ruling in rulings:
            del self._scopes[ruling], self._by_scope[scope][ruling]
            self._clusters[scope].remove(ruling)

    def __copy__(self) -> Self:
        twin = type(self)()
        twin._scopes = dict(self._scopes)
        twin._by_scope = {scope: dict(rulings) for scope, rulings in self._by_scope.items()}
        return twin

    def __iter__(self) -> Iterator[Ruling]:
        return iter(list(self._scopes))  # A caller may add or withdraw as they go.

    def __len__(self) -> int:
        return len(self._scopes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulings) and self._scopes == other._scopes

    def __repr__(self) -> str:
        return f"Rulings({list(self)!r})"

    def __str__(self) -> str:
        return "\n".join(map(str, self)) or "no rulings"

    def _repr_html_(self) -> str:
        rows = ((r.kind, " / ".join(r.answers), r.category or "every round") for r in self)
        return html_table(("Ruling", "Answers", "Category"), rows)


def in_force(rulings: Rulings | None, category: str | None) -> list[Ruling]:
    """The rulings that apply to a round, the strongest last."""
    if rulings is not None and not isinstance(rulings, Rulings):
        raise InputError(
            f"rulings is of type {type(rulings).__name__}. Pass Rulings([...]), or Rulings.load(path)."
        )
    if not rulings:
        if not isinstance(category, str):
            category_key(category)
        return []
    scope, found = category_key(category), rulings._in_scope("")
    if not category or not scope:
        return found
    # Those for "1. A film" also hold in "2. A film", unless that has its own.
    for other, held in rulings._by_scope.items():
        named = next((ruling.category for ruling in held), None)
        if other not in ("", scope) and named and loose_category_key(named) == loose_category_key(category):
            found = overridden(found, list(held))
    return overridden(found, rulings._in_scope(scope))


def _checked(ruling: Ruling) -> Ruling:
    if not isinstance(ruling, Ruling):
        raise InputError(
            f"{quoted(repr(ruling))} is no Ruling. Pass one such as question.answer(True) gives."
        )
    return ruling


def _refuse_contradiction(rulings: list[Ruling]) -> None:
    if clash := contradiction(rulings):
        names = listed([f"[{ruling}]" for ruling in sorted(clash, key=rulings.index)], len(clash))
        raise RulingConflictError(f"The rulings {names} contradict each other. Withdraw one of them.")


def _read(entry: object, place: str) -> Ruling:
    if not isinstance(entry, dict) or len(kinds := entry.keys() - {"category"}) != 1:
        raise FileError(
            f'{place}: write it as {{"merge": ["couch", "sofa"]}} or {{"reject": "big box"}}, '
            'with a "category" if it is for one.'
        )
    [kind] = kinds
    answers = entry[kind] if isinstance(entry[kind], list) else [entry[kind]]
    try:
        return Ruling(kind, tuple(answers), entry.get("category"))
    except InputError as error:
        raise FileError(f"{place}: {error}") from None
