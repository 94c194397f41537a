"""Run the benchmarks, all of them or the PARTS named, and write their results as JSON and plots."""

import json
import os
import platform
from importlib.metadata import version
from pathlib import Path

import click

from benchmarks import (
    bots,
    edits,
    engine,
    forms,
    matching,
    meaning,
    pictures,
    plots,
    rounds,
    scaling,
    speed,
    usage,
    web,
)
from visualeyes_judge._files import write_atomically

_MODULES = (meaning, forms, matching, usage, pictures, rounds, speed, scaling, engine, bots, web, edits)
_PARTS = {module.__name__.removeprefix("benchmarks."): module for module in _MODULES}
# The parts that can use outside data, and a file that each needs there.
_OUTSIDE = {
    "meaning": "surveys.jsonl",
    "matching": "",
    "usage": "usage.tsv",
    "pictures": "pictures.tsv",
    "rounds": "rolls.jsonl",
}
_PLOTS = {"matching": plots.accuracy, "usage": plots.calibration, "scaling": plots.scaling}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)), metavar=f"[{'|'.join(_PARTS)}]...")
@click.option("--quick", is_flag=True, help="Tiny sizes, to check for errors. The figures mean nothing.")
@click.option("--seed", default=0)
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of labelled data, in the formats that docs/figures.md describes.",
)
@click.option("--output", type=click.Path(file_okay=False, path_type=Path), default="benchmark-results")
def main(parts: tuple[str, ...], quick: bool, seed: int, data: Path | None, output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    setting = {
        "quick": quick,
        "seed": seed,
        "machine": f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        "versions": {"python": platform.python_version()}
        | {name: version(name) for name in ("numpy", "rapidfuzz", "pandas", "polars")},
    }
    for name in parts or _PARTS:
        has_data = data and name in _OUTSIDE and (data / _OUTSIDE[name]).exists()
        results = _PARTS[name].run(quick, seed, **({"data": data} if has_data else {}))
        write_atomically(output / f"{name}.json", json.dumps({"setting": setting} | results, indent=1) + "\n")
        if name in _PLOTS:
            _PLOTS[name](results).savefig(output / f"{name}.png", dpi=110)
        click.echo(f"wrote {output / name}.json")


if __name__ == "__main__":
    main()
