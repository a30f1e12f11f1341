"""How each construct of C++ becomes IR. Every rule works on a `Frame`."""
