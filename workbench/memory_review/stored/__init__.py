"""The entries that Hermes has stored, and their history."""
