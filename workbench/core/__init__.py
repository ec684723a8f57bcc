"""What every feature stands on. Nothing here knows Hermes or a surface."""
