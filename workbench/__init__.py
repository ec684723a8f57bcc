"""See what your agent keeps, know whether it still holds, and undo any change."""

VERSION = "0.3.0"
