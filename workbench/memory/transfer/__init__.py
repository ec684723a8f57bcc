"""Both memory stores as one readable file, and back."""
