"""What spans the four features."""
