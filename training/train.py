"""Train the networks that read screenshots, on made-up ones, and write their weights to resources/."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from PySide6.QtGui import QGuiApplication
from torch.utils.data import DataLoader, IterableDataset

from networks import Cells, Counters
from paints import Dice

RESOURCES = Path(__file__).parents[1] / "resources"
NETWORKS = {"cells": Cells, "counters": Counters}


class Batches(IterableDataset):
    def __init__(self, network: Cells | Counters) -> None:
        self._draw = network.batch

    def __iter__(self) -> Iterator[tuple[np.ndarray, ...]]:
        self._fonts, dice = QGuiApplication(["train", "-platform", "offscreen"]), Dice(0)
        while True:
            yield self._draw(dice)


class Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal (Jordan and others, 2024). PyTorch's own takes no convolutions."""

    def step(self) -> None:
        for group in self.param_groups:
            for weights in group["params"]:
                speed = self.state[weights].setdefault("speed", torch.zeros_like(weights)).lerp_(weights.grad, 0.07)
                turn = weights.grad.lerp(speed, 0.93).flatten(1)
                turn = turn / (turn.norm() + 1e-9)
                for _ in range(5):
                    square = turn @ turn.T
                    turn = 3.4445 * turn + (2.0315 * square @ square - 4.775 * square) @ turn
                weights.data.mul_(1 - 0.02 * group["lr"]).sub_(turn.view(weights.shape), alpha=group["lr"])


def save(network: Cells | Counters, path: Path) -> None:
    arrays = {name: layer.weight.permute(0, 2, 3, 1).flatten(1) for name, layer in network.items()}
    arrays |= {f"{name}_bias": layer.bias for name, layer in network.items()}
    np.savez_compressed(path, **{name: each.detach().half().numpy() for name, each in arrays.items()})


def train(name: str) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(max(1, (os.cpu_count() or 1) - 1))  # one core draws the pictures
    torch.set_flush_denormal(True)
    network = NETWORKS[name]().to(memory_format=torch.channels_last)
    inner = [layer.weight for part, layer in network.items() if part not in network.heads]
    rest = [each for each in network.parameters() if not any(each is other for other in inner)]
    optimisers, steps = (Muon(inner, {"lr": 0.008}), torch.optim.AdamW(rest, 0.002)), network.steps
    rates = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 50, 1.005 - step / steps))
        for each in optimisers
    ]
    recent, batches = [], DataLoader(Batches(network), None, num_workers=1, prefetch_factor=16)
    for step, batch in zip(range(1, steps + 1), batches, strict=False):
        network.zero_grad()
        (losses := network(*batch)).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        for stepper in (*optimisers, *rates):
            stepper.step()
        recent.append(losses.detach().numpy())
        if step % 200 == 0:
            print(f"step {step} of {steps}, losses", np.mean(recent[-200:], 0).round(4), flush=True)
            save(network, RESOURCES / f"{name}.npz")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    train(parser.parse_args().network)
