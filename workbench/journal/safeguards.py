"""What going back never does: destroy what has no copy, write through a changed link, or widen access."""

import os
import stat
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from ..core.env import Env
from ..core.phrasing import first_few, span
from ..text.credentials import holds_credentials
from ..text.secrets import BLOT
from . import comparing, known
from .kept import ADAPTERS, files, skills
from .kept.places import lies_in, path_of, place_of, unspelled, upward
from .kept.skill_events import counterparts, links_among, main_file, skill_events
from .kept.things import UNREAD, Differences, Thing, Version
from .plans import Plan, places_of

# Called with things that can't be written safely, and the reason. It raises, or leaves them out of the plan.
ConflictHandler = Callable[[list[Thing], str], None]


def make_safe(plan: Plan, on_conflict: ConflictHandler) -> None:
    """Adjust the plan until it is safe, with a note on each thing that then isn't restored exactly."""
    _report_conflicts(plan, _unreachable_things(plan), on_conflict)
    for link in links_among(plan.things):
        if link in _things_to_write(plan):
            _restore_link_to_folder(plan, link)
    _move_remaining_skill_files(plan)
    _restore_links_to_files(plan)
    _keep_what_has_no_copy(plan)
    _report_conflicts(plan, _blocked_destinations(plan), on_conflict)
    _keep_stricter_permissions(plan)
    for thing, (old, new) in plan.things.items():
        if new and not (thing.is_own or thing.folder):
            now, wanted = old and known.with_content(plan.env, old), known.with_content(plan.env, new)
            if restrained := ADAPTERS[thing.kind].restrain(thing, now, wanted):
                _substitute_version(plan, thing, restrained[0])
                plan.notes.append(restrained[1])


def _things_to_write(plan: Plan) -> Differences:
    """The things that the plan really writes: not those below a symlink that it adds or removes."""
    things = plan.things
    links = {link.place for link in links_among(things)}
    return {
        t: sides for t, sides in things.items() if not (links and lies_in(t.place.rpartition("/")[0], links))
    }


def _with_origins(plan: Plan) -> Iterator[tuple[Thing, Thing, Version | None, Version | None]]:
    """Each thing to be written, where it is now if its skill moves, its version there, and the wanted one."""
    things = _things_to_write(plan)
    moves = counterparts(skill_events(things))
    origins = {arriving: leaving for leaving, arriving in moves.items() if leaving in plan.now}
    for thing in sorted((things.keys() - origins.values()) | origins.keys(), key=lambda one: one.place):
        origin = origins.get(thing, thing)
        yield thing, origin, plan.now.get(origin), plan.wanted.get(thing)


def _substitute_version(plan: Plan, thing: Thing, version: Version | None) -> None:
    plan.want(thing, version)
    if version == plan.now.get(thing):
        plan.left.add(thing)


def _report_conflicts(
    plan: Plan, obstacles: Iterator[tuple[list[Thing], str]], on_conflict: ConflictHandler
) -> None:
    for things, cause in list(obstacles):
        # Skip the whole skill, since half a move, or files without their SKILL.md, would leave it broken.
        for event in skill_events(plan.things):
            mains = {main_file(thing.folder) for thing in event.things}
            if event.fate != "edited" and not set(things).isdisjoint(event.things if event.moves else mains):
                things.extend(event.things)
        on_conflict(things, cause)


def _unreachable_things(plan: Plan) -> Iterator[tuple[list[Thing], str]]:
    for place in sorted(comparing.unreadable_places(plan.env, places_of(plan.things))):
        # A dangling symlink is unreadable too, but the link itself can still be restored.
        if Thing(place) not in links_among(plan.things) and (things := _things_under(plan, place)):
            yield things, f"{span(place, 120)} can't be read"
    for link in links_among(plan.things):
        # Don't swap a symlink and a real folder: the folder's files would be written into the link's target.
        without_link = plan.wanted if link in plan.now else plan.now
        if link not in without_link and any(lies_in(one.place, {link.place}) for one in without_link):
            is_now = "a link in place of a folder" if link in plan.now else "a folder in place of a link"
            yield _things_under(plan, link.place), f"{span(link.place, 120)} is now {is_now}"


def _blocked_destinations(plan: Plan) -> Iterator[tuple[list[Thing], str]]:
    """The things whose destination is blocked by an existing file, folder or symlink, with the reason."""
    home = plan.env.home
    sources = {event.destination: event.source for event in skill_events(plan.things)}
    going = {thing.place for thing, (_, new) in plan.things.items() if not new}
    for thing, origin, now, new in _with_origins(plan):
        if thing.is_own or not (new and new.mode) or (now and origin == thing):
            continue
        if origin != thing and os.path.lexists(path_of(home, thing.place)):
            yield [origin, thing], f"{span(thing.place, 120)} is in the way of {span(origin.place, 120)}"
        # Check the skill's old folder too, since whatever is in it moves along.
        source = sources.get(thing.folder)
        for place in {thing.place, f"{source}/{thing.path}" if source else thing.place}:
            path, folder = path_of(home, place), place.removesuffix(f"/{thing.path}")
            inner = (one for one in path.rglob("*") if one.is_symlink() or not one.is_dir())
            blocking = [] if path.is_symlink() else [place_of(home, one) for one in inner]
            for above in upward(place)[1:]:
                holder = path_of(home, above)
                is_skills_link = thing.folder and above.startswith(f"{folder}/") and holder.is_symlink()
                blocking += [above] * bool(is_skills_link or holder.is_file())
            if staying := [one for one in blocking if one not in going]:
                cause = f"{span(staying[0], 120)} is in the way of {span(thing.title, 120)}"
                yield [*_things_under(plan, thing.place), *_things_under(plan, place)], cause


