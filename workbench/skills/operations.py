"""`wb skills …`"""

from ..core.operation import PANEL, Operation
from . import comparing, moving, pins, reading, tidy, versions

OPERATIONS = [
    Operation("skills list", reading.list_skills, reading.show_list),
    Operation("skills show", reading.show_skill, reading.show_detail, ("name",)),
    Operation("skills history", versions.skill_history, versions.show_history, ("name",)),
    Operation("skills restore", moving.restore_skill, moving.show_outcome, ("name", "change"), changes=True),
    Operation("skills archive", moving.archive_skills, moving.show_outcome, ("names",), changes=True),
    Operation("skills pin", pins.pin_skill, pins.show_pin, ("name",), changes=True),
    Operation("skills unpin", pins.unpin_skill, pins.show_pin, ("name",), changes=True),
    Operation("skills tidy", tidy.tidy, tidy.show_findings),
    Operation("skills compare", comparing.compare_versions, surfaces=PANEL),
]
