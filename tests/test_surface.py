"""The public surface is a promise: a release may add to stored/surface.txt, and never take from it.

Run this file to record what was added.
"""

import dataclasses
import enum
import inspect
import re
import subprocess
import sys
from pathlib import Path

import click

import visualeyes_judge
from visualeyes_judge import documents, engine, sheets, web
from visualeyes_judge.cli import main

ROOT = Path(__file__).parents[1]
STORED = ROOT / "tests/stored/surface.txt"
CONSTRUCTED = (
    "Judge",
    "Ruling",
    "Rulings",
    "Picture",
    "Lobby",
    "Standings",
    "Table",
    "Bots",
    "Settings",
    "Side",
)


def parameters(name, function):
    """One line for each, so that a new keyword adds a line and changes none."""
    listed = [p for p in inspect.signature(function).parameters.values() if p.name not in ("self", "cls")]
    for place, parameter in enumerate(listed):
        position = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
        plain = isinstance(parameter.default, bool | int | float | str | tuple | None)
        default = (
            "" if parameter.default is parameter.empty else f"={parameter.default!r}" if plain else "=..."
        )
        yield f"{name}({position}: {parameter.name}{default})"


def members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in kind)
    elif issubclass(kind, Exception):
        yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[1:-3])
    else:
        if kind.__name__ in CONSTRUCTED:
            yield from parameters(name, kind)
        for place, field in enumerate(getattr(kind, "__match_args__", ())):
            yield f"{name}[{place}] is {field}"
        fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
        for member in {*dir(kind), *fields, *inspect.get_annotations(kind)}:
            if not member.startswith("_"):
                yield f"{name}.{member}"
                if inspect.isfunction(value := getattr(kind, member, None)) or inspect.ismethod(value):
                    yield from parameters(f"{name}.{member}", value)


def surface():
    for module in (visualeyes_judge, documents, engine, sheets, web):
        for short in module.__all__:
            name, value = f"{module.__name__}.{short}".partition(".")[2], getattr(module, short)
            yield name
            if inspect.isclass(value):
                yield from members(name, value)
            elif inspect.isfunction(value):
                yield from parameters(name, value)
    for command in main.list_commands(click.Context(main)):
        for option in main.get_command(click.Context(main), command).params:
            yield from (f"$ {command} {flag}" for flag in option.opts)


def test_nothing_that_was_promised_has_changed():
    assert sorted({*STORED.read_text("utf-8").splitlines()} - {*surface()}) == []


def test_everything_public_is_recorded():
    assert sorted({*surface()} - {*STORED.read_text("utf-8").splitlines()}) == []


def test_the_api_page_has_every_name_and_field():
    documented = {*re.findall(r"\w+", (ROOT / "docs/api.md").read_text("utf-8"))}
    lines = [line for line in surface() if re.fullmatch(r"(?!documents|engine|sheets|web)\w+(\.\w+)?", line)]
    assert {line.rpartition(".")[2] for line in lines} - documented == set()


def test_importing_the_library_loads_nothing_that_it_does_not_need():
    script = (
        "import sys, visualeyes_judge as v; v.score_round({'A': ['girafe']}, game='visualeyes').questions;"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    heavy = "click rich msgspec jinja2 openpyxl prompt_toolkit regex pandas polars pyarrow spacy nltk"
    assert {*heavy.split(), "numpy"} & {*loaded.split()} == {"numpy"}


if __name__ == "__main__":
    promised = STORED.read_text("utf-8").splitlines() if STORED.exists() else []
    STORED.write_text("\n".join(sorted({*promised, *surface()})) + "\n", "utf-8")
