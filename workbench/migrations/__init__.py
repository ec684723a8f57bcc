"""Numbered and append-only: SQL, or a Python module with `migrate(connection)`. None commits."""
