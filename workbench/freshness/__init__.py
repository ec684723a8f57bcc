"""Freshness: notes that know when their source changed."""
