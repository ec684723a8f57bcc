"""A bound entry's baseline, which belongs to the wording that it was accepted for.

A new wording that holds the source's new value gets a new baseline, and an earlier wording that comes back
gets its own baseline back.
"""

import json

from ..core.env import Env
from ..host.memory import Target
from ..journal import past
from ..journal.kept import bindings
from ..journal.kept.archive import key_of
from ..journal.kept.bindings import Binding
from .sources.check import Source
from .sources.store import Capture, corrected


def bound_to(env: Env, target: Target, text: str, taken: Capture, *, automatic: bool) -> Binding:
    """A binding to `taken`. It reuses the old source id, so that warned chats hear that it is fresh again."""
    old, baseline = bindings.find(env, target, text), taken.baseline
    source = {
        "id": old and old.source and old.source["id"],
        "workspace": taken.workspace,
        "path": taken.path,
        "kind": baseline.kind,
        "key": baseline.key,
        "baseline": json.dumps(baseline.hashes, separators=(",", ":")),
    }
    return Binding(target, text, source, automatic, key_of(text))


def accepting(env: Env, binding: Binding, taken: Capture) -> Binding:
    """The binding with `taken` as the baseline of the entry's current wording."""
    new = bound_to(env, binding.target, binding.text, taken, automatic=False)
    if binding.source and (binding.source["kind"], binding.source["key"]) == (
        taken.baseline.kind,
        taken.baseline.key,
    ):
        return _with_old_baseline_saved(binding)._replace(source=new.source)
    # The anchor changed, so drop the baselines of earlier wordings, which were for the old one.
    return new


def rebased_for_wording(env: Env, binding: Binding, source: Source) -> Binding | None:
    """The binding with the right baseline for a reworded entry. None if the baseline doesn't change."""
    if binding.source and (own := binding.other_baselines.get(key_of(binding.text))):
        return _with_old_baseline_saved(binding)._replace(source=binding.source | {"baseline": own})
    # Read history without restrictions: during a turn the caller is the model, which may not see old
    # wordings.
    history = env.for_bookkeeping()
    earlier = past.wordings(history, binding.target, binding.text)[1:] if source.status == "STALE" else ()
    before = next((each.text for each in earlier if key_of(each.text) == binding.accepted_for), None)
    taken = corrected(env, source, before, binding.text) if before else None
    return accepting(env, binding, taken) if taken else None


def _with_old_baseline_saved(binding: Binding) -> Binding:
    aside = {binding.accepted_for: binding.source["baseline"]} if binding.source else {}
    return binding._replace(
        accepted_for=key_of(binding.text), other_baselines=binding.other_baselines | aside
    )
