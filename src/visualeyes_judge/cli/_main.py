"""The command group: finds each command, and turns errors into one line."""

import atexit
import gc
import importlib
import io
import sys
from typing import Any

import click

from visualeyes_judge._display import printable
from visualeyes_judge._errors import JudgeError

# Each command, and the module that defines it.
_COMMANDS = {
    "score": "score._command",
    "compare": "_compare",
    "usage": "_usage",
    "pictures": "_pictures",
    "find": "_pictures",
    "play": "play._command",
    "replay": "play._replay",
    "serve": "_serve",
}


class _Commands(click.Group):
    """Imports a command only to run it, so that scoring a sheet doesn't wait for the games to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = importlib.import_module(f"{__package__}.{_COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A name that the terminal's encoding lacks is shown as an escape.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        atexit.register(gc.freeze)  # or Python looks through every module for garbage as it exits
        # On Windows click would expand *, ~ and %NAME% in arguments, and so change an answer.
        return super().main(*args, **{"windows_expand_args": False, **kwargs})

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                # Click ends quietly on a closed pipe, if it shows here and not as Python exits.
                sys.stdout.flush()
        except JudgeError as error:
            raise click.ClickException(printable(str(error))) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(
                f"{printable(str(error.filename or 'output'))}: {error.strerror or error}."
            ) from error


@click.group(cls=_Commands, name="visualeyes-judge", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="visualeyes-judge", message="%(package)s %(version)s")
def main() -> None:
    """A referee for free-text answers in the party games VisualEyes and Eye to Eye."""
