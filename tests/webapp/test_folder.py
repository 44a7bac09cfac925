"""A build replaces its own earlier files, and nothing else."""

import pytest

from webapp import BuildError
from webapp.build import main
from webapp.folder import RECORD, write_site
from webapp.sources import files_in


def test_a_rebuild_replaces_the_earlier_build_and_keeps_the_users_files(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "page-1/main.js": b"1", "code-1/code.zip": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "code-1" / "notes.txt").write_bytes(b"mine")
    second = {"index.html": b"2", "page-2/main.js": b"2"}
    write_site(tmp_path, second)
    assert files_in(tmp_path) == second | {"CNAME": b"mine", "code-1/notes.txt": b"mine"}
    assert not (tmp_path / "page-1").exists()


@pytest.mark.parametrize("target", [".", "index.html"])
def test_anything_else_is_refused_before_downloading(tmp_path, capsys, target):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert main([str(tmp_path / target), "--cache", str(tmp_path / "cache")]) == 1
    assert "neither empty nor an earlier build" in capsys.readouterr().err
    assert files_in(tmp_path) == {"index.html": b"mine"}


def test_a_users_file_in_an_earlier_build_is_not_replaced(tmp_path):
    write_site(tmp_path, {"index.html": b"1"})
    (tmp_path / "icon.png").write_bytes(b"mine")
    with pytest.raises(BuildError, match=r"icon\.png"):
        write_site(tmp_path, {"index.html": b"2", "icon.png": b"2"})
    assert files_in(tmp_path) == {"index.html": b"1", "icon.png": b"mine"}


def test_a_record_cannot_name_a_file_outside_its_folder(tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"mine")
    write_site(tmp_path / "site", {"index.html": b"1"})
    (tmp_path / "site" / RECORD).write_text("index.html\n../mine.txt\n\n")
    write_site(tmp_path / "site", {"index.html": b"2"})
    assert files_in(tmp_path) == {"mine.txt": b"mine", "site/index.html": b"2"}
