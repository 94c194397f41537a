"""The `serve` command."""

import io
import sys
from pathlib import Path

import click


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="N",
    help="The port to listen on, or 0 for any free one.",
)
@click.option("--lan", is_flag=True, help="Let phones on your network join, and not only this computer.")
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to keep the rooms. By default, a folder among your own settings.",
)
@click.option(
    "--public-url",
    metavar="URL",
    help="The address that players use, such as https://example.com/party behind a proxy.",
)
@click.option(
    "--allow-origin",
    multiple=True,
    metavar="ORIGIN",
    help="Let your own page at this origin use the rooms. Can be repeated.",
)
@click.option(
    "--proxy",
    multiple=True,
    metavar="ADDRESS",
    help="The IP address or network of the proxy, if it is not on this computer. Can be repeated.",
)
@click.option("--cards", metavar="FILE", help="Eye to Eye cards for new rooms: one category a line, or JSON.")
@click.option("--dice", metavar="FILE", help="VisualEyes dice for new rooms.")
def serve(
    port: int,
    lan: bool,
    data: Path | None,
    public_url: str | None,
    allow_origin: tuple[str, ...],
    proxy: tuple[str, ...],
    cards: str | None,
    dice: str | None,
) -> None:
    """Host both games for browsers and phones, and the judge for programs in any language."""
    from visualeyes_judge import engine, web  # `web` needs its extra, and --help must not.

    # A browser keeps its seat by address and port, so each port has its own rooms.
    folder = data or Path(click.get_app_dir("visualeyes-judge")) / f"rooms-{port}"
    web.serve(
        folder,
        port=port,
        lan=lan,
        public_url=public_url,
        allow_origins=allow_origin,
        proxies=proxy,
        cards=None if cards is None else engine.load_cards(cards),
        dice=None if dice is None else engine.load_dice(dice),
        on_ready=lambda addresses: _announce(addresses, lan, folder),
    )


def _announce(addresses: list[str], lan: bool, folder: Path) -> None:
    import segno

    best, *others = addresses
    click.echo(f"Play at {click.style(best, bold=True)}\n")
    if "utf" in (sys.stdout.encoding or "").lower():  # The code is drawn in block characters.
        drawing = io.StringIO()
        segno.make_qr(best).terminal(drawing, compact=True, border=2)
        for line in drawing.getvalue().splitlines():
            # A camera needs dark on light, whatever the terminal's own colours are.
            click.secho(line, fg="bright_white", bg="black")
        click.echo()
    if others and not lan:
        click.echo(f"Point a proxy on this computer at {others[0]}. For phones to come directly, add --lan.")
    elif others:
        click.echo(f"Also at {' and '.join(others)}")
    elif lan:
        click.echo("This computer is on no network, so phones cannot join. Connect it, and start again.")
    else:
        click.echo("Only this computer can join. For phones on your Wi-Fi, add --lan.")
    click.echo(f"Rooms are kept in {click.format_filename(folder)}. Press Ctrl+C to stop.")
