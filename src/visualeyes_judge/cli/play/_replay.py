"""The `replay` command: print a saved game from its log, without judging anything again."""

import json

import click

from visualeyes_judge import engine
from visualeyes_judge._display import printable
from visualeyes_judge.cli.play._commentary import Commentary
from visualeyes_judge.documents import Document
from visualeyes_judge.scoring import Game


class _Replay(Document, tag="visualeyes-judge replay"):
    game: Game
    players: dict[str, str]
    finished: bool
    reason: engine.Ending | None
    rounds: int
    totals: dict[str, int]
    winners: list[str]
    events: list[engine.Event]


@click.command()
@click.argument("file")
@click.option(
    "--json", "as_json", is_flag=True, help="Print the totals, the winners and every event as JSON."
)
def replay(file: str, as_json: bool) -> None:
    """Retell a saved game. Answers that were never revealed stay secret."""
    table = engine.Table.load(file)
    view, result = table.view(), table.result
    if as_json:
        report = _Replay.filled(
            game=table.game,
            players={seat.id: seat.name for seat in view.seats},
            finished=result is not None,
            reason=result.reason if result else None,
            rounds=view.round,
            totals={seat.id: seat.score for seat in view.seats},
            winners=result.winners if result else [],
            events=[event.to_dict() for event in table.events()],
        )
        click.echo(json.dumps(report))
        return
    commentary = Commentary(table, hints=False)
    commentary.tell(table.events())
    if not result:
        scores = printable(", ".join(f"{seat.name} {seat.score}" for seat in view.seats))
        commentary.out.print(f"\nThe game is not finished: it stops in round {view.round}. So far: {scores}.")
