"""What each network is asked to get right. Labels are laid out as in `training.labels`."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.labels import IGNORE, MOST_MARKS
from wordtrace.vision import alphabet
from wordtrace.vision.slicing import USUAL_PRINT

UPRIGHT_SHARE = {False: 0.76, True: 0.25}
"""How often a patch is left upright, on a screen and on a die."""


def _entropy(scores: Tensor, labels: Tensor, weights: Tensor | None = None) -> Tensor:
    losses = functional.cross_entropy(scores, labels.long(), reduction="none", ignore_index=IGNORE)
    return (losses if weights is None else losses * weights).mean()


def tiles(net: nn.Module, patches: Tensor, labels: Tensor) -> Tensor:
    """Each patch is shown at a random quarter turn; only upright ones teach the shape."""
    kind, shape, accent, face, die, hidden = labels[:, :6].T
    place = labels[:, 6:].clone()
    upright_share = torch.where(die == 1, UPRIGHT_SHARE[True], UPRIGHT_SHARE[False])
    turned = torch.rand(len(labels)) > upright_share
    turn = torch.randint(1, 4, (len(labels),)) * turned
    for quarter in (1, 2, 3):
        patches[turn == quarter] = torch.rot90(patches[turn == quarter], quarter, (2, 3))
        more = turn >= quarter
        place[more, :2] = place[more][:, [1, 0]] * torch.tensor([1.0, -1.0])
    output = net(patches.contiguous(memory_format=torch.channels_last))
    head = {
        name: output[:, part] for name, part in alphabet.head_slices(alphabet.TILE_HEADS).items()
    }
    # Weighted so that the turn head favours no turn, and a board's tiles can be summed as evidence.
    evenly = 0.25 / torch.where(turned, (1 - upright_share) / 3, upright_share)
    misplacement = functional.smooth_l1_loss(head["place"], place, reduction="none", beta=0.05)
    return (
        _entropy(head["kind"], kind)
        + 1.5 * _entropy(head["shape"], shape.masked_fill(turned, IGNORE))
        + 1.5 * _entropy(head["accent"], accent)
        + _entropy(head["face"], face)
        + 0.3 * _entropy(head["turn"], turn.masked_fill(kind == 0, IGNORE), evenly)
        + 0.15 * _entropy(head["die"], die)
        + _entropy(head["hidden"], hidden)
        + (misplacement.sum(1) * (kind > 0)).mean()
    )


def marks(net: nn.Module, patches: Tensor, labels: Tensor) -> Tensor:
    """One classification for each head."""
    output = net(patches)
    parts = alphabet.head_slices(alphabet.MARK_HEADS).values()
    return torch.stack(
        [_entropy(output[:, part], label) for part, label in zip(parts, labels.T, strict=True)]
    ).sum()


def strings(net: nn.Module, patches: Tensor, labels: Tensor) -> Tensor:
    """Connectionist temporal classification."""
    steps = net(patches)[:, :, 0].permute(2, 0, 1).log_softmax(2)
    lengths = torch.full((len(labels),), len(steps))
    return functional.ctc_loss(steps, labels.long(), lengths, (labels > 0).sum(1))


def spots(net: nn.Module, patches: Tensor, labels: Tensor) -> Tensor:
    """A peak on each mark, and near it the way to its centre (in map steps) and its height."""
    maps = net(patches).unflatten(1, (2, 4))
    side = maps.shape[-1]
    kind, x, y, height = labels.view(-1, 1, MOST_MARKS, 4, 1, 1).unbind(3)
    steps = torch.arange(side) - (side - 1) / 2
    dx, dy = torch.broadcast_tensors(x * side - steps, y * side - steps[:, None])
    sought = kind == torch.tensor([1, 2]).view(1, 2, 1, 1, 1)
    peaks, nearest = ((1.5 * torch.exp(-(dx**2 + dy**2))).clamp(max=1) * sought).max(
        2, keepdim=True
    )
    shape = (-1, 2, -1, side, side)
    wanted = torch.cat(
        [
            part.expand(shape).gather(2, nearest)
            for part in (dx, dy, height - math.log(USUAL_PRINT))
        ],
        2,
    )
    error = functional.smooth_l1_loss(maps[:, :, 1:], wanted, reduction="none", beta=0.1)
    found = functional.binary_cross_entropy_with_logits(maps[:, :, :1], peaks, reduction="sum")
    return (found + (error * peaks * torch.tensor([0.4, 0.4, 1]).view(3, 1, 1)).sum()) / len(labels)


LOSSES = {"tiles": tiles, "strings": strings, "spots": spots, "marks": marks}
