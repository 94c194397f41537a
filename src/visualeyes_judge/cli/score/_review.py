"""Walk the host through a sheet's open questions, and then through each round's groups.

Each ruling is saved as it is given, and the sheet is scored again, since one answer can settle or raise other
questions. A plain yes or no holds for every round. A suggestion that is taken, and an edit of the groups,
hold for the round's category only, as that is where they were weighed. The host can widen an edit.
"""

import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TextIO

import click

from visualeyes_judge._display import counted, listed
from visualeyes_judge._errors import FileError, InputError
from visualeyes_judge.cli._terminal import advice, console, print_indented
from visualeyes_judge.cli.score._groups import Listing
from visualeyes_judge.matching import Ruling, RulingKind, Rulings
from visualeyes_judge.scoring import Question, QuestionKind
from visualeyes_judge.sheets import SheetResult
from visualeyes_judge.sheets.reports.sentences import grounds, open_questions, round_title, stakes

_INTERRUPTED = 130
_WORDS = {"yes": "y", "no": "n", "take": "t", "all": "a", "skip": "s", "": "s", "quit": "q"}


def settle_questions(
    result: SheetResult,
    score_again: Callable[..., SheetResult],
    rulings: Rulings,
    path: Path,
    stdin_taken: bool,
) -> SheetResult:
    with _keyboard(stdin_taken) as keyboard:
        review = _Review(result, score_again, rulings, path, keyboard)
        try:
            if review.ask_questions():
                review.take_edits()
        except KeyboardInterrupt:
            review.say("")
            raise click.exceptions.Exit(_INTERRUPTED) from None
        finally:
            if review.saved:
                review.say("")
                review.say(
                    f"Saved {counted(review.saved, 'ruling')} to {path}. Next time, pass --rulings {path}."
                )
    review.say("")
    return review.result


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


class _Review:
    def __init__(
        self,
        result: SheetResult,
        score_again: Callable[..., SheetResult],
        rulings: Rulings,
        path: Path,
        keyboard: TextIO,
    ) -> None:
        self.result, self.saved = result, 0
        self._score_again, self._rulings, self._path, self._keyboard = score_again, rulings, path, keyboard
        self._brought = {*rulings}
        self._terminal = console(stderr=True)  # Standard output stays clean for --json.

    def say(self, text: str, indent: int = 0, style: str = "") -> None:
        print_indented(self._terminal, text, indent, style)

    def ask_questions(self) -> bool:
        """False if the host quit."""
        passed: set[tuple[int, str]] = set()
        while waiting := [(n, q) for n, q in open_questions(self.result) if (n, q.id) not in passed]:
            number, question = waiting[0]
            passed.add((number, question.id))
            self._show(number, question, len(waiting))
            category = self.result.rounds[number - 1].category
            # Whether a phrase fits these pictures says nothing about another roll.
            only_here = question.kind is QuestionKind.PICTURES
            reply = self._choice(offer_category=bool(category) and not only_here)
            if reply == "q":
                return False
            if reply in ("t", "a"):
                self._rule(self._suggested(waiting if reply == "a" else waiting[:1]))
            elif reply != "s":
                scope = category if only_here or reply.endswith("c") else None
                self._rule([question.answer(reply[0] == "y", category=scope)])
            if reply == "a":
                break
        if not passed:
            self.say("There are no open questions.")
        return True

    def take_edits(self) -> None:
        for number in range(1, len(self.result.rounds) + 1):
            listing = Listing(self.result, number, self.say)
            earlier: list[Rulings] = []  # As they were before each edit of this round.
            listing.show()
            while typed := self._read("An edit, ? for help, Enter to go on, q quit: "):
                if typed.lower() in ("q", "quit"):
                    return
                try:
                    self._edit(typed, listing, earlier)
                except InputError as error:
                    self.say(str(error))

    def _edit(self, typed: str, listing: Listing, earlier: list[Rulings]) -> None:
        word = typed.lower()
        if word in ("u", "undo", "w", "widen") and not earlier:
            raise InputError("There is no edit of this round yet.")
        if word in ("u", "undo"):
            self._replace_rulings(earlier.pop())
            self.say("Undone.", style="green")
        else:
            edited = self._widened(earlier[-1]) if word in ("w", "widen") else listing.obey(typed)
            if edited is None:
                return
            earlier.append(copy(self._rulings))
            self._replace_rulings(edited)
        listing.update(self.result)

    def _widened(self, before: Rulings) -> Rulings:
        """With the rulings that the last edit made holding for every category."""
        old = set(before)
        made = [ruling for ruling in self._rulings if ruling.category and ruling not in old]
        rulings = Rulings(ruling for ruling in self._rulings if ruling not in made)
        for ruling in made:
            rulings.add(replace(ruling, category=None), replace=True)
        self.say("The last edit holds for every category.", style="green")
        return rulings

    def _suggested(self, waiting: list[tuple[int, Question]]) -> Iterable[Ruling]:
        """An answer joins at most one other at a time, so that matches do not chain."""
        joined: set[tuple[int, str]] = set()
        for number, question in waiting:
            ruling = question.answer(question.suggestion, category=self.result.rounds[number - 1].category)
            answers = {(number, text) for text in question.texts}
            if ruling.kind is not RulingKind.MERGE or joined.isdisjoint(answers):
                joined |= answers if ruling.kind is RulingKind.MERGE else set()
                yield ruling

    def _rule(self, rulings: Iterable[Ruling]) -> None:
        more = copy(self._rulings)
        for ruling in rulings:
            more.add(ruling, replace=True)
        self._replace_rulings(more)

    def _replace_rulings(self, rulings: Rulings) -> None:
        rulings.save(self._path)
        self._rulings, self.saved = rulings, len({*rulings} - self._brought)
        self.result = self._score_again(rulings=rulings)

    def _show(self, number: int, question: Question, left: int) -> None:
        self.say("")
        self.say(f"{round_title(number, self.result.rounds[number - 1])} ({left} left)", style="dim")
        self.say(question.prompt, style="bold")
        if question.kind is not QuestionKind.SAME:  # There the evidence says who wrote what.
            self.say(f"{listed(question.players)} wrote it.", 2)
        for sentence in grounds(question):
            self.say(sentence, 2)
        otherwise = "no" if question.kind is QuestionKind.SAME else "yes"
        self.say(f"{stakes(question, self.result.game)} If {otherwise}: no change.", 2, "yellow")
        self.say(advice(question.suggestion, question.likelihood), 2, "bold")

    def _choice(self, offer_category: bool) -> str:
        replies = {*_WORDS.values(), *(("yc", "nc") if offer_category else ())}
        self.say(
            "y yes, n no" + ", yc/nc for this category only" * offer_category + ", Enter skip, q quit,",
            style="dim",
        )
        while True:
            typed = self._read("t take the suggestion, a take all that remain: ").lower()
            if (reply := _WORDS.get(typed, typed)) in replies:
                return reply
            self.say(f"Type one of {', '.join(sorted(replies))}.")

    def _read(self, prompt: str) -> str:
        """The end of the input is taken as q."""
        self._terminal.print(prompt, end="", soft_wrap=True)
        typed = self._keyboard.readline()
        if not typed or not self._keyboard.isatty():
            self._terminal.print()
        return typed.strip() if typed else "q"
