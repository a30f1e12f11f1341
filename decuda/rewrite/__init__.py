"""Edit tokens in place, and leave every other byte alone."""
