"""Proposals that Hermes staged for approval."""
