"""Compile the bots' categories into the package. Run it after changing a source, or fitting the encoder."""

import json
from pathlib import Path

import click
import numpy as np

from corpora.builder.sources import Sources
from corpora.categories import gathered
from corpora.categories.kinds import kinds_by_noun
from visualeyes_judge.engine.bots.categories._known import TABLE_FILE, Lists, known, vectors_of

_LEVELS = 15  # either side of zero. Coarse numbers compress well, and move a cosine by under 0.01


@click.command(help=__doc__)
@click.option(
    "--wordnet",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="WordNet's folder, such as /usr/share/wordnet. Without it, the kinds of each noun stay as they are.",
)
def main(wordnet: Path | None) -> None:
    kinds = kinds_by_noun(Sources(wordnet_folder=wordnet).wordnet) if wordnet else known().kinds
    wordings, answers = gathered()
    vectors = vectors_of([wording.plain for wording in wordings])
    scale = _LEVELS / np.abs(vectors).max(axis=1, keepdims=True).clip(1e-9)
    lists = json.dumps(Lists(wordings, answers, kinds), separators=(",", ":")).encode()
    np.savez_compressed(
        TABLE_FILE, lists=np.frombuffer(lists, np.uint8), vectors=np.rint(vectors * scale).astype(np.int8)
    )
    print(f"{len(wordings):,} categories, {sum(map(len, answers)):,} answers, kinds of {len(kinds):,} nouns")


if __name__ == "__main__":
    main()
