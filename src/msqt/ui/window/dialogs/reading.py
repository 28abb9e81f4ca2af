"""How a dialog gets at the saved games."""

from collections.abc import Callable
from typing import Any

from msqt.play.jobs import Job
from msqt.records.store import Store

# Runs a query of the store as a job, and delivers its result, or None if the store cannot be read.
Read = Callable[[Job, Callable[[Store], Any], Callable[[Any], None]], None]
