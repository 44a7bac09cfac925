"""Grows lattices through blobs of like size."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordtrace.solver.board import MAX_SIDE, Cell
from wordtrace.vision.find.blobs import Blobs
from wordtrace.vision.lattice import Lattice, fit_homography, local_steps, transform
from wordtrace.vision.slicing import Floats, Indices

LIKE_SIZE = 1.5
"""The ratio within which two letters of one board lie: W to I, b to o, near to far."""
PITCHES = (1.0, 9.0)
"""The least and most pitch, in blob sizes."""
MOST_SHEAR = 0.55
"""The cosine of the sharpest angle between rows and columns; a slant of 40 degrees gives 0.3."""
ASPECTS = (0.6, 3.5)
"""Cell widths in row pitches. Narrower is a page of text; wider is a table."""
TOLERANCE = 0.22
"""Pitches by which a blob may miss its lattice point. Dice sit loosely."""
LARGEST_LETTER = 0.74
"""Pitches past which a blob is a tile, whose letter is about half as big."""
USUAL_LETTER = 0.4
"""Pitches up to which bigger blobs are likelier to be the letters than their small print."""
FEWEST_BLOBS = 6
MOST_SEEDS = 8

_AROUND = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)], np.float64)


@dataclass(frozen=True)
class Candidate:
    """A lattice that may be a board, with the centres of the blobs on it."""

    lattice: Lattice
    blobs: dict[Cell, Floats]
    promise: float


def candidates(blobs: Blobs) -> Iterator[Candidate]:
    """The lattices among `blobs`, each grown from a blob with neighbours all round."""
    if len(blobs.sizes) < FEWEST_BLOBS:
        return
    seeds, bases = _seeds(blobs)
    taken = np.zeros(len(blobs.sizes), bool)
    tries = 0
    for seed, basis in zip(seeds, bases, strict=True):
        if taken[seed]:
            continue
        members, points = _grow(blobs, seed, basis)
        taken[members] = True
        if len(members) >= FEWEST_BLOBS and np.ptp(points, axis=0).min() >= 1:
            candidate = _candidate(points, blobs.centres[members], blobs.sizes[members])
            if ASPECTS[0] < candidate.lattice.aspect < ASPECTS[1]:
                yield candidate
        if (tries := tries + 1) == MOST_SEEDS:
            return


def _seeds(blobs: Blobs) -> tuple[Indices, Floats]:
    """Blobs by how much of a 3x3 lies round them, with the steps to their two nearest likes."""
    places = (blobs.centres @ [1, 1j]).astype(np.complex64)
    sizes = blobs.sizes.astype(np.float32)[:, None]
    distances = abs(places - places[:, None])
    alike = (sizes < LIKE_SIZE * sizes.T) & (LIKE_SIZE * sizes > sizes.T)
    distances[~alike | (distances < PITCHES[0] * sizes) | (distances > PITCHES[1] * sizes)] = np.inf
    count = min(14, len(places) - 1)
    nearest = np.argpartition(distances, count, axis=1)[:, :count]
    lengths = np.take_along_axis(distances, nearest, 1)
    steps = np.where(np.isfinite(lengths), places[nearest] - places[:, None], 1e9)
    every = np.arange(len(places))
    first = steps[every, lengths.argmin(axis=1)]
    crosswise = abs(np.cos(np.angle(steps / first[:, None]))) < MOST_SHEAR
    lengths = np.where(crosswise, lengths, np.inf)
    seeds = np.flatnonzero(np.isfinite(lengths.min(axis=1)))
    pairs = np.stack([first, steps[every, lengths.argmin(axis=1)]], axis=1)[seeds]
    bases = np.stack([pairs.real, pairs.imag], axis=1).astype(np.float64)
    points = np.linalg.solve(bases, np.stack([steps[seeds].real, steps[seeds].imag], axis=1))
    misses = abs(points - points.round().clip(-1, 1)).max(axis=1)
    fit = np.where(misses < TOLERANCE, 1 - misses, 0).sum(axis=1)
    order = np.argsort(-fit.round() - blobs.sizes[seeds] / blobs.sizes.max(), kind="stable")
    order = order[fit[order] > 3.3]
    return seeds[order], bases[order]


def _grow(blobs: Blobs, seed: int, basis: Floats) -> tuple[Indices, Floats]:
    """Add a ring of blobs and fit again, until none is added. Gives them, and their points."""
    homography = np.vstack([np.column_stack([basis, blobs.centres[seed]]), [0, 0, 1]])
    members, points = np.array([seed]), np.zeros((1, 2))
    near = np.flatnonzero(abs(np.log(blobs.sizes / blobs.sizes[seed])) < np.log(2 * LIKE_SIZE))
    for _ in range(MAX_SIDE):
        seen = transform(np.linalg.pinv(homography), blobs.centres[near])
        whole = seen.round()
        misses = abs(seen - whole).max(axis=1)
        reachable = np.isin(whole @ [1, 1000], (points[:, None] + _AROUND) @ [1, 1000])
        pitch = np.sqrt(abs(np.linalg.det(local_steps(homography, whole)))) + 1e-9
        share = np.log(blobs.sizes[near] / pitch)
        unlike = abs(share - np.median(share[np.searchsorted(near, members)]))
        found = np.flatnonzero(reachable & (misses < TOLERANCE) & (unlike < np.log(LIKE_SIZE)))
        found = found[np.argsort((misses + unlike / 2)[found])]
        found = found[np.unique(whole[found] @ [1, 1000], return_index=True)[1]]
        if len(found) <= len(members) or np.ptp(whole[found], axis=0).max() >= MAX_SIDE:
            break
        members, points = near[found], whole[found]
        homography = fit_homography(points, blobs.centres[members])
    return members, points


def _candidate(points: Floats, centres: Floats, sizes: Floats) -> Candidate:
    """Number the cells as the picture shows them: columns to the right, rows down."""
    steps = local_steps(fit_homography(points, centres), points).mean(axis=0)
    rightness = abs(steps[0]) / (np.linalg.norm(steps, axis=0) + 1e-9)
    if rightness[0] < rightness[1]:
        points, steps = points[:, ::-1], steps[:, ::-1]
    across = 1 if steps[0, 0] > 0 else -1
    points = points * (across, across * (1 if np.linalg.det(steps) > 0 else -1))
    points = (points - points.min(axis=0)).astype(int)
    blobs = {(int(y), int(x)): centre for (x, y), centre in zip(points, centres, strict=True)}
    columns, rows = map(int, points.max(axis=0) + 1)
    lattice = Lattice(rows, columns, np.eye(3), 0).refitted(blobs, 0)
    pitches = np.sqrt(abs(np.linalg.det(lattice.steps(blobs))) / lattice.aspect) + 1e-9
    letter = float(np.median(sizes / pitches))
    tiles = letter > LARGEST_LETTER
    letter *= 0.5 if tiles else 1
    regularity = len(blobs) / (rows * columns) * (1 - lattice.misfit(blobs) / TOLERANCE)
    height = min(letter, USUAL_LETTER) * float(np.median(pitches))
    promise = len(blobs) * regularity * height * (0.6 if tiles else 1)
    return Candidate(lattice.refitted(blobs, letter), blobs, promise)
