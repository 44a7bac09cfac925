"""The four small convolutional networks."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from training.convolution import Convolution
from wordtrace.vision import alphabet
from wordtrace.vision.slicing import CELL, MARK, SPOT_STRIDE, STRING, TILE, Window


def _conv(
    inputs: int,
    outputs: int,
    stride: int = 1,
    kernel: tuple[int, int] = (3, 3),
    padding: tuple[int, int] | None = None,
) -> nn.Sequential:
    padding = padding or (kernel[0] // 2, kernel[1] // 2)
    convolution = Convolution(inputs, outputs, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _stem(outputs: int) -> nn.Sequential:
    """A 6x6 convolution at every second pixel, done on 2x2 blocks of pixels as four channels.

    OpenCV pads channels to eight, so on a single one it would take three times as long.
    """
    return nn.Sequential(nn.PixelUnshuffle(2), _conv(4, outputs))


def _classifier(window: Window, last: int, hidden: int, heads: dict[str, int]) -> nn.Sequential:
    side = -(-window.width // 16)
    return nn.Sequential(
        _stem(16),
        _conv(16, 32, 2),
        _conv(32, 32),
        _conv(32, 64, 2),
        _conv(64, 64),
        _conv(64, last, 2),
        nn.Flatten(),
        nn.Linear(last * side * side, hidden, bias=False),
        nn.BatchNorm1d(hidden),
        nn.ReLU(inplace=True),
        nn.Linear(hidden, sum(heads.values())),
    )


def tiles() -> nn.Module:
    """A `TILE` patch to `TILE_HEADS`."""
    return _classifier(TILE, 96, 256, alphabet.TILE_HEADS)


def marks() -> nn.Module:
    """A `MARK` patch to `MARK_HEADS`."""
    return _classifier(MARK, 64, 128, alphabet.MARK_HEADS)


def strings() -> nn.Module:
    """A `STRING` patch to (symbols, 1, steps) of scores, to be decoded as CTC."""
    return nn.Sequential(
        _stem(20),
        _conv(20, 40, 2),
        _conv(40, 40),
        _conv(40, 96, 1, (STRING.height // 4, 1), (0, 0)),
        _conv(96, 96, 1, (1, 3)),
        _conv(96, 64, 1, (1, 5)),
        nn.Conv2d(64, len(alphabet.STRING_SYMBOLS), 1),
    )


class Spots(nn.Module):
    """A `CELL` patch to maps of (score, x, y, log height), for numbers and then for badges."""

    def __init__(self) -> None:
        super().__init__()
        side = CELL.width // SPOT_STRIDE
        self.features = nn.Sequential(_stem(16), _conv(16, 24, 2), _conv(24, 24))
        # Knowing where it is in the patch lets the network leave a neighbour's badge alone.
        self.where = nn.Parameter(torch.zeros(1, 24, side, side))
        self.maps = nn.Sequential(_conv(24, 24), _conv(24, 16), nn.Conv2d(16, 8, 1))

    def forward(self, patches: Tensor) -> Tensor:
        return self.maps(self.features(patches) + self.where)


NETS: dict[str, Callable[[], nn.Module]] = {
    "tiles": tiles,
    "strings": strings,
    "spots": Spots,
    "marks": marks,
}
