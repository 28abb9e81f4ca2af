"""Checked, read-only arrays with one element for each cell."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from msqt.rules.error import Error
from msqt.rules.spec import Cell, Spec

Mask = NDArray[np.bool_]
Numbers = NDArray[np.int8]
Scalar = TypeVar("Scalar", bound=np.generic)

_KINDS = {"b": "booleans", "iu": "whole numbers"}


def checked(spec: Spec, values: object, what: str, kinds: str) -> NDArray[Any]:
    """Return `values` as an array. Raises Error unless it has the board's shape and a dtype of `kinds`."""
    shape = (spec.height, spec.width)
    try:
        array = np.asarray(values)
    except (TypeError, ValueError):
        raise Error(f"The {what} must be an array of shape {shape}, with rows of equal length.") from None
    if array.shape != shape:
        raise Error(f"The {what} must have the shape {shape}, which is (height, width), not {array.shape}.")
    if array.dtype.kind not in kinds:
        raise Error(f"The {what} must be {_KINDS[kinds]}, not {array.dtype}.")
    return array


def snapshot(spec: Spec, array: NDArray[Scalar]) -> NDArray[Scalar]:
    """Return a copy in the board's shape. It lives in a bytes object, so nothing can make it writable."""
    return np.ndarray((spec.height, spec.width), array.dtype, array.tobytes())


def flat_bytes(mask: Mask) -> NDArray[np.uint8]:
    """Return a mask as the core takes it."""
    return mask.ravel().view(np.uint8)


def cells_of(mask: Mask) -> list[Cell]:
    rows, columns = np.nonzero(mask)
    return list(zip(rows.tolist(), columns.tolist(), strict=True))