def _things_under(plan: Plan, place: str) -> list[Thing]:
    return [thing for thing in plan.things if lies_in(thing.place, {place})]


def _restore_link_to_folder(plan: Plan, link: Thing) -> None:
    """Only the link is written, so the plan must expect below it whatever its target holds now."""
    wanted, name = plan.wanted.get(link), span(link.place, 120)
    behind = {t: one for t, one in plan.wanted.items() if t != link and lies_in(t.place, {link.place})}
    seen: dict[Thing, Version] = {}
    if wanted and wanted.is_link:
        content = known.with_content(plan.env, wanted).content
        try:
            if content is None:
                raise FileNotFoundError(link.place)
            seen = skills.files_behind_link(
                plan.env.home, link.place, _target(plan, link, os.fsdecode(content))
            )
        except OSError:
            if behind and link in plan.now:
                plan.leave(
                    _things_under(plan, link.place), f"{name} stays, because what it linked to has gone."
                )
            elif behind:
                plan.want(link, None)
                plan.note(f"{name} comes back as a folder, because what it linked to has gone.")
            return
    differing = [thing for thing in behind.keys() | seen.keys() if behind.get(thing) != seen.get(thing)]
    for thing in differing:
        plan.want(thing, seen.get(thing))
    if differing and wanted:
        plan.left.update(differing)
        titles = first_few(sorted(span(thing.title, 120) for thing in differing), 3)
        plan.note(f"The link {name} comes back, but what it leads to stays as it is now: {titles}.")


def _move_remaining_skill_files(plan: Plan) -> None:
    """A skill's folder moves whole, also with the files that weren't in it when it came there."""
    things, carried = _things_to_write(plan), []
    for event in filter(lambda one: one.moves, skill_events(things)):
        rest = [thing for thing in plan.now if thing.folder == event.source and thing not in things]
        for leaving, arriving in counterparts([replace(event, things=rest)]).items():
            if arriving not in plan.wanted and arriving not in plan.now:
                plan.want(arriving, plan.wanted.pop(leaving))
                carried.append(span(leaving.title, 120))
    if carried:
        plan.note(f"A skill moves whole, so it takes along {first_few(carried, 10)}.")


def _restore_links_to_files(plan: Plan) -> None:
    for thing, _, now, new in _with_origins(plan):
        if new and new.link and new.link != (now and now.link):
            name, target = span(thing.title, 120), _target(plan, thing, unspelled(new.link))
            try:
                seen = replace(files.read_file(thing, target, follow_link=True).version, link=new.link)
            except OSError:
                plan.want(thing, replace(new, link=""))
                plan.note(f"{name} comes back as a file, because what it linked to has gone.")
                continue
            if seen != new:
                plan.want(thing, seen)
                plan.left.add(thing)
                plan.note(f"The link {name} comes back, but what it leads to stays as it is now.")


def _target(plan: Plan, link: Thing, target: str) -> Path:
    return Path(os.path.realpath(path_of(plan.env.home, link.place).parent / target))


def _keep_what_has_no_copy(plan: Plan) -> None:
    """A file that stays as it is still moves with its skill."""
    for thing, _, now, new in _with_origins(plan):
        # Settings are handled separately, by `guard_settings`.
        if thing.kind == "settings" or (now and new and (now.digest, now.link) == (new.digest, new.link)):
            continue
        if now and not known.has_copy(plan.env, now):
            fate, lacking = "stays as it is", now
        elif new and (BLOT in thing.place or not known.has_copy(plan.env, new)):
            fate, lacking = "can't be restored", new
        else:
            continue
        plan.want(thing, now)
        plan.note(f"{span(thing.title, 120)} {fate}, because {_why_no_copy(plan.env, thing, lacking)}.")


def _keep_stricter_permissions(plan: Plan) -> None:
    """Nobody gets a permission that they lack now, or lacked when the file went."""
    narrowed = []
    when_it_went = "SELECT before_mode FROM change_things WHERE place = ? ORDER BY change DESC LIMIT 1"
    by_chmod = "SELECT 1 FROM change_things WHERE place = ? AND before = after AND after_mode = ?"
    for thing, origin, now, new in _with_origins(plan):
        if new and stat.S_ISREG(new.mode) and new.link in ("", now and now.link):
            allowed = last = now.mode if now else plan.env.db.value(when_it_went, thing.place) or 0
            # Allow execute bits back unless a chmod removed them: many tools drop them by accident when
            # rewriting a script.
            if new.mode & ~last & 0o111 and not plan.env.db.one(by_chmod, origin.place, last):
                allowed |= (last & 0o444) >> 2
            if stat.S_ISREG(last) and (forbidden := new.mode & ~allowed & 0o777):
                _substitute_version(plan, thing, replace(new, mode=new.mode & ~forbidden))
                narrowed.append(span(thing.title, 120))
    if narrowed:
        plan.note(f"Going back never widens access, so the stricter mode stays on {first_few(narrowed, 10)}.")


def _why_no_copy(env: Env, thing: Thing, version: Version) -> str:
    is_unread = version.digest.startswith(UNREAD)
    if is_unread and int(version.digest.split("-")[1]) > files.MAX_FILE_BYTES:
        return "it is too large for history to keep a copy"
    if is_unread or holds_credentials(thing.path):
        return "history never copies a file that looks like credentials"
    if known.shown_content(env, version) is not None:
        return "text was purged from it"
    return "history has no copy of it"
