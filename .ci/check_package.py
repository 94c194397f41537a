"""Build the source archive, build the wheel from it, and use that wheel from outside the checkout."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LARGEST_WHEEL = 60_000_000


def main(scratch: Path) -> None:
    def run(*command: str | Path) -> str:
        return subprocess.run(command, cwd=scratch, check=True, stdout=subprocess.PIPE, text=True).stdout

    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
    [wheel] = scratch.glob("dist/*.whl")
    if wheel.stat().st_size >= LARGEST_WHEEL:
        sys.exit(f"The wheel has {wheel.stat().st_size:,} bytes. Keep it under {LARGEST_WHEEL:,}.")
    files = (path for path in (ROOT / "src").rglob("*") if path.is_file() and path.suffix != ".pyc")
    packed = zipfile.ZipFile(wheel).namelist()
    if missing := {path.relative_to(ROOT / "src").as_posix() for path in files} - {*packed}:
        sys.exit(f"The wheel lacks {sorted(missing)}.")

    run(sys.executable, "-m", "venv", "venv")
    run(scratch / "venv/bin/pip", "install", "-q", wheel)
    command, sheets = scratch / "venv/bin/visualeyes-judge", ROOT / "corpora/sheets"
    for name, expected in json.loads((sheets / "expected.json").read_text("utf-8")).items():
        report = run(
            command, "score", sheets / name, "--game", expected["game"], "--json", "-o", "report.html"
        )
        if json.loads(report)["totals"] != expected["totals"]:
            sys.exit(f"The installed wheel scores {name} wrongly.")
    for game in ("visualeyes", "eye-to-eye"):
        run(command, "play", game, "--seed", "1")
    print(f"{wheel.name} ({wheel.stat().st_size / 1e6:.1f} MB) works with its own dependencies alone.")

    run(scratch / "venv/bin/pip", "install", "-q", f"{wheel}[web]")
    run(scratch / "venv/bin/python", "-P", ROOT / "benchmarks/web.py", "--quick")
    print("With the web extra, its server plays both games.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
