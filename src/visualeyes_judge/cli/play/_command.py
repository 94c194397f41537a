"""The `play` command: set a game up, and see that it is kept."""

import re
import shlex
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import click

from visualeyes_judge import engine
from visualeyes_judge._display import counted, printable, quoted
from visualeyes_judge._errors import FileError, InputError
from visualeyes_judge._files import read_text
from visualeyes_judge.cli.play._commentary import Commentary
from visualeyes_judge.scoring import Game, rules_of

_GAMES = [game.value for game in Game]
_BOT_NAMES = ("Ada", "Bix", "Cog", "Dot", "Echo", "Fizz", "Gus", "Hex", "Ivy", "Jet", "Kit", "Lux")
_BOT_ID = "bot-"
# Typing takes longer than calling out, and Enter cuts each of these waits short.
_FOR_TYPING: dict[str, Any] = {
    "turn_seconds": 60,
    "veto_seconds": 10,
    "claim_seconds": 8,
    "reading_seconds": 30,
}
# A path that cmd and PowerShell both take without quotes, such as games\night-2.json.
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


@click.command()
@click.argument("game", type=click.Choice(_GAMES, case_sensitive=False), required=False)
@click.option("--name", metavar="YOU", help="Take a seat. Without it, the bots play the game out at once.")
@click.option(
    "--bots", type=click.IntRange(1, engine.MAX_PLAYERS), default=3, metavar="N", help="Bots: 3 by default."
)
@click.option(
    "--skill", type=click.FloatRange(0, 1), default=0.5, metavar="X", help="Their skill: 0.5 by default."
)
@click.option("--seed", metavar="S", help="The same seed gives the same dice, cards and bots.")
@click.option("--save", metavar="FILE", help="Keep the game in this file as it goes.")
@click.option(
    "--resume",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Go on with FILE, or with the --save file.",
)
@click.option(
    "--follow-suggestions", "follow", is_flag=True, help="The judge's suggestions hold unless voted down."
)
@click.option("--dice", metavar="FILE", help="Your own VisualEyes dice.")
@click.option("--cards", metavar="FILE", help="Your own Eye to Eye cards: one category a line, or JSON.")
@click.option(
    "--pack",
    "packs",
    multiple=True,
    type=click.Choice(list(engine.PACKS)),
    help="A pack of cards to play with, mixed with any --cards. Can be repeated.",
)
def play(
    game: str | None,
    name: str | None,
    bots: int,
    skill: float,
    seed: str | None,
    save: str | None,
    resume: str | None,
    follow: bool,
    dice: str | None,
    cards: str | None,
    packs: tuple[str, ...],
) -> None:
    """Play VisualEyes or Eye to Eye against bots, or watch them play."""
    if resume in _GAMES and game is None and save:
        game, resume = resume, ""  # The game's name came straight after the bare flag.
    if resume is None:
        table = _new_table(game, name, bots, seed, follow, dice, cards, packs)
        you = name and name.strip()
    else:
        resume, save = resume or save, save or resume
        if not resume:
            raise click.UsageError("Name the saved game: --resume FILE.")
        if dice or cards or packs or follow:
            raise click.UsageError(
                "A saved game keeps its own dice, cards and rules. Leave those options out."
            )
        table = engine.Table.load(resume)
        if game not in (None, table.game):
            raise InputError(f"{resume} is a game of {table.game}, not {game}. Leave the game's name out.")
        you = _returning_player(table, name)
        _get_going(table)

    others = [seat.id for seat in table.view().seats if seat.id != you]
    players = engine.Bots(table, others, skill=skill, seed=seed)
    # Whoever comes back hears the round again from its start, or only the result.
    openings = (engine.RoundStarted, engine.GameEnded)
    start = max(index for index, event in enumerate(table.events()) if isinstance(event, openings))
    if not you:
        players.play_out()
    if save:
        if not (resume and Path(save).resolve() == Path(resume).resolve()):
            _refuse_to_overwrite(save, table)
        table.save(save)
    if you and not table.result:
        _sit_down(table, players, you, save, start)
    else:
        Commentary(table, hints=True).tell(table.events(start))


