from pathlib import Path

from training.word_list import lowest_levels, sections
from wordtrace.solver.language.lexicon import EMBEDDED_FILE


def test_words_in_both_sources_keep_their_lowest_level(tmp_path):
    (tmp_path / "english-words.10").write_text("cat\nat\n", "utf-8")
    (tmp_path / "british-words.70").write_text("cat\ncatty\nParis\ncafé\ndog\n", "utf-8")
    words = ["catty", "paris", "cat", "at", "café", "zzz"]
    assert sections(words, lowest_levels(tmp_path)) == " at0\n cat0 catty7\n"


def test_both_licences_ship_beside_the_list():
    data = Path(EMBEDDED_FILE).parent
    assert "Sindre Sorhus" in (data / "LICENSE-word-list.txt").read_text("utf-8")
    assert "Kevin Atkinson" in (data / "LICENSE-scowl.txt").read_text("utf-8")
