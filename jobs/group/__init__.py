"""Groups the kept norms that say the same thing about the same culture."""
