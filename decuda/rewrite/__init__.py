"""Path 1: edit tokens in place, and leave every other byte alone."""
