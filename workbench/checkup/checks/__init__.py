"""The checks. To add one, write a module with the members of `Check`, and list it here."""

from ..examination import Check
from . import blocked, changed, copied, damaged, duplicate, expired, judged, links, paths, secret, skill_names

CHECKS: dict[str, Check] = {
    "Secrets": secret,
    "Hermes' scan": blocked,
    "Damage": damaged,
    "Paths": paths,
    "Names of skills": skill_names,
    "Links in skills": links,
    "Sources": changed,
    "Dates": expired,
    "Copied text": copied,
    "Repeats": duplicate,
    "The model's findings": judged,
}
