"""An entry's clauses, and those that a rewrite dropped.

Punctuation and shared words are all that is looked at, so it works alike in any language.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from .likeness import details_of, gist

# A full stop after one or two letters mostly ends an abbreviation, as in "Dr. Rao".
CLAUSE_END = (
    r"((?:(?<=[^\s.]{3})|(?<=\d))[.!?]\s+|[;,؛،।]\s+|\s*\n\s*|[。！？；，、]\s*|\s[-–—|]\s)(?![^()]*\))"
)
COMMAS = (",", "،", "，", "、")
LABEL = r"([^:：.;,\n]{1,40})(?::\s|：)"


class Part(NamedTuple):
    """An entry, or a run of its clauses, that is no longer said."""

    text: str
    # The text, preceded by enough of its entry to be understood alone.
    in_context: str
    # A new clause shares words with this part and adds others, so the part may have been corrected, not lost.
    is_rewritten: bool = False


def clauses_of(entry: str) -> list[str]:
    return [clause for clause in re.split(CLAUSE_END, entry)[::2] if details_of(clause)]


def label_of(entry: str) -> str:
    """What stands before the colon in "Standup: 09:30"; empty if there is nothing of the kind."""
    found = re.match(LABEL, entry)
    return found[1] if found else ""


def lost_parts(entry: str, others: Collection[str]) -> list[Part]:
    """What the entry says and none of the others does. It errs toward finding something."""
    pieces = re.split(CLAUSE_END, entry)
    clauses, ends = pieces[::2], [*pieces[1::2], ""]
    said = [details_of(other) for other in others]
    telling = [at for at, clause in enumerate(clauses) if details_of(clause)]
    lost = [at for at in telling if not any(details_of(clauses[at]) <= details for details in said)]
    if lost == telling:
        is_said = gist(entry) in map(gist, others)
        return [] if is_said else [Part(entry, entry, _is_rewritten(entry, entry, others))]
    runs: list[list[int]] = []
    for at in lost:
        # Keep comma-separated clauses in one part. Likewise the first sentence, whose first clause names the
        # subject.
        joins = ends[at - 1].startswith(COMMAS) or (runs and runs[-1][0] == 0 and ends[at - 1][:1] in ";；")
        if runs and runs[-1][-1] == at - 1 and joins:
            runs[-1].append(at)
        else:
            runs.append([at])
    parts = []
    for run in runs:
        text = "".join(pieces[2 * run[0] : 2 * run[-1] + 1]).strip()
        sentence = run[0]
        while sentence and ends[sentence - 1].startswith((*COMMAS, ";", "；")):
            sentence -= 1
        # Take context only from clauses that survive: a lost one may have to be forgotten, and mustn't be
        # quoted here.
        leads = [clauses[at].strip() for at in sorted({0, sentence}) if at not in lost]
        if run[0] and 0 in lost:
            leads.insert(0, label_of(entry))
        parts.append(Part(text, " … ".join(filter(None, [*leads, text])), _is_rewritten(text, entry, others)))
    return parts


def _is_rewritten(text: str, entry: str, others: Collection[str]) -> bool:
    new = (details_of(clause) for other in others for clause in clauses_of(other))
    return any(details & details_of(text) and details - details_of(entry) for details in new)
