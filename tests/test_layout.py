import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
OURS = ("cli", "wordtrace", "vision", "solver", "training", "bench")


@pytest.mark.parametrize(
    ("package", "allowed"),
    [
        ("solver", ("solver",)),
        ("vision", ("vision", "solver.board", "solver.errors")),
        ("wordtrace", ("wordtrace", "vision", "solver")),
    ],
)
def test_imports_run_one_way(package, allowed):
    trees = [ast.parse(file.read_bytes()) for file in (ROOT / package).rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    ours = {module for module in modules if module.split(".")[0] in OURS}
    assert ours
    assert {module for module in ours if not module.startswith(allowed)} == set()


def test_the_models_stay_small():
    assert 0 < sum(file.stat().st_size for file in ROOT.glob("vision/models/*.onnx")) <= 3_000_000
