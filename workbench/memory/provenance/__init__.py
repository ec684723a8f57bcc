"""Memory that knows its source."""
