"""The operations that span the features."""

from ..core.operation import GUESTS, OWNER, PANEL, Operation
from ..memory.forgetting import FORGET
from . import (
    approval,
    digest,
    doctor,
    kept_text,
    profiles,
    pulse,
    purge,
    request_size,
    search,
    settings,
    summary,
)

OPERATIONS = [
    Operation("overview", summary.overview, summary.show_overview),
    Operation("seen", summary.seen, summary.show_cleared, ("items",), changes=True),
    Operation("unseen", summary.unseen, changes=True, surfaces=PANEL),
    Operation("search", search.search, search.show_hits, ("text",), guests=GUESTS),
    Operation("kept", kept_text.read_kept_text, surfaces=PANEL, reads="everything", on_journal=True),
    Operation("profiles", profiles.list_profiles, profiles.show_profiles, surfaces=OWNER),
    Operation("others", profiles.list_others, surfaces=PANEL),
    Operation("doctor", doctor.doctor, doctor.show_diagnosis),
    Operation("digest", digest.peek_digest, surfaces=PANEL),
    Operation("digest", digest.digest, digest.show_digest, changes=True, guests=GUESTS),
    Operation("settings", settings.read_settings, settings.show_settings, ("key",), in_groups=True),
    Operation(
        "settings",
        settings.change_setting,
        settings.show_settings,
        ("key", "value"),
        changes=True,
        in_groups=True,
    ),
    Operation("approval", approval.read_approval, surfaces=PANEL),
    Operation("approval", approval.switch_approval, changes=True, surfaces=PANEL),
    Operation("request", request_size.list_request_parts, surfaces=PANEL),
    Operation("pulse", pulse.pulse, surfaces=PANEL),
    FORGET,
    # Sync everything first: a removal recorded after the purge would put the secret back into history.
    Operation("purge", purge.purge, purge.show_purge, ("text",), changes=True, reads="everything"),
]
