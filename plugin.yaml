# Written by `make generate`.
name: workbench
version: 0.3.0
description: See what your agent keeps, know whether it still holds, and undo any change.
license: MIT
kind: standalone
requires_hermes: '>=0.19.0'
python_runtime: external
provides_tools:
  - workbench
  - scratchpad
  - freshness_note
provides_hooks:
  - pre_llm_call
  - pre_tool_call
  - transform_tool_result
  - transform_llm_output
  - post_llm_call
  - post_tool_call
  - api_request_error
  - on_session_end
  - on_session_finalize
  - on_session_reset
  - post_auxiliary_call
  - post_compaction
  - on_session_delete
provides_middleware:
  - llm_execution
  - tool_execution
config_schema:
  memory_review:
    type: bool
    default: true
    label: Memory review
    description: Proposals, stored memory, history and undo.
  scratchpad:
    type: bool
    default: true
    label: Scratchpad
    description: Versioned drafts for each chat.
  freshness:
    type: bool
    default: true
    label: Freshness
    description: Notes that know when their source changed.
  background_watch:
    type: bool
    default: true
    label: Background watch
    description: Status and receipts of background runs.
  notices:
    type: bool
    default: true
    label: Notices
    description: Add a line under the reply when something was lost, went around you or was copied in.
  memory_recall:
    type: str
    default: "auto"
    label: Recall from the archive
    description: '`auto` brings facts back unasked and offers the tool, `tool` only offers it, `off` does neither.'
    choices:
      - "auto"
      - "tool"
      - "off"
  scratchpad_idle_days:
    type: int
    default: 90
    label: Keep idle drafts (days)
    description: Remove a chat's drafts after this many idle days.
  scratchpad_rule:
    type: str
    default: "once"
    label: Say where drafts go
    description: How often to tell the model to keep its drafts in the scratchpad.
    choices:
      - "once"
      - "every_turn"
      - "never"
  freshness_max_notes:
    type: int
    default: 500
    label: Notes per workspace
    description: The most notes that one workspace may hold.
  freshness_auto_bind:
    type: bool
    default: true
    label: Bind automatically
    description: Bind an entry to the line that the agent took it from.
  review_stale_minutes:
    type: int
    default: 240
    label: Longest review (minutes)
    description: A review that runs longer than this reads as stale.
  compaction_stale_minutes:
    type: int
    default: 60
    label: Longest context compaction (minutes)
    description: A context compaction that runs longer than this reads as stale.
  compact_timeout_minutes:
    type: int
    default: 30
    label: Memory compaction timeout (minutes)
    description: How long one pass of memory compaction may wait for the model.
  home_override:
    type: str
    default: ""
    label: Other Hermes home
    description: Memory commands work on this Hermes home and its Workbench database.
  legacy_commands:
    type: bool
    default: false
    label: Older plugins' commands
    description: Also answer the commands of the older plugins. Read at start.
