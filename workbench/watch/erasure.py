"""Where a purge looks among the runs. They stay, with the text blotted out."""

from ..journal.purging import Place, Rows

PLACES: list[Place] = [
    Rows("run", "runs", texts=("merged",), summaries=("cause", "changes")),
    Rows("run", "run_calls", summaries=("arguments", "reason"), id="run"),
]
