"""The operations that span the features."""

from ..core.operation import Operation
from . import settings

OPERATIONS = [
    Operation("settings", settings.read_settings, settings.show_settings, ("key",)),
    Operation("settings", settings.change_setting, settings.show_settings, ("key", "value"), changes=True),
]
