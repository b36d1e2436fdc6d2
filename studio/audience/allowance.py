"""The time that one frame may spend on drawing pieces."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Allowance:
    """In seconds. Only the stroke under way can overrun it."""

    left: float = math.inf
    stopwatch: Callable[[], float] = time.perf_counter
