"""Scratchpad: versioned drafts that last as long as their chat."""
