"""Convolution as matrix products in bfloat16, which trains about twice as fast on an Arm CPU."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

Pair = tuple[int, int]


def _windows(maps: Tensor, kernel: Pair, stride: int, padding: Pair) -> Tensor:
    """(n, channels, y, x) to (n, y, x, kernel y, kernel x, channels)."""
    margins = (0, 0, padding[1], padding[1], padding[0], padding[0])
    padded = functional.pad(maps.permute(0, 2, 3, 1).bfloat16(), margins)
    windows = padded.unfold(1, kernel[0], stride).unfold(2, kernel[1], stride)
    return windows.permute(0, 1, 2, 4, 5, 3).contiguous()


def _product(windows: Tensor, weight: Tensor) -> Tensor:
    matrix = weight.permute(0, 2, 3, 1).flatten(1).bfloat16()
    return functional.linear(windows.flatten(3), matrix).permute(0, 3, 1, 2).float()


class _Convolve(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, maps: Tensor, weight: Tensor, stride: int, padding: Pair) -> Tensor:
        windows = _windows(maps, (weight.shape[2], weight.shape[3]), stride, padding)
        context.save_for_backward(windows, weight)
        context.geometry = maps.shape, stride, padding
        return _product(windows, weight)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, Tensor, None, None]:
        windows, weight = context.saved_tensors
        (count, channels, height, width), stride, (top, left) = context.geometry
        _, rows, columns, tall, wide, _ = windows.shape
        flat = gradients[0].permute(0, 2, 3, 1).flatten(0, 2).bfloat16()
        by_weight = flat.T.contiguous() @ windows.view(len(flat), -1)
        by_weight = by_weight.view(-1, tall, wide, channels).permute(0, 3, 1, 2).float()
        if not context.needs_input_grad[0]:
            return None, by_weight, None, None
        if stride == 1:
            spread = _windows(gradients[0], (tall, wide), 1, (tall - 1 - top, wide - 1 - left))
            return _product(spread, weight.flip(2, 3).transpose(0, 1)), by_weight, None, None
        shares = (flat @ weight.permute(0, 2, 3, 1).flatten(1).bfloat16()).float().view_as(windows)
        by_maps = torch.zeros(count, height + 2 * top, width + 2 * left, channels)
        for y in range(tall):
            for x in range(wide):
                target = by_maps[
                    :, y : y + stride * rows : stride, x : x + stride * columns : stride
                ]
                target += shares[:, :, :, y, x]
        by_maps = by_maps[:, top : top + height, left : left + width]
        return by_maps.permute(0, 3, 1, 2), by_weight, None, None


class Convolution(nn.Conv2d):
    """A `Conv2d` without bias. It is the ordinary one when exported."""

    def forward(self, maps: Tensor) -> Tensor:
        if not self.training:
            return super().forward(maps)
        return _Convolve.apply(maps, self.weight, self.stride[0], self.padding)
