"""Finding dates, paths and clauses in a text, in time that grows in step with it."""
