"""Shrinking stored memory with the model that the user has chosen."""
