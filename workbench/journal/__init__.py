"""The journal of changes to all that the agent keeps. It compares; hooks only say who is at work."""
