"""The operations that span the features."""

from ..core.operation import OWNER, PANEL, Operation
from . import digest, doctor, profiles, pulse, purge, settings, summary

OPERATIONS = [
    Operation("overview", summary.overview, summary.show_overview),
    Operation("profiles", profiles.list_profiles, profiles.show_profiles, surfaces=OWNER),
    Operation("doctor", doctor.doctor, doctor.show_diagnosis),
    Operation("digest", digest.peek_digest, surfaces=PANEL),
    Operation("digest", digest.digest, digest.show_digest, changes=True),
    Operation("settings", settings.read_settings, settings.show_settings, ("key",)),
    Operation("settings", settings.change_setting, settings.show_settings, ("key", "value"), changes=True),
    Operation("pulse", pulse.pulse, surfaces=PANEL),
    Operation("purge", purge.purge, purge.show_purge, ("text",), changes=True),
    Operation("memory purge", purge.purge, purge.show_purge, ("text",), changes=True, always_on=True),
]
