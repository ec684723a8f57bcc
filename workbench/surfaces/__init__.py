"""The ways in: chat, terminal, tools, REST and hooks."""
