"""The core's working memory, kept between calls because making it costs more than most calls do."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from msqt._core.grid import Grid
from msqt.rules.spec import Spec, grid_of

Kernel = TypeVar("Kernel")


def workspace(kind: Callable[[Grid], Kernel], spec: Spec) -> Kernel:
    """Return a kernel for this spec's grid that no other thread is using."""
    return cast(Kernel, _cached(kind, grid_of(spec), threading.get_ident()))


@lru_cache(maxsize=16)
def _cached(kind: Callable[[Grid], Any], grid: Grid, _thread: int) -> Any:
    return kind(grid)
