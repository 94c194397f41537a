"""Run the benchmarks, all of them or the PARTS named, and write their results as JSON and plots."""

import json
import os
import platform
from importlib.metadata import version
from pathlib import Path

import click

from benchmarks import engine, matching, plots, scaling, speed, usage
from visualeyes_judge._files import write_atomically

_PARTS = {"matching": matching, "usage": usage, "speed": speed, "scaling": scaling, "engine": engine}
_PLOTS = {"matching": plots.accuracy, "usage": plots.calibration, "scaling": plots.scaling}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)), metavar=f"[{'|'.join(_PARTS)}]...")
@click.option("--quick", is_flag=True, help="Tiny sizes, to check for errors. The figures mean nothing.")
@click.option("--seed", default=0)
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with any of pairs.tsv, tables.jsonl, crowds.jsonl and usage.tsv.",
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
    outside = {"matching": data, "usage": data if data and (data / "usage.tsv").exists() else None}
    for name in parts or _PARTS:
        results = _PARTS[name].run(quick, seed, **({"data": outside[name]} if name in outside else {}))
        write_atomically(output / f"{name}.json", json.dumps({"setting": setting} | results, indent=1) + "\n")
        if name in _PLOTS:
            _PLOTS[name](results).savefig(output / f"{name}.png", dpi=110)
        click.echo(f"wrote {output / name}.json")


if __name__ == "__main__":
    main()
