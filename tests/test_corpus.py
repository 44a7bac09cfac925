"""Scores that the games themselves gave, from real screenshots, where those are at hand."""

import json
from pathlib import Path

import pytest

import wordtrace

SHARED = Path(__file__).parents[2] / "shared"
SCORES = SHARED / "cases" / "game-scores.jsonl"


@pytest.mark.skipif(not SCORES.exists(), reason="no corpus beside the checkout")
def test_each_game_score_follows_from_the_image_alone(tmp_path):
    for case in map(json.loads, SCORES.read_text("utf-8").splitlines()):
        words = tmp_path / f"{case['file']}.txt"
        words.write_text("\n".join(case["scores"]))
        solution = wordtrace.solve_image(SHARED / "corpus" / case["file"], words=words)
        assert {word.word: word.score for word in solution.words} == case["scores"]
