"""A toolkit's nvcc. `driver` chooses the phases, and the rest carry them out through a `session`."""
