"""Prints the IR as OpenCL C 1.2, once the passes have run. `program` is the way in."""
