"""Every import from Hermes, and every difference between its versions."""

from . import abilities


def _run_self_test(ability: abilities.Ability) -> None:
    from .self_test import TESTS

    TESTS[ability]()


# The tests use the modules that require abilities, so they are handed down from above both.
abilities.run_test = _run_self_test
