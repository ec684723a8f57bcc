"""Facts that memory had no room for, and the ways in which they come back."""
