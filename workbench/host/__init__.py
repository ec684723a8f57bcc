"""Every import from Hermes, and every difference between its versions."""

from . import abilities


def _run_self_test(ability: abilities.Ability) -> None:
    from .self_test import TESTS

    TESTS[ability]()


# Injected here to avoid an import cycle: `self_test` imports modules that import `abilities`.
abilities.run_test = _run_self_test
