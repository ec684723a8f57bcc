"""The checkup: whether what the agent keeps still holds."""
