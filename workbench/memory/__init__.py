"""The entries that Hermes has stored: editing them, their archive, compaction, export and import."""
