"""Background watch: what reviews and context compactions do, cost and change."""
