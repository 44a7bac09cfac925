"""Reads the pairs of words in CMU Sphinx's English language model.

Its own tools fail to export it. The file is a header, tables of quantised probabilities, a record
for each word, a bit-packed record for each pair (grouped by second word), the triples, and the
words' spellings.
"""

import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np

_HEADER = struct.Struct("<19sB3Ii")
_LEVELS = 1 << 16
_LOG10_A_UNIT = np.log10(1.0001)


def word_pairs(path: Path) -> Iterator[tuple[str, str, float, float]]:
    """(first, second, log10 of the pair's frequency, log10 of how far that exceeds chance)."""
    data = path.read_bytes()
    _, _, word_count, _, triple_count, _ = _HEADER.unpack_from(data)
    levels = np.frombuffer(data, "<f4", _LEVELS, _HEADER.size) * _LOG10_A_UNIT
    start = _HEADER.size + 3 * 4 * _LEVELS
    singles = np.frombuffer(data, "<f4,<f4,<u4", word_count + 1, start)
    alone, first_pair = singles["f0"] * _LOG10_A_UNIT, singles["f2"].astype(np.int64)

    word_bits = word_count.bit_length()
    record_bits = word_bits + 2 * 16 + triple_count.bit_length()
    packed = np.frombuffer(data, np.uint8, offset=start + singles.nbytes)
    bits = np.unpackbits(packed, count=first_pair[-1] * record_bits, bitorder="little")
    records = bits.reshape(-1, record_bits)

    def field(offset: int, size: int) -> np.ndarray:
        return records[:, offset : offset + size] @ (1 << np.arange(size))

    first, second = field(0, word_bits), np.repeat(np.arange(word_count), np.diff(first_pair))
    after_first = levels[field(word_bits + 16, 16)]
    words = [word.decode("latin-1") for word in data.rsplit(b"\0", word_count + 1)[1:-1]]
    columns = first, second, alone[first] + after_first, after_first - alone[second]
    for one, other, frequency, excess in zip(*(column.tolist() for column in columns), strict=True):
        yield words[one], words[other], frequency, excess
