"""Print a game in a terminal: the engine's sentences, with dice, sheets and pyramids drawn."""

import sys
from collections.abc import Collection, Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from visualeyes_judge import engine
from visualeyes_judge._display import listed, printable, quoted
from visualeyes_judge.cli._terminal import console, pyramid
from visualeyes_judge.scoring import Outcome, rules_of
from visualeyes_judge.usage import Picture

_STYLES: dict[type, str] = {
    engine.CategoryPicked: "bold cyan",
    engine.ClaimWon: "green",
    engine.ClaimLost: "red",
    engine.Vetoed: "red",
    engine.VoteOpened: "yellow",
    engine.VoteClosed: "bold yellow",
    engine.GameEnded: "bold",
    engine.Passed: "dim",
    engine.Finished: "dim",
    engine.Voted: "dim",
}
_PYRAMID_WIDTH = 13  # Nine columns of blocks, and two of margin on each side.


class Commentary:
    """Prints events, from the start of a round. With `hints`, it adds the phrases that everyone missed."""

    def __init__(self, table: engine.Table, *, hints: bool, dice: bool = True) -> None:
        self.table = table
        self.hints = hints
        self.dice = dice
        self.out = console()
        self._rules = rules_of(table.game)
        self._pictures: Sequence[Picture] = ()
        self._answers: Sequence[engine.ShownAnswer] = ()
        self._passed: set[str] = set()

    def tell(self, events: Iterable[engine.Event]) -> None:
        for event in events:
            for line in self._lines(event):
                self.out.print(line)

    def _lines(self, event: engine.Event) -> list[Text]:
        told = self.table.describe(event)
        sentence = [Text(told, _STYLES.get(type(event), ""))] if told else []
        match event:
            case engine.RoundStarted():
                self._answers, self._passed = (), set()
                return [Text(), Text(told, "bold reverse")]
            case engine.DiceRolled(pace, pictures):
                self._pictures = pictures
                grid = dice_grid(pictures, self.out.width) if self.dice else []
                return [Text(f"{pace.title()} Play!", "bold cyan"), *grid]
            case engine.Passed(player):
                # Every won claim clears the passes, and hearing each one again would bury the claims.
                again = player in self._passed
                self._passed.add(player)
                return [] if again else sentence
            case engine.Claimed(_, player, text, dice):
                self._passed.discard(player)
                claim = f"{self._names()[player]} claims {quoted(text)}."
                return [Text.assemble((claim, "cyan"), (f"  {self._faces(dice)}", "dim"))]
            case engine.AnswersRevealed(answers):
                self._answers = answers
                # Sheets that can be challenged are shown one at a time, as each is read.
                return [
                    Text("Pencils down.", "bold"),
                    *self._sheets(() if self._rules.usage_votes else self._as_in_view(answers)),
                ]
            case engine.AnswersRejudged(answers):
                before = {(old.player, old.text): old.score for old in self._answers}
                self._answers = answers
                return self._sheets([new for new in answers if before[new.player, new.text] != new.score])
            case engine.ReadingStarted(_, reader):
                return self._sheets([answer for answer in self._answers if answer.player == reader])
            case engine.RoundEnded(number, totals) if self._rules.penalties:
                return [Text(f"Round {number} is over."), *self._pyramids(totals)]
            case engine.RoundEnded(number):
                return [*sentence, *self._missed(number)]
            case engine.GameEnded():
                return [Text(), *sentence]
        return sentence

    def _as_in_view(self, answers: Sequence[engine.ShownAnswer]) -> Sequence[engine.ShownAnswer]:
        """Only a view marks the blocks that the game ends too soon to give."""
        shown = self.table.view().answers
        return (
            shown if [(a.player, a.text) for a in shown] == [(a.player, a.text) for a in answers] else answers
        )

    def _names(self) -> dict[str, str]:
        return {player: printable(name) for player, name in self.table.view().names.items()}

    def _faces(self, dice: tuple[int, int] | None) -> str:
        return " + ".join(_face(self._pictures[die]) for die in dice or ())

    def _sheets(self, answers: Sequence[engine.ShownAnswer]) -> list[Text]:
        """One line an answer: who wrote it, what it brings, and why."""
        names, lines, last = self._names(), [], None
        name_width = max((cell_len(names[answer.player]) for answer in answers), default=0)
        mark, style = ("block", "red") if self._rules.penalties else ("+1", "green")
        for answer in answers:
            name = names[answer.player] if answer.player != last else ""
            last = answer.player
            why = "  ".join(
                filter(None, (self._faces(answer.dice or answer.best_dice), self._why(answer, names)))
            )
            lines.append(
                Text.assemble(
                    (f"  {_padded(name, name_width)}  ", "bold"),
                    (_padded(mark if answer.score and not answer.not_taken else "", len(mark) + 1), style),
                    (_padded(printable(answer.text) or "(blank)", 18 if why else 0), style * answer.score),
                    (f" {why}".rstrip(), "dim"),
                )
            )
        return lines

    def _why(self, answer: engine.ShownAnswer, names: dict[str, str]) -> str:
        """Shorter than the judge's reason, so that it fits on the line."""
        if answer.outcome is not Outcome.SHARED:
            return "" if answer.outcome in (Outcome.UNIQUE, Outcome.BLANK) else printable(answer.reason)
        others = [
            other for other in self._answers if other.group == answer.group and other.player != answer.player
        ]
        spellings = [other.text for other in others if other.text.casefold() != answer.text.casefold()]
        who = listed(list(dict.fromkeys(names[other.player] for other in others)))
        spelling = f" ({quoted(spellings[0], 20)})" if spellings else ""
        return f"with {who}{spelling}{', as the judge suggests' if answer.suggested else ''}"

    def _pyramids(self, totals: dict[str, int]) -> list[Text]:
        names, players = self._names(), list(totals)
        across = max(self.out.width // _PYRAMID_WIDTH, 1)
        lines = []
        for start in range(0, len(players), across):
            row = players[start : start + across]
            for tier in zip(*(pyramid(totals[player]) for player in row), strict=True):
                lines.append(Text("".join(f"  {part}  " for part in tier).rstrip(), "yellow"))
            labels = (f"{names[player][:8]} {totals[player]}".center(_PYRAMID_WIDTH) for player in row)
            lines.append(Text("".join(labels).rstrip()))
        return lines

    def _missed(self, round_number: int) -> list[Text]:
        missed = self.table.round_summary(round_number).missed if self.hints else ()
        phrases = printable(", ".join(phrase.text for phrase in missed))
        return [Text(f"Everyone missed: {phrases}.", "italic")] if missed else []


def dice_grid(pictures: Sequence[Picture], width: int, free: Collection[int] | None = None) -> list[Text]:
    """The roll, numbered from 1. A die that is not free leaves a gap."""
    cells = [f"{die:>2} {_face(picture)}" for die, picture in enumerate(pictures, 1)]
    cell = max(map(cell_len, cells)) + 1
    across = next((count for count in (6, 5, 4, 3, 2) if count * cell <= width), 1)
    cells = [_padded(text if free is None or die in free else " .", cell) for die, text in enumerate(cells)]
    return [Text("".join(cells[start : start + across]).rstrip()) for start in range(0, len(cells), across)]


def _face(picture: Picture) -> str:
    return str(picture) if "utf" in (sys.stdout.encoding or "utf").lower() else printable(picture.name)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))
