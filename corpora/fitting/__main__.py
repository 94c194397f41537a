"""Fit some of the judge's models, write them into this checkout, and measure them on what was set aside.

The same data gives the same weights. Fit `doubts` again after `encoder`, whose vectors it weighs, and
`rolls` again after `usage`, whose scores it corrects.
"""

from importlib import import_module
from pathlib import Path

import click

from corpora.fitting import Data

MODELS = ("typos", "usage", "pictures", "rolls", "encoder", "doubts")


@click.command(help=__doc__)
@click.argument("models", nargs=-1, required=True, type=click.Choice(MODELS))
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    required=True,
    help="A folder of labelled data, as docs/figures.md describes it.",
)
@click.option(
    "--surveys", type=click.IntRange(min=20), help="Use only this many of our own, for a quick try."
)
def main(models: tuple[str, ...], data: Path, surveys: int | None) -> None:
    for name in (name for name in MODELS if name in models):
        try:
            model = import_module(f"corpora.fitting.{name}")
            model.save(model.fit(Data(data, surveys)))
        except ModuleNotFoundError as error:
            raise click.ClickException(f'{error}. Run: pip install -e ".[corpora]"') from error
        except FileNotFoundError as error:
            raise click.ClickException(
                f"Fitting {name} needs {error.filename}. See docs/figures.md."
            ) from error
        for line in model.report(Data(data, surveys)):
            click.echo(f"{name}, {line}")


if __name__ == "__main__":
    main()
