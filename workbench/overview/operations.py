"""The operations that span the features."""

from ..core.operation import OWNER, PANEL, Operation
from ..journal.views import show_change
from . import (
    approval,
    digest,
    doctor,
    history,
    profiles,
    pulse,
    purge,
    rewinding,
    seen,
    settings,
    summary,
    timeline,
    undoing,
)

OPERATIONS = [
    Operation("overview", summary.overview, summary.show_overview),
    Operation("seen", seen.seen, seen.show_cleared, ("items",), changes=True),
    Operation("history", history.list_history, history.show_history, ("text",), on_journal=True),
    Operation("show", history.show, show_change, ("change",), on_journal=True),
    Operation("undo", undoing.undo_changes, undoing.show_undone, ("changes",), changes=True, on_journal=True),
    Operation("rewind", rewinding.rewind, rewinding.show_rewind, ("time",), changes=True, on_journal=True),
    Operation("profiles", profiles.list_profiles, profiles.show_profiles, surfaces=OWNER),
    Operation("others", profiles.list_others, surfaces=PANEL),
    Operation("doctor", doctor.doctor, doctor.show_diagnosis),
    Operation("digest", digest.peek_digest, surfaces=PANEL),
    Operation("digest", digest.digest, digest.show_digest, changes=True),
    Operation("settings", settings.read_settings, settings.show_settings, ("key",)),
    Operation("settings", settings.change_setting, settings.show_settings, ("key", "value"), changes=True),
    Operation("approval", approval.read_approval, surfaces=PANEL),
    Operation("approval", approval.switch_approval, changes=True, surfaces=PANEL),
    Operation("timeline", timeline.timeline, surfaces=PANEL, on_journal=True),
    Operation("parts", timeline.change_in_parts, surfaces=PANEL, on_journal=True),
    Operation("pulse", pulse.pulse, surfaces=PANEL),
    Operation("purge", purge.purge, purge.show_purge, ("text",), changes=True),
    Operation("memory purge", purge.purge, purge.show_purge, ("text",), changes=True, always_on=True),
]
