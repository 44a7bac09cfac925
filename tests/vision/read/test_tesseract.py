import os
import shutil
import sys

import pytest

from wordtrace.solver.errors import Unreadable, WrongCall
from wordtrace.vision.loading import load
from wordtrace.vision.read import tesseract
from wordtrace.vision.reader import read_board

posix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")


@pytest.fixture
def pixels(word_hunt):
    return load(word_hunt["path"]).pixels


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a script on the PATH in Tesseract's place. Its second argument names its output."""

    def install(script):
        program = tmp_path / "tesseract"
        version = 'if [ "$1" = --version ]; then echo "tesseract 5.3.0"; exit; fi'
        program.write_text(f"#!/bin/sh\n{version}\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    return install


@pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
def test_tesseract_reads_a_board(pixels, word_hunt):
    assert [list(row) for row in read_board(pixels, "tesseract").board.rows] == word_hunt["rows"]


def test_without_tesseract_asking_for_it_gives_the_install_command(pixels, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(WrongCall, match="apt-get install tesseract-ocr"):
        read_board(pixels, "tesseract")
    assert read_board(pixels, "auto").board.shape == (4, 4)


@posix
@pytest.mark.parametrize(
    "script",
    [
        "kill -SEGV $$",
        "exec sleep 60",
        "exit 0",
        r"printf 'rubbish\nmore\trubbish\n' > $2.tsv",
        r"printf '\377\376\033[2J' > $2.tsv",
        "echo header > $2.tsv",
    ],
)
def test_a_broken_tesseract_gives_one_line(script, pixels, stand_in, monkeypatch):
    stand_in(script)
    monkeypatch.setattr(tesseract, "TIMEOUT", 0.5)
    with pytest.raises(Unreadable, match=r"^Tesseract failed \([^\n]*--ocr builtin$"):
        read_board(pixels, "tesseract")
