import os
import sys

import pytest

from wordtrace.files.config import config_folder


@pytest.mark.skipif(os.name != "posix", reason="the paths are POSIX ones")
@pytest.mark.parametrize(
    ("platform", "variables", "folder"),
    [
        ("linux", {}, "/home/a/.config/wordtrace"),
        ("linux", {"XDG_CONFIG_HOME": "/x"}, "/x/wordtrace"),
        ("linux", {"XDG_CONFIG_HOME": "relative"}, "/home/a/.config/wordtrace"),
        ("darwin", {}, "/home/a/Library/Application Support/wordtrace"),
        ("win32", {"LOCALAPPDATA": "/local"}, "/local/wordtrace"),
        ("linux", {"HOME": "nowhere"}, None),
    ],
)
def test_the_folder_on_each_system(monkeypatch, platform, variables, folder):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(os, "environ", {"HOME": "/home/a"} | variables)
    assert config_folder() == folder
