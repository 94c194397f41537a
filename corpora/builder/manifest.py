"""Record where the shipped data came from, and the exact bytes that were built from it."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from corpora.builder.sources import LISTS, Sources
from corpora.builder.vectors.encoder import model_files
from visualeyes_judge._files import header, write_atomically


def digest(paths: Iterable[Path]) -> str:
    total = sha256()
    for path in sorted(paths):
        total.update(path.read_bytes())
    return total.hexdigest()


def _package_version(name: str) -> str:
    """Of a Debian package. These sources carry no version in their files."""
    status = Path("/var/lib/dpkg/status")
    listing = status.read_text("utf-8") if status.exists() else ""
    found = re.search(rf"^Package: {name}\n(?:.+\n)*?Version: (.+)", listing, re.MULTILINE)
    return found[1] if found else "unknown"


def describe(sources: Sources) -> list[dict[str, str]]:
    moby = json.loads(sources.moby_file.with_name("package.json").read_text("utf-8"))
    sphinx = [sources.sphinx_folder / name for name in ("en-us.lm.bin", "cmudict-en-us.dict")]
    encoder = model_files()
    rows = [
        (
            "WordNet",
            sources.wordnet.get_version(),
            "WordNet-3.0",
            "wordnet",
            sources.wordnet_folder.glob("*.*"),
        ),
        ("SCOWL", _package_version("scowl"), "SCOWL (MIT-like)", "scowl", sources.scowl_folder.iterdir()),
        ("CMU Sphinx en-us model and CMUdict", version("pocketsphinx"), "BSD-2-Clause", "sphinx", sphinx),
        (
            "spaCy en_core_web_lg",
            sources.spacy.meta["version"],
            "MIT; vectors CC0-1.0",
            "spacy",
            [sources.spacy.path / "vocab/vectors"],
        ),
        (
            "Unicode CLDR",
            _package_version("unicode-cldr-core"),
            "Unicode-DFS-2016",
            "cldr",
            [sources.cldr_file],
        ),
        ("breame", version("breame"), "Apache-2.0", "breame", []),
        ("all-MiniLM-L6-v2", encoder[0].parents[1].name, "Apache-2.0", "minilm", encoder),  # by its commit
        ("nicknames", version("nicknames"), "Apache-2.0", "nicknames", []),
        ("1990 US census names, from the package names", version("names"), "public domain", "census", []),
        ("Moby Thesaurus II", moby["version"], "public domain", "moby", [sources.moby_file]),
        ("This project's model-written lists", "", "MIT", "", LISTS.iterdir()),
    ]
    described = (
        {
            "name": name,
            "version": release,
            "licence": licence,
            "notice": notice and f"notices/{notice}.txt",
            "sha256": digest(found) if (found := list(files)) else "",
        }
        for name, release, licence, notice, files in rows
    )
    return [{field: value for field, value in source.items() if value} for source in described]


def write(sources: Sources, folder: Path) -> None:
    manifest = header("lexicon", 1) | {
        "sources": describe(sources),
        "tools": {name: version(name) for name in ("inflect", "nltk", "numpy")},
        "tables": {path.name: digest([path]) for path in sorted(folder.glob("*.npy"))},
    }
    write_atomically(folder / "manifest.json", json.dumps(manifest, indent=2) + "\n")
