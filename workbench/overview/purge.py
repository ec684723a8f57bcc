"""`wb memory purge`: erase a secret from all that Workbench keeps, in every feature."""

import hashlib
import json
from contextlib import suppress

from pydantic import Field

from ..core.confirm import TwoStepArgs, offer, redeem
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import FEATURES
from ..core.models import Listing
from ..core.output import Output
from ..core.reports import Trace
from ..core.text import plural, span
from ..journal.erasure import INDEX
from ..journal.skill_files import MAX_FILE_BYTES
from .reporters import reporter

# Hermes' own files that are worth searching. Workbench erases nothing there.
HERMES_FILES = ("memories/*", "pending/*/*.json", "skills/**/*", ".curator_backups/blobs/*")
UNSEARCHED = (
    "Chat history (state.db), Hermes' logs and backups, exports, promoted files, a memory provider and "
    "your model's provider may hold it too. If it is a key or a password, replace it."
)


class PurgeArgs(TwoStepArgs):
    text: str = Field(min_length=4, max_length=10_000, description="The exact text to erase.")


class Purge(Listing[Trace]):
    confirm: str | None = Field(None, description="Set by the first step, which erases nothing.")
    erased: bool
    elsewhere: list[str] = Field(description="Where else the text remains, or may.")


def purge(env: Env, args: PurgeArgs) -> Purge:
    """Erase a secret from all that Workbench keeps. This can't be undone."""
    # Features that are off keep their data, so they are searched too.
    found = {feature: reporter(feature).traces(env, args.text) for feature in FEATURES}
    purpose = f"purge {hashlib.sha256(args.text.encode()).hexdigest()}"
    if args.confirm:
        shown = {(kind, id) for kind, id in redeem(env, purpose, args.confirm)}
        found = {feature: [t for t in traces if (t.kind, t.id) in shown] for feature, traces in found.items()}
    items = [trace for traces in found.values() for trace in traces]
    result = Purge(items=items, total=len(items), erased=False, elsewhere=_elsewhere(env, args.text))
    if alike := [trace.id for trace in items if trace.kind == INDEX]:
        result.elsewhere.insert(
            0,
            f"Another spelling of it, in case or spacing, stays in {plural(len(alike), 'change')}. "
            f"See `wb memory show {alike[0]}`, and purge that spelling too.",
        )
    if not (args.confirm or args.yes):
        # Offered even with nothing found: a deleted row can linger in the database's log.
        result.confirm = offer(env, purpose, [(trace.kind, trace.id) for trace in items])
        return result
    for feature, traces in found.items():
        if traces:
            reporter(feature).erase(env, args.text, traces)
    env.db.execute(
        "DELETE FROM confirmations WHERE purpose = ? OR instr(items, ?)", purpose, json.dumps(args.text)[1:-1]
    )
    if not env.db.scrub():
        raise WorkbenchError(
            "unavailable",
            "The text is erased from the records, but another process is still reading the database's log, "
            "which may hold it. Run the command again with `--yes`.",
        )
    if later := sum(len(reporter(feature).traces(env, args.text)) for feature in FEATURES):
        result.elsewhere.insert(0, f"Workbench still has it in {plural(later, 'place')}. Purge it again.")
    result.erased = True
    return result


def show_purge(result: Purge, out: Output) -> None:
    places = plural(result.total, "place")
    out.line(f"Erased it from {places}, for good." if result.erased else f"Workbench holds it in {places}.")
    for kind in dict.fromkeys(trace.kind for trace in result.items):
        ids = ", ".join(trace.id for trace in result.items if trace.kind == kind)
        out.line(f"- {kind}: {out.code(ids, 200 if out.chat else None)}")
    for place in result.elsewhere:
        out.line(out.prose(place))
    out.confirm(result.confirm)


def _elsewhere(env: Env, text: str) -> list[str]:
    spellings = {text.encode(), json.dumps(text, ensure_ascii=False)[1:-1].encode()}
    places = []
    for path in sorted(path for pattern in HERMES_FILES for path in env.home.glob(pattern)):
        with suppress(OSError):
            small = path.is_file() and path.stat().st_size <= MAX_FILE_BYTES
            if small and any(map(path.read_bytes().__contains__, spellings)):
                places.append(f"Hermes' own {span(str(path))} holds it. Remove it there, then purge again.")
    return [*places, UNSEARCHED]
