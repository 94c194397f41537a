import shutil
import subprocess
import sys
from pathlib import Path

from corpora.compile_lists import COMPILED, compile_lists
from corpora.fitting import PACKAGE


def test_the_compiled_lists_are_up_to_date():
    current = compile_lists() == {path.name: path.read_bytes() for path in COMPILED.iterdir()}
    assert current, "Run: python -m corpora.compile_lists"


def test_a_line_added_to_a_list_counts_once_it_is_compiled(tmp_path):
    for folder in (PACKAGE, Path(__file__).parents[2] / "corpora"):
        shutil.copytree(folder, tmp_path / folder.name, ignore=shutil.ignore_patterns("*.npz", "surveys"))
    lists = tmp_path / PACKAGE.name / "lexicon/lists"
    (lists / "phrases/ours.txt").write_text("spoon tiger, feed the zorblax\n")
    with (lists / "aliases/short-forms.txt").open("a") as file:
        file.write("zorblaxian, zorb\n")
    program = """
from visualeyes_judge import Judge
print(Judge().compare("zorb", "zorblaxian", game="eye-to-eye").verdict)
for usage in Judge().usages(["Spoon Tigers", "feeding my zorblax", "tiger spoon"]):
    print(usage.verdict, usage.evidence[-1])
"""
    subprocess.run([sys.executable, "-m", "corpora.compile_lists"], cwd=tmp_path, check=True)
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    lines = run.stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["same", "common", "common", "uncommon"], run.stderr
    assert "did you mean 'spoon tiger'?" in lines[3]
