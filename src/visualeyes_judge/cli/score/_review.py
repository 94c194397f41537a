"""Walk the host through a sheet's open questions, saving each ruling as it is given."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

import click
from rich.console import Console

from visualeyes_judge._display import counted, listed
from visualeyes_judge._errors import FileError
from visualeyes_judge.cli._terminal import console, print_indented
from visualeyes_judge.cli.reports import _wording
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import Question, QuestionKind
from visualeyes_judge.sheets import SheetResult

_INTERRUPTED = 130
_REPLIES = {"y": "y", "yes": "y", "n": "n", "no": "n", "s": "s", "skip": "s", "": "s", "q": "q", "quit": "q"}
_REPLIES_HERE = {"yc": "yc", "nc": "nc"}


def settle_questions(
    result: SheetResult,
    score_again: Callable[[], SheetResult],
    rulings: Rulings,
    path: Path,
    stdin_taken: bool,
) -> SheetResult:
    """Scores again after each ruling, since one answer can settle or raise other questions."""
    terminal = console(stderr=True)  # Standard output stays clean for --json.
    passed: set[tuple[int, str]] = set()
    saved = 0
    try:
        with _keyboard(stdin_taken) as keyboard:
            while waiting := [(n, q) for n, q in _wording.open_questions(result) if (n, q.id) not in passed]:
                number, question = waiting[0]
                _show(terminal, result, number, question, len(waiting))
                category = result.rounds[number - 1].category
                # Whether a phrase fits these pictures says nothing about another roll.
                only_here = question.kind is QuestionKind.PICTURES
                reply = _ask(terminal, keyboard, bool(category) and not only_here)
                if reply == "q":
                    break
                passed.add((number, question.id))
                if reply != "s":
                    scope = category if only_here or reply in _REPLIES_HERE else None
                    rulings.add(question.answer(reply[0] == "y", category=scope), replace=True)
                    rulings.save(path)
                    saved += 1
                    result = score_again()
            else:
                if not passed:
                    terminal.print("There are no open questions.")
    except KeyboardInterrupt:
        terminal.print()
        raise click.exceptions.Exit(_INTERRUPTED) from None
    finally:
        if saved:
            note = f"Saved {counted(saved, 'ruling')} to {path}. Next time, pass --rulings {path}."
            terminal.print()
            print_indented(terminal, note, 0)
    terminal.print()
    return result


def _keyboard(stdin_taken: bool) -> AbstractContextManager[TextIO]:
    if not stdin_taken and sys.stdin:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        return nullcontext(sys.stdin)
    try:
        return Path("CON" if os.name == "nt" else "/dev/tty").open(errors="replace")
    except OSError as error:
        raise FileError(
            "--review needs a keyboard, and the sheet came in on standard input. Give the sheet as a file."
        ) from error


def _show(terminal: Console, result: SheetResult, number: int, question: Question, left: int) -> None:
    terminal.print()
    print_indented(
        terminal, f"{_wording.round_title(number, result.rounds[number - 1])} ({left} left)", 0, "dim"
    )
    print_indented(terminal, question.prompt, 0, "bold")
    if question.kind is not QuestionKind.SAME:  # There the evidence says who wrote what.
        print_indented(terminal, f"{listed(question.players)} wrote it.")
    for sentence in _wording.grounds(question):
        print_indented(terminal, sentence)
    otherwise = "no" if question.kind is QuestionKind.SAME else "yes"
    print_indented(
        terminal, f"{_wording.stakes(question, result.game)} If {otherwise}: no change.", style="yellow"
    )


def _ask(terminal: Console, keyboard: TextIO, has_category: bool) -> str:
    replies = _REPLIES | _REPLIES_HERE if has_category else _REPLIES
    prompt = "y yes, n no, " + ("yc/nc for this category only, " if has_category else "") + "s skip, q quit: "
    while True:
        terminal.print(prompt, end="", soft_wrap=True)
        typed = keyboard.readline()
        if not typed or not keyboard.isatty():
            terminal.print()
        reply = replies.get(typed.strip().lower()) if typed else "q"
        if reply:
            return reply
