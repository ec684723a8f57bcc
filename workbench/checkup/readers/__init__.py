"""Finding dates, paths and clauses in a text, in linear time."""
