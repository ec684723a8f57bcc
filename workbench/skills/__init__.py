"""Skills: what there is, what each costs, its versions, and keeping the agent off the pinned ones."""
