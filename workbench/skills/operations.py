"""`wb skills …`"""

from functools import partial

from ..core.operation import PANEL, Operation
from . import moving, pins, reading, tidy, versions

_operation = partial(Operation, reads="everything")
OPERATIONS = [
    _operation("skills list", reading.list_skills, reading.show_list),
    _operation("skills show", reading.show_skill, reading.show_detail, ("name",)),
    _operation("skills history", versions.skill_history, versions.show_history, ("name",)),
    _operation(
        "skills restore",
        moving.restore_skill,
        moving.show_outcome,
        ("name", "change"),
        changes=True,
        agent_may_ask=True,
    ),
    _operation(
        "skills archive",
        moving.archive_skills,
        moving.show_outcome,
        ("names",),
        changes=True,
        agent_may_ask=True,
    ),
    _operation("skills pin", pins.pin_skill, pins.show_pin, ("name",), changes=True, agent_may_ask=True),
    _operation("skills unpin", pins.unpin_skill, pins.show_pin, ("name",), changes=True, agent_may_ask=True),
    _operation("skills tidy", tidy.tidy, tidy.show_findings),
    _operation("skills compare", reading.compare_versions, surfaces=PANEL),
]
