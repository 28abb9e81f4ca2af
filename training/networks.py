"""The two networks of `msqt.formats.pictures` again, in PyTorch, each with its examples and its losses."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from examples import UNASKED, Example, example
from lines import line
from msqt.formats.pictures.counters import HEIGHT, SIGNS
from msqt.formats.pictures.network import ROUNDS
from paints import Dice

_WIDTH = 64
_SHAPES = [(8, 8, 14)] * 4 + [(10, 10, 10)] * 3 + [(12, 12, 7), (8, 18, 7), (18, 8, 7), (18, 18, 3)]  # and how many


class Cells(nn.ModuleDict):
    steps, heads = 20_000, ("glyph", "verdict")

    def __init__(self) -> None:
        super().__init__(
            {
                "edges": nn.Conv2d(5, 24, 4, 2, 1),
                "strokes": nn.Conv2d(24, 32, 3, 2, 1),
                "joins": nn.Conv2d(32, 32, 3, 1, 1),
                "shapes": nn.Conv2d(32, 64, 3, 2, 1),
                "cells": nn.Conv2d(64, 128, 3, 3),
                "glyph": nn.Conv2d(128, 11, 1),
                "state": nn.Conv2d(128, _WIDTH, 1),
                **{f"near{turn}": nn.Conv2d(_WIDTH, _WIDTH, 3, 1, 1) for turn in range(ROUNDS)},
                **{f"far{turn}": nn.Conv2d(3 * _WIDTH, _WIDTH, 1) for turn in range(ROUNDS)},
                "verdict": nn.Conv2d(_WIDTH, 10, 1),
            }
        )

    @staticmethod
    def batch(dice: Dice) -> Example:
        rows, columns, count = dice.choice(_SHAPES)
        return Example(*map(np.stack, zip(*(example(dice, rows, columns) for _ in range(count)), strict=True)))

    def forward(self, sensed: Tensor, inside: Tensor, kinds: Tensor, glyphs: Tensor, shifts: Tensor) -> Tensor:
        seen = self["strokes"](self["edges"](sensed.permute(0, 3, 1, 2)).relu_()).relu_()
        cells = self["cells"](self["shapes"](seen + self["joins"](seen).relu_()).relu_()).relu_()
        state = self["state"](cells)
        for turn in range(ROUNDS):
            near = self[f"near{turn}"](state).relu()
            far = (near.amax(axis, keepdim=True).expand_as(near) for axis in (2, 3))
            state = state + self[f"far{turn}"](torch.cat([near, *far], 1))
        verdict, options = self["verdict"](state), {"ignore_index": UNASKED, "reduction": "none"}
        return torch.stack(
            [
                2 * functional.binary_cross_entropy_with_logits(verdict[:, 0], inside.float()),
                functional.cross_entropy(verdict[:, 1:6], kinds, **options).mean(),
                3 * functional.cross_entropy(self["glyph"](cells), glyphs, **options).mean(),
                2 * functional.mse_loss(verdict[:, 6:], shifts.permute(0, 3, 1, 2)),
            ]
        )


class Counters(nn.ModuleDict):
    steps, heads = 9000, ("line_signs",)

    def __init__(self) -> None:
        super().__init__(
            {
                "line_edges": nn.Conv2d(1, 24, 4, 2, 1),
                "line_strokes": nn.Conv2d(24, 24, 3, 1, 1),
                "line_columns": nn.Conv2d(24 * HEIGHT // 2, _WIDTH, 1),
                **{f"line_near{turn}": nn.Conv2d(3 * _WIDTH, _WIDTH, 1) for turn in range(3)},
                "line_signs": nn.Conv2d(_WIDTH, len(SIGNS), 1),
            }
        )

    @staticmethod
    def batch(dice: Dice) -> tuple[np.ndarray, ...]:
        """The lines stand in one long row, so that none is padded."""
        pictures, texts = zip(*(line(dice) for _ in range(32)), strict=True)
        signs = np.array([SIGNS.index(sign) for sign in "".join(texts)])
        return (
            np.hstack(pictures),
            signs,
            np.array([each.shape[1] // 2 for each in pictures]),
            np.array([*map(len, texts)]),
        )

    def forward(self, row: Tensor, signs: Tensor, widths: Tensor, lengths: Tensor) -> Tensor:
        seen = self["line_strokes"](self["line_edges"](row.permute(2, 0, 1)[None]).relu_()).relu_()
        seen = self["line_columns"](seen.transpose(1, 2).reshape(1, -1, 1, seen.shape[3])).relu()
        for turn in range(3):
            near = torch.cat([seen.roll(shift, 3) for shift in (turn + 1, 0, -turn - 1)], 1)
            seen = seen + self[f"line_near{turn}"](near).relu()
        lines = self["line_signs"](seen)[0, :, 0].T.log_softmax(1).split(widths.tolist())
        return functional.ctc_loss(nn.utils.rnn.pad_sequence(lines), signs, widths, lengths, zero_infinity=True)[None]
