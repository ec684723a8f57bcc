"""Sources: files that notes and bound entries rest on, their baselines, and the check against them."""
