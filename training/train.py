"""Trains one network on stored patches and writes it as ONNX: python -m training.train NAME."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import nn

from training.losses import LOSSES
from training.model_file import export, start_from
from training.nets import NETS
from training.samples import WINDOWS
from wordtrace.vision.slicing import normalise

BATCH = 128
MODELS = Path(__file__).parents[1] / "vision" / "models"


def stored_patches(name: str, data: Path) -> tuple[np.ndarray, np.ndarray]:
    """All the patches that were generated for a network, and their labels."""
    shards = [np.load(file) for file in sorted(data.glob(f"{name}-*.npz"))]
    patches, labels = (np.concatenate([s[part] for s in shards]) for part in ("patches", "labels"))
    print(f"{name}: {len(patches)} patches", flush=True)
    return patches, labels


def train(
    net: nn.Module, name: str, patches: np.ndarray, labels: np.ndarray, steps: int, rate: float
) -> None:
    """AdamW on one cycle, with half of the patches inverted so that polarity means nothing."""
    weights = [weight for weight in net.parameters() if weight.dim() > 1]
    others = [weight for weight in net.parameters() if weight.dim() <= 1]
    groups = [{"params": weights, "weight_decay": 0.05}, {"params": others, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, rate, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=steps, pct_start=0.06, anneal_strategy="linear"
    )
    rounds = -(-steps * BATCH // len(patches))
    order = torch.cat([torch.randperm(len(patches)) for _ in range(rounds)]).numpy()
    started, recent = time.monotonic(), []
    for step in range(1, steps + 1):
        chosen = order[(step - 1) * BATCH : step * BATCH]
        batch = torch.from_numpy(normalise(patches[chosen]))
        batch[::2] *= -1
        loss = LOSSES[name](net, batch, torch.from_numpy(labels[chosen]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent.append(loss.item())
        if step % 500 == 0:
            print(
                f"{step} loss {np.mean(recent):.3f} {time.monotonic() - started:.0f} s", flush=True
            )
            recent.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=NETS)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=4e-3)
    parser.add_argument("--data", type=Path, default=Path("build/patches"))
    parser.add_argument("--models", type=Path, default=MODELS, help="the folder to write to")
    parser.add_argument("--resume", action="store_true", help="start from the model that is there")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    net = NETS[arguments.name]()
    patches, labels = stored_patches(arguments.name, arguments.data)
    file = arguments.models / f"{arguments.name}.onnx"
    if arguments.resume:
        sample = normalise(patches[:: len(patches) // (8 * BATCH) + 1])
        sample[::2] *= -1
        start_from(net, file, torch.from_numpy(sample))
    train(net, arguments.name, patches, labels, arguments.steps, arguments.rate)
    export(net, WINDOWS[arguments.name], file)


if __name__ == "__main__":
    main()
