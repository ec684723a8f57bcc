"""`wb purge`: erase a secret from all that Workbench keeps, in every feature, and say where it remains."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from pydantic import Field, computed_field, field_validator

from ..core.confirm import TwoStepArgs, offer, redeem
from ..core.env import Env
from ..core.errors import WorkbenchError
from ..core.features import FEATURES, module_of
from ..core.models import Listing, Result
from ..core.named_values import write_value
from ..core.output import Output
from ..core.phrasing import plural, printable, span
from ..core.steps import Advice, advice, step
from ..host.jobs import JOBS_FILE, NOTEPADS
from ..host.skills import all_skill_roots
from ..journal import lock
from ..journal.erasure import SearchIndex
from ..journal.purging import PURGED_AT, Place, Rows, files_holding, is_searchable
from ..text.secrets import Secret
from .reporters import both_homes

SHORTEST = 4
# Hermes' own files that are worth searching. Workbench erases nothing there.
HERMES_FILES = (
    "memories/*",
    "pending/*/*",
    "SOUL.md",
    "config.yaml",
    "scripts/**/*",
    "hooks/**/*",
    JOBS_FILE,
    NOTEPADS,
    ".curator_backups/blobs/*",
)
UNSEARCHED = (
    "Chat history (state.db), Hermes' logs and backups, exports, promoted files, a memory provider and "
    "your model's provider may hold it too. If it is a key or a password, replace it."
)
# Pending confirmations can quote the secret. They are internal, so they are erased without being listed.
CONFIRMATIONS = Rows(
    "confirmation",
    "confirmations",
    ("items",),
    id="token",
    delete="DELETE FROM confirmations WHERE token = ?",
)


class PurgeArgs(TwoStepArgs):
    text: str = Field(min_length=SHORTEST, max_length=10_000, description="The text to erase, in its case.")

    @field_validator("text")
    @classmethod
    def _is_more_than_spaces(cls, text: str) -> str:
        if len(text.strip()) < SHORTEST:
            raise ValueError(f"Give at least {SHORTEST} characters, not counting spaces around them")
        return text


class Trace(Result):
    """A thing that holds a purged text. It names the thing and never quotes the text."""

    kind: str
    id: str


class Purge(Listing[Trace]):
    confirm: str | None = Field(None, description="Set by the first step, which erases nothing.")
    erased: bool
    advice: list[Advice] = Field(description="Where else the text remains, or may.")

    @computed_field(description="The advice in words, with its commands.")  # type: ignore[prop-decorator]
    @property
    def elsewhere(self) -> list[str]:
        return [one.worded() for one in self.advice]


def purge(env: Env, args: PurgeArgs) -> Purge:
    """Erase a secret from all that Workbench keeps. This can't be undone.

    It covers features that are off, the database's free pages and log and, with `home_override`, both homes.
    Then it searches again, and names whatever still holds the text.

    - History and receipts show `████` in the text's place, and such a change can't be undone. Drafts show
      `[purged]`. A decided proposal, archived fact, preview, note, pin or binding is deleted.
    - Hermes' memory, waiting proposals, skills, SOUL.md, jobs, config.yaml, scripts and hooks are named and
      left as they are. If one is edited with the text still in it, history has the text again.
    - The text has 4 to 10,000 characters. It is found with other spacing, as JSON escapes it, in UTF-8,
      UTF-16 or Windows-1252, and where a summary cuts it off after 8 characters or more. It isn't found in
      another case, encoded or compressed.
    - A link, an unreadable file or one over 256 MB is named and not searched. History keeps a file's name for
      as long as the file exists.
    - If another process is reading the database, it refuses to report success. Run it again with `--yes`.
    """
    secret = Secret(args.text)
    purpose = f"purge {hashlib.sha256(args.text.encode()).hexdigest()}"
    shown = {tuple(item) for item in redeem(env, purpose, args.confirm)} if args.confirm else None
    erasing = bool(args.confirm or args.yes)
    found: dict[tuple[str, str], None] = {}
    remaining: list[str] = []
    for home in both_homes(env):
        with env.app.for_profile(home, env) as profile:
            where = "" if home == env.home else f" in {home}"
            chosen: list[tuple[Place, set[str]]] = []
            for place in _places():
                named = {
                    id: (place.kind, _redacted(id + where, secret)) for id in place.find(profile, secret)
                }
                named = {id: name for id, name in named.items() if shown is None or name in shown}
                found |= dict.fromkeys(named.values())
                chosen.append((place, set(named)))
            if erasing:
                _erase(profile, secret, chosen, purpose)
                remaining += _left_in_workbench(profile, secret)
            remaining += _left_in_hermes(home, secret)
    items = [Trace(kind=kind, id=id) for kind, id in found]
    elsewhere = [advice(text) for text in (*remaining, UNSEARCHED)]
    if alike := [trace.id for trace in items if trace.kind == SearchIndex.kind]:
        text = f"The same text in another case stays in {plural(len(alike), 'change')}."
        elsewhere.insert(0, advice(f"{text} Purge that spelling too.", step("See", "show", alike[0])))
    return Purge(
        items=items,
        total=len(items),
        erased=erasing,
        # Offer it even if nothing was found: a deleted row can remain in the write-ahead log.
        confirm=None if erasing else offer(env, purpose, list(found)),
        advice=elsewhere,
    )


def show_purge(result: Purge, out: Output) -> None:
    places = plural(result.total, "place")
    out.line(f"Erased it from {places}, for good." if result.erased else f"Workbench holds it in {places}.")
    for kind in dict.fromkeys(trace.kind for trace in result.items):
        ids = ", ".join(trace.id for trace in result.items if trace.kind == kind)
        out.line(f"- {kind}: {out.code(ids, 200 if out.chat else None)}")
    for place in result.advice:
        out.line(out.advice(place))
    if result.confirm:
        out.line("Only the words that you gave are erased, and that can't be undone.")
    out.confirm(result.confirm)


def _places() -> list[Place]:
    """A feature that is off keeps its data, so it is searched too."""
    parts = [*(package for feature in FEATURES for package in feature.packages), "journal"]
    return [place for part in parts for place in module_of(part, "erasure").PLACES]


def _erase(env: Env, secret: Secret, chosen: list[tuple[Place, set[str]]], purpose: str) -> None:
    with lock.held(env):
        for place, ids in chosen:
            place.erase(env, secret, ids)
    CONFIRMATIONS.erase(env, secret, CONFIRMATIONS.find(env, secret))
    env.db.execute("DELETE FROM confirmations WHERE purpose = ?", purpose)
    write_value(env.db, PURGED_AT, env.now())
    if not env.db.scrub():
        raise WorkbenchError(
            "unavailable",
            "The text is erased from the records, but another process is still reading the database's log, "
            "which may hold it.",
            step("Run the command again with", yes=True),
        )


def _left_in_workbench(env: Env, secret: Secret) -> list[str]:
    if later := sum(len(place.find(env, secret)) for place in _places()):
        return [f"Workbench still has it in {plural(later, 'place')}. Purge it again."]
    # Also scan every file and column, in case the secret is somewhere that `PLACES` doesn't list.
    database = {env.db.path.with_name(env.db.path.name + end) for end in ("", "-wal", "-shm", "-journal")}
    files = [path for path in sorted(env.data.rglob("*")) if path not in database]
    unread = (path for path in files if path.is_symlink() or (path.is_file() and not is_searchable(path)))
    columns = ", ".join(map(span, dict.fromkeys(_columns_holding(env, secret))))
    in_database = f"Workbench's database still has it in {columns}, which a purge can't change."
    return [
        *([in_database] if columns else []),
        *(f"{name} still holds it. Remove it by hand." for name in _paths_holding(files, secret)),
        *(
            f"{_display_path(path, secret)} is a link, too large or unreadable, and may hold it."
            for path in unread
        ),
    ]


def _columns_holding(env: Env, secret: Secret) -> Iterator[str]:
    for (table,) in env.db.query("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage"):
        for row in env.db.each(f'SELECT * FROM "{table}"'):
            yield from (f"{table}.{name}" for name, value in dict(row).items() if secret.is_in(value))


def _left_in_hermes(home: Path, secret: Secret) -> list[str]:
    paths = [path for pattern in HERMES_FILES for path in home.glob(pattern)]
    paths += (path for root in all_skill_roots() for path in root.rglob("*"))
    return [
        f"Hermes' own {name} holds it. Remove it there, then purge again."
        for name in _paths_holding(paths, secret)
    ]


def _paths_holding(paths: list[Path], secret: Secret) -> list[str]:
    """The paths with the secret in their name or their content."""
    holding = {*files_holding(paths, secret), *(path for path in paths if secret.is_in(path.name))}
    return [_display_path(path, secret) for path in sorted(holding)]


def _display_path(path: Path, secret: Secret) -> str:
    return span(_redacted(str(path), secret))


def _redacted(name: str, secret: Secret) -> str:
    return printable(secret.blotted(name))
