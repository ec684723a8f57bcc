"""Every import from Hermes, and every difference between its versions."""
