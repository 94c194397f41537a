"""Walk the host through a sheet's open questions, and then through the matches that the judge missed.

Each ruling is saved as it is given, and the sheet is scored again, since one answer can settle or raise other
questions. A plain yes or no holds for every round. A suggestion that is taken, and a match that the host
types as `a = b`, hold for the round's category only, as that is where they were weighed.
"""

import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

import click

from visualeyes_judge._display import counted, listed, quoted
from visualeyes_judge._errors import FileError, JudgeError
from visualeyes_judge.cli._terminal import advice, console, print_indented
from visualeyes_judge.cli.reports._sentences import grounds, open_questions, round_title, stakes
from visualeyes_judge.matching import Ruling, RulingKind, Rulings
from visualeyes_judge.scoring import Outcome, Question, QuestionKind, RoundResult
from visualeyes_judge.sheets import ScoredRound, SheetResult

_INTERRUPTED = 130
_LISTED = 60  # Unmatched answers in a round. A host will not read through more.
_WORDS = {"yes": "y", "no": "n", "take": "t", "all": "a", "skip": "s", "": "s", "quit": "q"}


def settle_questions(
    result: SheetResult,
    score_again: Callable[[], SheetResult],
    rulings: Rulings,
    path: Path,
    stdin_taken: bool,
) -> SheetResult:
    with _keyboard(stdin_taken) as keyboard:
        review = _Review(result, score_again, rulings, path, keyboard)
        try:
            if review.ask_questions():
                review.take_missed_matches()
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
        score_again: Callable[[], SheetResult],
        rulings: Rulings,
        path: Path,
        keyboard: TextIO,
    ) -> None:
        self.result, self.saved = result, 0
        self._score_again, self._rulings, self._path, self._keyboard = score_again, rulings, path, keyboard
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

    def take_missed_matches(self) -> None:
        for index in range(len(self.result.rounds)):
            listed_as: list[str] = []  # The numbers stay the same while the host works on a round.
            while unmatched := _unmatched(round_ := self.result.rounds[index]):
                if not listed_as:
                    listed_as = self._list(index + 1, unmatched)
                typed = self._read("A missed match as a = b or 1 = 2, Enter to go on, q quit: ")
                if typed.lower() in ("q", "quit"):
                    return
                if not typed:
                    break
                self._match(typed, round_, listed_as)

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
        for ruling in rulings:
            self._rulings.add(ruling, replace=True)
            self.saved += 1
        self._rulings.save(self._path)
        self.result = self._score_again()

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

    def _list(self, number: int, unmatched: list[tuple[str, str]]) -> list[str]:
        round_ = self.result.rounds[number - 1]
        self.say("")
        self.say(f"{round_title(number, round_)}: these matched nobody", style="bold")
        for place, (name, text) in enumerate(unmatched[:_LISTED], 1):
            self.say(f"{place}. {text} ({name})" if name else f"{place}. {text}", 2)
        if len(unmatched) > _LISTED:
            self.say(f"And {len(unmatched) - _LISTED:,} more, which you can give by their words.", 2)
        if shared := [answer.label for answer in round_.popular if answer.players > 1]:
            self.say(f"Shared: {', '.join(shared)}", 2, "dim")
        return [text for _, text in unmatched[:_LISTED]]

    def _match(self, typed: str, round_: ScoredRound, listed_as: list[str]) -> None:
        """Take 'a = b', where each side is an answer of this round or its number in the list."""
        known = {str(place): text for place, text in enumerate(listed_as, 1)}
        known |= {text.casefold(): text for text in (*round_.result.labels, *listed_as)}
        if isinstance(round_.result, RoundResult):
            known |= {
                a.text.casefold(): a.text for own in round_.result.answers.values() for a in own if a.label
            }
        sides = [side.strip().casefold() for side in typed.split(" = " if " = " in typed else "=")]
        if len(sides) != 2:
            self.say("Put one = between two answers, such as couch = sofa.")
        elif unknown := [side for side in sides if side not in known]:
            self.say(
                f"Nobody wrote {quoted(unknown[0])} in this round. Type it as it is listed, or its number."
            )
        elif known[sides[0]] == known[sides[1]]:
            self.say("That is one answer twice. Name two.")
        else:
            a, b = (known[side] for side in sides)
            try:
                self._rule([Ruling(RulingKind.MERGE, (a, b), round_.category)])
            except FileError:
                raise
            except JudgeError as error:
                self.say(str(error))
            else:
                self.say(f"{quoted(a)} and {quoted(b)} now match.", style="green")

    def _read(self, prompt: str) -> str:
        """The end of the input is taken as q."""
        self._terminal.print(prompt, end="", soft_wrap=True)
        typed = self._keyboard.readline()
        if not typed or not self._keyboard.isatty():
            self._terminal.print()
        return typed.strip() if typed else "q"


def _unmatched(round_: ScoredRound) -> list[tuple[str, str]]:
    """Each answer that matched nobody, after its writer's name. In a crowd, with no name."""
    result = round_.result
    if isinstance(result, RoundResult):
        return [
            (name, a.text) for name, own in result.answers.items() for a in own if a.outcome is Outcome.UNIQUE
        ]
    return [("", result.labels[group]) for group in result.groups[result.outcomes == Outcome.UNIQUE].tolist()]
