"""Whose chat a call comes from. A quiet turn reads only Hermes' variables, and imports nothing for it."""

from collections.abc import Callable
from functools import cache, partial

from ..core.askers import LOCAL, Asker, Speaker
from ..core.env import Env, Profile
from ..core.errors import logger
from ..core.recent import put_most_recent
from ..host import caller

MAX_CHATS = 1000


class LastSpeakers(dict[str | None, Speaker]):
    """The last speaker of each chat, for threads without session variables, such as a background review's."""


def find_speaker(profile: Profile, asker: Asker, chat: str | None) -> Speaker:
    if asker.surface == "rest" or (asker.surface == "terminal" and not asker.is_model):
        return LOCAL
    in_shell, last = asker.surface == "terminal", profile.local(LastSpeakers)
    session = caller.shell_variables() if in_shell else caller.bound_session()
    if not (speaker := caller.speaker_in(session)):
        if chat in last:
            return last[chat]
        if not (in_shell or "DELIVER_PLATFORM" in session):
            return LOCAL
        from ..host import people

        if "DELIVER_PLATFORM" in session:
            speaker = people.reader_of_run(profile.home, chat, session)
        else:
            speaker = people.speakers_of(profile.home, [chat or ""]).get(chat or "", LOCAL)
    if chat and not in_shell and last.get(chat, LOCAL) != speaker:
        put_most_recent(last, chat, speaker, MAX_CHATS)
    return speaker


def note_gateway(env: Env) -> None:
    """Save the gateway's allowlist variables, once per process, on its first message from a messaging app."""
    if env.speaker.person and not env.profile.local(caller.GatewayProcess).is_this:
        from ..host import people

        try:
            people.note_gateway(env.profile)
        except Exception:
            logger.exception("Workbench could not note whom the gateway lets in")


def owner_test(profile: Profile) -> Callable[[Speaker], bool]:
    """An owner check that caches for one call. Hermes' allowlists are read only when first needed."""
    return cache(partial(_is_owner, profile))


def _is_owner(profile: Profile, speaker: Speaker) -> bool:
    if not speaker.person:
        return speaker == LOCAL
    from ..host import people

    return people.is_owner(profile, speaker)
