"""The examples in the README and the reference run as written."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
README = PAGES[0].read_text(encoding="utf-8")
COMMANDS = re.findall(
    r"(?:^|\.venv/bin/)wordtrace ((?:fixtures|--board).*?)(?: +#.*)?$", README, re.M
)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A working folder with the fixtures that the examples name."""
    for name in re.findall(r"fixtures/screenshots/[\w.-]+\.(?:png|jpg)", README):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    monkeypatch.chdir(tmp_path)


def test_the_readme_has_examples():
    assert len(COMMANDS) >= 3


@pytest.mark.parametrize("command", COMMANDS)
def test_a_readme_command(command, clone, start_wordtrace):
    process = start_wordtrace(*shlex.split(command))
    output, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (0, "")
    assert "points in all" in output
    assert all(Path(picture).stat().st_size for picture in re.findall("Picture: (.*)", output))


@pytest.mark.parametrize("page", ["README.md", "docs/reference.md"])
def test_a_python_example(page, clone, capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[1], {})
    assert capsys.readouterr().out
    assert Path("solved.jpg").stat().st_size


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^):#]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
