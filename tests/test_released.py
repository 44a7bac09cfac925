"""The calls that 0.1.0's docs showed still work, and what it stored still opens."""

import json
import os
import shlex
import shutil
from pathlib import Path

import pytest

import wordtrace
from bench.speed.running import Running

FIELDS = "source game board values bonus unsure warnings centres words total output"
TOKEN = "0123456789abcdef" * 2


@pytest.fixture
def folder(shot, monkeypatch):
    """A working folder with the files that those docs named."""
    monkeypatch.chdir(shot.parent)
    os.mkdir("shots")
    for name in ("IMG_0042.PNG", "shots/a.png"):
        shutil.copyfile(shot, name)
    Path("boards.txt").write_text("cat/ore/dsn\nzz/zz\n")
    Path("list.txt").write_text("cat\ncore\n")


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("IMG_0042.PNG", "IMG_0042.PNG.solved.jpg"),
        ("solve IMG_0042.PNG --fix 2,3=E:TW --fix 1,1=. --common", "IMG_0042.PNG.solved.jpg"),
        ("shots/ --out-dir solved", os.path.join("solved", "a.png.solved.jpg")),
        ("IMG_0042.PNG --ocr builtin --top 3 -o out.webp", "out.webp"),
        ("IMG_0042.PNG --no-image --min-length 4 --neighbours 4 --exclude list.txt", None),
        ('--board "fxie amlo ewbx astu" --game word-hunt', None),
        ('--board "c[a:tw]t [qu].e ds[-ing]" --words list.txt -o board.png', "board.png"),
    ],
)
def test_a_command_twice_over(command, folder, line, output):
    for _ in range(2):
        code, printed, messages = command(*shlex.split(line), "--json")
        record = json.loads(printed)
        assert (code, messages, record["output"]) == (0, "", output)
        assert record.keys() >= set(FIELDS.split())
        assert record["total"] == sum(word["score"] for word in record["words"]) > 0
    assert output is None or os.path.getsize(output)


def test_batch(command, folder):
    line = "batch boards.txt --game boggle --words list.txt --engine auto --jobs 1"
    assert command(*line.split()) == (0, "2 core 2\n0 - 0\n", "")


def test_python(folder, word_hunt):
    solution = wordtrace.solve_image("IMG_0042.PNG", ocr="auto", top=5, common=False, fix=[])
    assert (solution.game, solution.board, solution.unsure) == ("word-hunt", word_hunt["rows"], [])
    best = solution.words[0]
    assert best.word.upper() == "".join(solution.board[row][col] for row, col in best.path)
    assert all(hasattr(solution, name) for name in FIELDS.split())
    assert min(map(min, solution.confidence)) > 0.5
    assert all({move.stem, move.best} <= set(move.members) for move in solution.families(3))
    solution.save("solved.jpg")
    assert Path("solved.jpg").read_bytes()[-1000:] == solution.encoded()[-1000:]
    assert solution.annotated().mode == "RGB"
    assert wordtrace.solve_board("cat ore dsn", words="list.txt", game="word-hunt").total == 500
    assert wordtrace.find_words(["oaan", "etae", "ihkr", "iflv"], ["oath", "pea"]) == ["oath"]


@pytest.mark.skipif(os.name != "posix", reason="the folder is set by XDG_CONFIG_HOME")
def test_the_token_file_opens_and_admits_a_shortcut(shot):
    path = Path(os.environ["XDG_CONFIG_HOME"], "wordtrace", "token")
    path.parent.mkdir()
    path.touch(0o600)
    path.write_text(TOKEN + "\n")
    query = f"/solve?token={TOKEN}&game=ruzzle&top=3&common&min-length=3&ocr=auto&fix=2,3=E"
    with Running("serve", "--lan", "--port", "0") as running:
        picture = running.request(query, shot.read_bytes())
        record = running.request(query, shot.read_bytes(), Accept="application/json").json()
    assert (picture.status, picture.body[:2]) == (200, b"\xff\xd8")
    assert (record["game"], record["board"][1][2]) == ("ruzzle", "E")
    assert path.read_text() == TOKEN + "\n"
