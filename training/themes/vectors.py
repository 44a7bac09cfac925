"""Shrinks word vectors to a few bytes each, keeping which words are related."""

import numpy as np

SLICES = 24
SLICE_SIZE = 5
"""A vector keeps `SLICES * SLICE_SIZE` directions, and takes a byte for each slice."""

_PATTERNS = 256
_SAMPLE = 20_000
_ROUNDS = 10


def main_directions(vectors: np.ndarray, typical: np.ndarray) -> np.ndarray:
    """The vectors, of length 1, along the directions in which the `typical` rows differ most.

    What all words share is taken away, and the strongest directions, which tell more of grammar
    and frequency than of subject, are weakened.
    """
    vectors = _unit(vectors)
    vectors -= vectors[typical].mean(axis=0)
    _, strengths, directions = np.linalg.svd(vectors[typical], full_matrices=False)
    kept = SLICES * SLICE_SIZE
    reduced = vectors @ directions[:kept].T / np.sqrt(strengths[:kept])
    # Dealt out in turn, so that every slice has a like share of strong directions.
    return _unit(reduced[:, np.arange(kept).reshape(SLICE_SIZE, SLICES).T.ravel()])


def quantised(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(codes, patterns): slice s of vector v is close to `patterns[s, codes[v, s]]`, to scale."""
    chance = np.random.default_rng(0)
    codes, patterns = [], []
    for part in np.split(vectors.astype(np.float32), SLICES, axis=1):
        sample = chance.permutation(part)[:_SAMPLE]
        centres = sample[:_PATTERNS].copy()
        for _ in range(_ROUNDS):
            nearest = _nearest(sample, centres)
            sums = centres.copy()  # a centre counts as one of its own, so none is left empty
            np.add.at(sums, nearest, sample)
            centres = sums / (1 + np.bincount(nearest, minlength=len(centres)))[:, None]
        codes.append(_nearest(part, centres))
        patterns.append(centres)
    scaled = np.rint(np.array(patterns) * 127 / np.abs(patterns).max())
    return np.array(codes, np.uint8).T.copy(), scaled.astype(np.int8)


def _nearest(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    centres = centres.astype(np.float32)
    return (points @ centres.T - (centres**2).sum(axis=1) / 2).argmax(axis=1)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
