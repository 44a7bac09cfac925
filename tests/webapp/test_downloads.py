"""Only the pinned file is ever used, and it is fetched once."""

import pytest

from webapp import BuildError, downloads
from webapp.downloads import Pin, download, sha256

PIN = Pin("npm", "runtime", "1.0.0", sha256(b"sound"))


@pytest.fixture
def registry(monkeypatch):
    """What the next fetches give, last first."""
    replies = []
    monkeypatch.setattr(downloads, "_fetch", lambda _: replies.pop())
    return replies


def test_a_file_is_fetched_once(registry, tmp_path):
    registry.append(b"sound")
    assert download(PIN, tmp_path) == download(PIN, tmp_path) == b"sound"


def test_another_file_is_refused_and_not_kept(registry, tmp_path):
    registry.append(b"altered")
    with pytest.raises(BuildError, match="is not the pinned file"):
        download(PIN, tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_damaged_copy_in_the_cache_is_fetched_again(registry, tmp_path):
    (tmp_path / PIN.sha256).write_bytes(b"sou")
    registry.append(b"sound")
    assert download(PIN, tmp_path) == b"sound"


def test_without_npm_the_message_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"install Node\.js"):
        download(PIN, tmp_path)