def _new_table(
    game: str | None,
    name: str | None,
    bots: int,
    seed: str | None,
    follow: bool,
    dice: str | None,
    cards: str | None,
    packs: tuple[str, ...],
) -> engine.Table:
    if game is None:
        raise click.UsageError("Name the game: visualeyes or eye-to-eye.")
    if name is None and bots < 2:
        raise click.UsageError("One bot cannot play alone. Add --name YOU, or more --bots.")
    if name is not None and (not 0 < len(name.strip()) <= 40 or name.strip().startswith(_BOT_ID)):
        raise click.UsageError(f"Give a --name of 1 to 40 characters that does not start with '{_BOT_ID}'.")
    own, deck = engine.load_cards(cards) if cards else None, engine.load_packs(*packs) or None
    players = {name.strip(): name.strip()} if name else {}
    free = [bot for bot in _BOT_NAMES if bot.casefold() != (name or "").strip().casefold()]
    players |= {f"{_BOT_ID}{n}": free[n - 1] if n <= len(free) else f"Bot{n}" for n in range(1, bots + 1)}
    return engine.Table(
        game,
        players,
        now=0,
        seed=seed,
        settings=engine.Settings(follow_suggestions=follow, **(_FOR_TYPING if name else {})),
        dice=engine.load_dice(dice) if dice else None,
        cards=own or deck,
        mix_with=own and deck,
    )


def _returning_player(table: engine.Table, name: str | None) -> str | None:
    people = [seat for seat in table.view().seats if not seat.id.startswith(_BOT_ID) and not seat.left]
    if name is not None:
        people = [
            seat for seat in people if name.strip().casefold() in (seat.id.casefold(), seat.name.casefold())
        ]
        if not people:
            raise InputError(f"Nobody called {quoted(name)} plays in that game. Leave --name out.")
    if len(people) > 1 and not table.result:
        raise InputError(
            "Several people play in that game. Say which you are with --name; bots play the rest."
        )
    return people[0].id if people else None


def _get_going(table: engine.Table) -> None:
    """Another frontend may have saved the game in its waiting room, in a pause, or with players away."""
    if table.result:
        return
    view = table.view()
    actions: list[engine.HostAction] = [engine.MarkBack(seat.id) for seat in view.seats if seat.away]
    actions.append(engine.StartGame() if view.phase is engine.Phase.WAITING else engine.Unpause())
    for action in actions:
        table.host(action, now=table.now)


def _quoted_for_the_shell(path: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(path)
    # cmd takes single quotes as part of the name. No Windows path contains a double quote.
    return path if _PLAIN_ON_WINDOWS.fullmatch(path) else f'"{path}"'


def _refuse_to_overwrite(path: str, table: engine.Table) -> None:
    if not Path(path).is_file() or not Path(path).stat().st_size:
        return
    with suppress(FileError):
        if read_text(path) == table.to_json():
            return
    if not (sys.stdin.isatty() and click.confirm(f"{printable(path)} already exists. Replace it?", err=True)):
        raise FileError(
            f"{path} already exists. Add --resume to go on with it, or choose another --save file."
        )


def _sit_down(table: engine.Table, bots: engine.Bots, you: str, save: str | None, start: int) -> None:
    # The line editor takes a while to load, and only a person needs it.
    from visualeyes_judge.cli.play._session import Session

    # While it is played the file is a journal, which is quick to add to. At the end it is saved whole.
    session = Session(table, bots, you, keep=lambda: table.append_to(save) if save else None)
    out, view = session.commentary.out, table.view()
    target = counted(view.settings.target, "point")
    goal = "The fewest blocks win." if rules_of(table.game).penalties else f"The first to {target} wins."
    out.print(
        printable(f"{', '.join(seat.name for seat in view.seats)} sit down. {goal} /quit keeps the game.")
    )
    with suppress(KeyboardInterrupt):
        session.commentary.tell(table.events(start))
        session.run()

    if not save and not table.result and session.has_played:
        names = (f"{table.game}-{number}.json" for number in count(1))
        save = next(name for name in names if not Path(name).exists())
    if save:
        table.save(save)
    if save and not table.result:
        command = f"visualeyes-judge play --resume {printable(_quoted_for_the_shell(save))}"
        out.print(f"The game is saved. To go on: {command}", soft_wrap=True)
    elif not table.result:
        out.print("The game stopped before you had played.")
