"""`wb skills …`"""

from ...core.operation import Operation
from . import pins, reading, tidy

OPERATIONS = [
    Operation("skills list", reading.list_skills, reading.show_list),
    Operation("skills show", reading.show_skill, reading.show_detail, ("name",)),
    Operation("skills pin", pins.pin_skill, pins.show_pin, ("name",), changes=True),
    Operation("skills unpin", pins.unpin_skill, pins.show_pin, ("name",), changes=True),
    Operation("skills tidy", tidy.tidy, tidy.show_findings),
]
