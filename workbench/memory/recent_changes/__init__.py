"""What others did to all that the agent keeps, as the overview and the digest tell it."""
