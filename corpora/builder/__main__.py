"""Rebuild the word data in the package from its sources. The same sources give the same bytes."""

from importlib.util import find_spec
from pathlib import Path

import click

from corpora.builder import manifest, matching_tables, tables, usage_tables
from corpora.builder.sources import Sources
from visualeyes_judge.lexicon import DATA, strings, table

_REMEDIES = {
    "wordnet_folder": "apt-get install wordnet-base",
    "scowl_folder": "apt-get install scowl",
    "cldr_file": "apt-get install unicode-cldr-core",
    "moby_file": "npm install moby",
}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--wordnet", "wordnet_folder", type=Path, default=Sources.wordnet_folder)
@click.option("--scowl", "scowl_folder", type=Path, default=Sources.scowl_folder)
@click.option("--cldr", "cldr_file", type=Path, default=Sources.cldr_file)
@click.option("--moby", "moby_file", type=Path, default=Sources.moby_file)
@click.option("--spacy-model", default=Sources.spacy_model, help="A pipeline's name or folder.")
def main(spacy_model: str, **paths: Path) -> None:
    for name, path in paths.items():
        if not path.exists():
            raise click.ClickException(f"{path} is missing. Run `{_REMEDIES[name]}`, or see --help.")
    if not all(map(find_spec, ("breame", "inflect", "nltk", "pocketsphinx", "spacy"))):
        raise click.ClickException('The builder needs its extra. Run: pip install -e ".[corpora]"')
    if not Path(spacy_model).exists() and not find_spec(spacy_model.replace(".", "_")):
        raise click.ClickException(
            f"{spacy_model} is missing. Run `python -m spacy download en_core_web_lg`."
        )
    if not DATA.is_relative_to(Path(__file__).resolve().parents[2]):
        raise click.ClickException('The builder writes into this checkout. Run: pip install -e ".[corpora]"')

    sources, written = Sources(spacy_model=spacy_model, **paths), set()
    # In this order, because the usage tables are filed under the forms that the word tables give.
    for part in (matching_tables, usage_tables):
        built = part.build(sources)
        tables.write(built, DATA)
        table.cache_clear()
        strings.cache_clear()
        written |= {f"{name}.npy" for name in built}
        click.echo(f"{len(built)} tables, {sum(array.nbytes for array in built.values()) / 1e6:.1f} MB")
    for path in DATA.glob("*.npy"):
        if path.name not in written:
            path.unlink()
    manifest.write(sources, DATA)


if __name__ == "__main__":
    main()
