"""The panel's switches for Hermes' write approval. Chat and the terminal have Hermes' own commands."""

from pydantic import Field

from ..core.env import Env
from ..core.models import Args
from ..core.reports import WriteApproval
from ..host.pending import Subsystem, write_approval_on
from ..journal import transaction
from ..journal.kept.settings import APPROVALS, OFF, ON


class SwitchApprovalArgs(Args):
    subsystem: Subsystem = Field(description="Whose writes it is about.")
    on: bool = Field(description="Whether the agent's writes wait for a decision.")


class SwitchedApproval(WriteApproval):
    change: int | None = Field(description="The change that it made, if any.")


def read_approval(env: Env, args: Args) -> WriteApproval:
    """Say whether the agent's writes to memory and to skills wait for a decision."""
    return WriteApproval(memory=write_approval_on("memory"), skills=write_approval_on("skills"))


def switch_approval(env: Env, args: SwitchApprovalArgs) -> SwitchedApproval:
    """Turn Hermes' write approval on or off in config.yaml."""
    thing, wanted = APPROVALS[args.subsystem], ON if args.on else OFF
    with transaction.changing(env, "edit", places=[thing.place]) as change:
        if write_approval_on(args.subsystem) != args.on:
            change.write({}, {thing: (OFF if args.on else ON, wanted)})
    return SwitchedApproval(**dict(read_approval(env, args)), change=change.id)
