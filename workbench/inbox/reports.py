"""What the inbox tells the overview, the digest and the doctor."""

from collections import Counter
from collections.abc import Sequence

from ..core.env import Env
from ..core.files import signature
from ..core.models import moment
from ..core.moments import WEEK_SECONDS
from ..core.phrasing import duration, plural, span
from ..core.reports import Attention, Check, News
from ..core.steps import advice, step
from ..host import pending
from ..host.pending import SUBSYSTEMS
from .queue import Staged, read_queue


class CountCache:
    """The last count of the queue, with the signatures of its folders."""

    known: tuple[object, int] = (None, 0)


def waiting(env: Env) -> int:
    """Costs two stats while no file comes or goes."""
    count, folders = env.profile.local(CountCache), _folder_signatures(env)
    if count.known[0] != folders:
        names = (entry.name for kind in SUBSYSTEMS for entry in pending.folder_entries(env.home, kind))
        count.known = folders, sum(map(pending.is_waiting, names))
    return count.known[1]


def pulse(env: Env) -> object:
    return _folder_signatures(env), [pending.write_approval_on(subsystem) for subsystem in SUBSYSTEMS]


def _folder_signatures(env: Env) -> object:
    return [signature(pending.queue_folder(env.home, subsystem)) for subsystem in SUBSYSTEMS]


def summary(env: Env) -> str:
    queue = read_queue(env)
    return f"{_counted(queue)} waiting" if queue else "no proposal waiting"


def attention(env: Env) -> list[Attention]:
    queue = read_queue(env)
    if not queue:
        return []
    age = env.now() - queue[0].file.created_at
    return [
        Attention(
            kind="proposals_waiting",
            feature="memory_review",
            urgency=75 if age > WEEK_SECONDS else 60,
            text=f"{_counted(queue)} waiting, {'the oldest ' if queue[1:] else ''}for {duration(age)}.",
            steps=[step("See", "memory list")],
        )
    ]


def news(env: Env, since: float) -> list[News]:
    return [
        News(
            feature="memory_review",
            at=moment(staged.file.created_at),
            text=f"Waiting for approval, for {span(staged.target or staged.file.subsystem, 40)}: "
            f"{span(staged.summary, 120)}",
            steps=[step("See", "memory diff", staged.id)],
        )
        for staged in read_queue(env)
        if staged.file.created_at > since
    ]


def checks(env: Env) -> list[Check]:
    found = [
        Check(name=f"Write approval for {kind}", status="ok", detail="On: the agent's changes wait for you.")
        if pending.write_approval_on(kind)
        else Check(
            name=f"Write approval for {kind}",
            status="note",
            detail="Off: the agent saves without asking.",
            fix=advice(
                "",
                step(
                    "To decide on each change first, run",
                    "hermes config set",
                    f"{kind}.write_approval",
                    "true",
                ),
            ),
        )
        for kind in SUBSYSTEMS
    ]
    if unreadable := sum(bool(staged.file.fault) for staged in read_queue(env)):
        detail = f"{plural(unreadable, 'file')} among the proposals can't be read."
        fix = advice("", step("See", "memory list", state="invalid"))
        found.append(Check(name="Inbox", status="problem", detail=detail, fix=fix))
    return found


def _counted(queue: Sequence[Staged]) -> str:
    counts = Counter(staged.file.subsystem for staged in queue)
    kinds = [f"{counts[kind]:,} {kind.removesuffix('s')}" for kind in SUBSYSTEMS if counts[kind]]
    return f"{' and '.join(kinds)} proposal{'s' if queue[1:] else ''}"
