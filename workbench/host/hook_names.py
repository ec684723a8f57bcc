"""Hosts differ in their hooks, and warn at every start about one that they don't know."""


def has_hook(name: str) -> bool:
    from hermes_cli.plugins import VALID_HOOKS

    return name in VALID_HOOKS
