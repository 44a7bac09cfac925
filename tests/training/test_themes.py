import numpy as np

from training.themes.fit import fitted
from training.themes.vectors import SLICE_SIZE, SLICES, quantised
from training.words.sifting import without_slurs
from wordtrace.solver.goals.strands import knowledge
from wordtrace.solver.goals.strands.prices import PRICES
from wordtrace.solver.language.language import ENGLISH


def test_the_data_is_small_and_holds_no_slurs():
    assert 0 < sum(file.stat().st_size for file in knowledge.DATA.glob("*/*")) <= 5_000_000
    words = set(knowledge.unlisted(ENGLISH, knowledge.NAMES_FILE).words())
    with np.load(knowledge.DATA / "en" / knowledge.MEANINGS_FILE) as arrays:
        words.update(arrays["words"].tobytes().decode().split())
    assert "helsinki" in words and without_slurs(words, "en") == words


def test_quantised_vectors_point_nearly_the_same_way():
    vectors = np.random.default_rng(0).normal(size=(600, SLICES * SLICE_SIZE))
    codes, patterns = quantised(vectors)
    restored = patterns[np.arange(SLICES), codes].reshape(vectors.shape).astype(float)
    lengths = np.linalg.norm(vectors, axis=1) * np.linalg.norm(restored, axis=1)
    assert ((vectors * restored).sum(axis=1) / lengths).min() > 0.9


def test_a_trait_that_only_wrong_covers_have_gets_dearer():
    contest = np.zeros((2, len(PRICES)), int)
    contest[1, list(PRICES).index("short")] = 1
    prices = fitted([contest] * 10)
    assert prices["short"] > PRICES["short"] + 50
    assert prices | {"short": PRICES["short"]} == PRICES
