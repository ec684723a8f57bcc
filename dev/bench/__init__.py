"""Benchmarks: `python -m dev.bench [NAME…]`.

Each other module here is one benchmark, and defines:

    SIZE = 1_000                                            the usual size of the problem
    def run(home: Home, size: int) -> Iterator[Figure]      set up, measure, and yield the figures

`run` is called at SIZE and at ten times SIZE, each time in a new process whose environment already points
at `home`, a throw-away Hermes home. So a module may import Hermes at its top. A module whose name starts
with an underscore is shared code, not a benchmark. `measure` has `Figure` and the timer.
"""

import os

# As it is before a home replaces it, for a benchmark that downloads something.
OUTER_ENVIRON = dict(os.environ)
