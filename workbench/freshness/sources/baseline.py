"""The hashes that stand for a source under each kind of anchor, and comparing a file with them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from . import keys
from .document import Document, digest_of
from .lines import Lines, numbered, quoted
from .places import Fingerprint, RivalSearch, Search, Surroundings, fingerprint_of, surroundings_of
from .verdict import Kind, UncheckableError, Verdict

NEW_ANCHOR = "Give a new anchor: `quote`, `lines` or `key`."
# A baseline can have a null hash, which matches nothing. This key then holds the reason to report.
WHY_UNSURE = "why_unsure"


@dataclass(frozen=True)
class Baseline:
    kind: Kind
    hashes: dict[str, Any]
    key: str | None = None
    line: int | None = None
    end_line: int | None = None


class Location(NamedTuple):
    """Where one range of anchored lines is now, and whether it changed."""

    # Empty if the lines are gone and have no clear replacement.
    lines: range
    is_unchanged: bool
    # Why lines that read the same don't count as unchanged.
    doubt: str | None = None


def take(document: Document, kind: Kind, anchor: str) -> Baseline:
    if kind == "file":
        return Baseline(kind, {"file": document.digest, "text": document.text_digest})
    if kind == "key":
        value = keys.look_up(document, anchor)
        if value is None:
            raise UncheckableError(
                "the file has no such key",
                "not_found",
                "Give its whole path, as in `server.port` or `jobs[0].name`, or another anchor.",
            )
        inputs = {"inputs": value.inputs_digest} if value.inputs_digest else {}
        hashes = {"value": value.digest, "strict": value.strict_digest} | inputs
        return Baseline(kind, hashes, anchor, value.line, value.line)
    lines = document.parsed(Lines)
    ranges = quoted(lines, anchor, document.suffix) if kind == "quote" else [numbered(lines, anchor)]
    return take_ranges(document, kind, ranges)


def renewed(document: Document, kind: Kind, key: str | None, hashes: dict[str, Any]) -> Baseline:
    """A baseline of what now stands where the anchor stood."""
    if kind in {"file", "key"}:
        return take(document, kind, key or "")
    ranges = _unchanged_ranges(document, hashes)
    if not ranges:
        found = {each.lines for each in _locations(document, hashes) if each.lines}
        ranges = sorted(found, key=lambda each: each.start)
    if not ranges:
        raise UncheckableError(
            "nothing has clearly taken the place of the anchored lines", "not_found", NEW_ANCHOR
        )
    return take_ranges(document, kind, ranges)


def compare(document: Document, kind: Kind, key: str | None, hashes: dict[str, Any]) -> Verdict:
    try:
        if key is not None:
            return _compare_key(document, key, hashes)
        return _compare_file(document, hashes) if kind == "file" else _compare_lines(document, hashes)
    except UncheckableError as error:
        return error.verdict


def changed_parts(
    document: Document, kind: Kind, key: str | None, hashes: dict[str, Any]
) -> list[str | None]:
    """What now stands in the place of each changed part of the anchor, where `compare` tells of the first."""
    verdict = compare(document, kind, key, hashes)
    if kind in {"file", "key"} or verdict.status != "STALE":
        return [verdict.current]
    changed = (found for found in _locations(document, hashes) if not found.is_unchanged)
    return [_stale_lines(document, found, hashes).current for found in changed]


def _compare_file(document: Document, hashes: dict[str, Any]) -> Verdict:
    if document.digest == hashes["file"]:
        return Verdict("FRESH")
    if document.text_digest == hashes["text"]:
        return Verdict("STALE", "only the file's line ends or BOM changed")
    return Verdict("STALE", "the file changed")


def _compare_key(document: Document, key: str, hashes: dict[str, Any]) -> Verdict:
    value = keys.look_up(document, key)
    if value is None:
        return Verdict("STALE", "the key is gone")
    if value.digest != hashes["value"]:
        return Verdict("STALE", "the value changed", value.line, value.line, value.text)
    if value.strict_digest != hashes["strict"]:
        return Verdict(
            "STALE", hashes.get(WHY_UNSURE, "the value changed"), value.line, value.line, value.text
        )
    if hashes.get("inputs") not in (None, value.inputs_digest):
        # Show no current value: the assignment itself is unchanged, and would suggest that the fact still
        # holds.
        return Verdict("STALE", "a name that the value is computed from changed", value.line, value.line)
    return Verdict("FRESH", None, value.line, value.line)


def _compare_lines(document: Document, hashes: dict[str, Any]) -> Verdict:
    ranges = _unchanged_ranges(document, hashes)
    if not ranges:
        for found in _locations(document, hashes):
            if not found.is_unchanged:
                return _stale_lines(document, found, hashes)
            ranges.append(found.lines)
    return Verdict("FRESH", None, ranges[0].start + 1, ranges[0].stop)


def _stale_lines(document: Document, found: Location, hashes: dict[str, Any]) -> Verdict:
    if not found.lines:
        return Verdict("STALE", "the anchored lines are no longer where they stood")
    if found.doubt:
        reason = hashes.get(WHY_UNSURE, found.doubt)
    elif _spaceless_digest(document, found.lines) in hashes["unspaced"]:
        reason = "only the spacing of the anchored lines changed"
    else:
        reason = "the anchored lines changed"
    start, stop = found.lines.start, found.lines.stop
    # Don't show lines whose text is unchanged, which would suggest that the fact still holds.
    current = None if found.doubt else "\n".join(document.parsed(Lines).texts[start:stop])
    return Verdict("STALE", reason, start + 1, stop, current)


def _unchanged_ranges(document: Document, hashes: dict[str, Any]) -> list[range]:
    """The stored ranges if the file's text is unchanged, so that no search is needed. Otherwise empty."""
    return [range(*bounds) for bounds in hashes["ranges"]] if document.text_digest == hashes["text"] else []


def take_ranges(document: Document, kind: Kind, ranges: list[range]) -> Baseline:
    lines = document.parsed(Lines)
    places = [fingerprint_of(lines, each) for each in ranges]
    hashes = {
        "text": document.text_digest,
        "ranges": [(each.start, each.stop) for each in ranges],
        "places": places,
        "surroundings": [
            surroundings_of(lines, place, each) for place, each in zip(places, ranges, strict=True)
        ],
        "unspaced": [_spaceless_digest(document, each) for each in ranges],
    }
    return Baseline(kind, hashes, None, ranges[0].start + 1, ranges[0].stop)


def _spaceless_digest(document: Document, anchored: range) -> str:
    lines = document.parsed(Lines)
    text = "".join(lines.texts[anchored.start : anchored.stop])
    return digest_of(f"{anchored.start in lines.commented_out} {''.join(text.split())}")


def _locations(document: Document, hashes: dict[str, Any]) -> Iterator[Location]:
    for place, around in zip(hashes["places"], hashes["surroundings"], strict=True):
        yield _locate(document.parsed(Lines), Fingerprint(*place), Surroundings(*around))


def _locate(lines: Lines, place: Fingerprint, around: Surroundings) -> Location:
    search, rivals = Search(lines, place), RivalSearch(lines, place, around)
    found = search.unchanged() or (rivals.copy_at_old_position() if place.had_copies else None)
    if found and (winner := rivals.winner_over(found.start)):
        return Location(winner, False)
    if found and around.switched_off != (found.start in lines.switched_off):
        return Location(found, False, "the anchored lines moved into or out of a string or an #if 0")
    if found:
        return Location(found, True)
    if (successor := search.successor()) and search.is_same(successor):
        return Location(successor, False, "the anchored lines can no longer be told from their copies")
    return Location(successor or range(0), False)
