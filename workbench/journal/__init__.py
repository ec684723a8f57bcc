"""The journal of changes, undo, and claims on proposals."""
