"""Fingerprints, anchors and checks of files."""
