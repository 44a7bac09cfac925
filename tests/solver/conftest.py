import json
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[3] / "shared"


@pytest.fixture(scope="session")
def published():
    """A file of other people's data: its path, or its records if it is JSON lines."""

    def find(name):
        path = SHARED / name
        if not path.exists():
            pytest.skip(f"../shared/{name} is not here")
        if path.suffix != ".jsonl":
            return path
        return [json.loads(line) for line in path.read_text("utf-8").splitlines()]

    return find
