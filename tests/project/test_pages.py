"""Each page of the manual, followed from top to bottom as a reader would: `make test-docs`."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from support import ROOT
from support.manual import Page, all_pages
from support.programs import execute

NOT_COPIED = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "out")
WORKFLOW = ".github/workflows/curves.yml"


def environment_in(folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return os.environ | {"PATH": path, "XDG_CACHE_HOME": str(folder / ".cache")}


def follow(page, folder):
    """Save the page's files, run its commands, and compare its excerpts with their originals."""
    environment, output = environment_in(folder), ""
    for block in page.blocks:
        if block.note == "output":
            assert block.is_excerpt_of(output), f"{block.text}\nis not in\n{output}"
        elif block.note == "installed":
            continue
        elif block.note:
            original = block.note.removeprefix("from=")
            text = (folder / original).read_text(encoding="utf-8")
            assert block.is_excerpt_of(text), f"{block.text}\nis not in {original}"
        elif block.language == "yaml":
            name = block.text.splitlines()[0].removeprefix("# ")
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(block.text, encoding="utf-8")
        elif block.language == "sh":
            output = execute("sh", "-ec", block.script, cwd=folder, env=environment)
        elif block.language == "python":
            output = execute(sys.executable, "-c", block.text, cwd=folder, env=environment)


@pytest.mark.manual
@pytest.mark.parametrize("page", [page for page in all_pages() if page.blocks], ids=str)
def test_page(page, tmp_path):
    """It starts in a copy of the checkout, which lacks out/, and has one empty commit."""
    folder = shutil.copytree(ROOT, tmp_path / "checkout", ignore=NOT_COPIED)
    execute("git", "init", "-q", cwd=folder)
    for key, value in ("user.name", "Reader"), ("user.email", "reader@example.org"):
        execute("git", "config", key, value, cwd=folder)
    execute("git", "commit", "-q", "--allow-empty", "-m", "Start", cwd=folder)
    follow(page, folder)
    if (folder / WORKFLOW).exists():
        run_workflow(folder)


def run_workflow(folder):
    """The manual's steps for CI and its hook, on the change of seed that the page has made."""
    read = YAML(typ="safe").load
    steps = {step.get("name"): step for step in read(folder / WORKFLOW)["jobs"]["review"]["steps"]}
    (hook,) = read(folder / ".pre-commit-config.yaml")["repos"][0]["hooks"]
    script = [
        "git commit -qam Reseed",
        hook["entry"],
        steps["Check"]["run"],
        steps["Report"]["run"],
    ]
    script.append(f"{steps['Refuse a break']['run']} || echo refused")
    environment = environment_in(folder) | {"GITHUB_STEP_SUMMARY": "summary.md"}
    output = execute("sh", "-ec", "\n".join(script), cwd=folder, env=environment)
    assert "refused" in output.splitlines() and "BREAKING" in (folder / "summary.md").read_text()


@pytest.mark.parametrize(
    ("blocks", "holds"),
    [
        (["sh\nfalse\ntrue"], False),
        (["sh\nfalse  # slow\nfalse \\\n  again  # needs the network"], True),
        (["sh\nfalse  # quick"], False),
        (["python\nassert 1 == 2"], False),
        (["yaml\n# a.yaml\nk: 12", "sh\ncat a.yaml", "text output\nk: 12"], True),
        (["sh\necho 140", "text output\n40"], False),
        (["sh\nseq 5 > five", "text from=five\n1\n2\n...\n5"], True),
        (["sh\nseq 5 > five", "text from=five\n1\n3"], False),
        (["sh\nseq 5 > five", "text from=five\n4\n...\n2"], False),
    ],
)
def test_a_wrong_page_would_be_noticed(blocks, holds, tmp_path):
    (tmp_path / "page.md").write_text("".join(f"```{block}\n```\n" for block in blocks))
    if holds:
        follow(Page(tmp_path / "page.md"), tmp_path)
    else:
        with pytest.raises(AssertionError):
            follow(Page(tmp_path / "page.md"), tmp_path)
