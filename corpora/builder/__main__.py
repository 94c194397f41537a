"""Rebuild the word data in the package from its sources. The same sources give the same bytes.

Name some parts to rebuild only those. A part may read the tables of those before it.
"""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import click

from corpora.builder import manifest, tables
from corpora.builder.sources import Sources
from visualeyes_judge.lexicon import DATA, forget_tables

PARTS = ("words", "vectors", "meanings", "phrases", "pictures", "languages")

_REMEDIES = {
    "wordnet_folder": "apt-get install wordnet-base",
    "scowl_folder": "apt-get install scowl",
    "cldr_file": "apt-get install unicode-cldr-core",
    "moby_file": "npm install moby",
}
_LIBRARIES = ("breame", "inflect", "names", "nicknames", "nltk", "onnxruntime", "pocketsphinx", "spacy")


def _check_sources(spacy_model: str, paths: dict[str, Path]) -> None:
    for name, path in paths.items():
        if not path.exists():
            raise click.ClickException(f"{path} is missing. Run `{_REMEDIES[name]}`, or see --help.")
    if not all(map(find_spec, _LIBRARIES)):
        raise click.ClickException('The builder needs its extra. Run: pip install -e ".[corpora]"')
    if not Path(spacy_model).exists() and not find_spec(spacy_model.replace(".", "_")):
        raise click.ClickException(
            f"{spacy_model} is missing. Run `python -m spacy download en_core_web_lg`."
        )
    if not DATA.is_relative_to(Path(__file__).resolve().parents[2]):
        raise click.ClickException('The builder writes into this checkout. Run: pip install -e ".[corpora]"')


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--wordnet", "wordnet_folder", type=Path, default=Sources.wordnet_folder)
@click.option("--scowl", "scowl_folder", type=Path, default=Sources.scowl_folder)
@click.option("--cldr", "cldr_file", type=Path, default=Sources.cldr_file)
@click.option("--moby", "moby_file", type=Path, default=Sources.moby_file)
@click.option("--spacy-model", default=Sources.spacy_model, help="A pipeline's name or folder.")
def main(parts: tuple[str, ...], spacy_model: str, **paths: Path) -> None:
    _check_sources(spacy_model, paths)
    sources, written = Sources(spacy_model=spacy_model, **paths), set()
    for part in (part for part in PARTS if part in parts or not parts):
        built = import_module(f"corpora.builder.{part}.build").build(sources)
        tables.write(built, DATA)
        forget_tables()
        written |= {f"{name}.npy" for name in built}
        click.echo(f"{part}: {len(built)} tables, {sum(a.nbytes for a in built.values()) / 1e6:.1f} MB")
    if not parts:
        for path in DATA.glob("*.npy"):
            if path.name not in written:
                path.unlink()
    manifest.write(sources, DATA)


if __name__ == "__main__":
    main()
