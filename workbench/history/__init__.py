"""History, show, undo and rewind, and the one place that words a change."""
