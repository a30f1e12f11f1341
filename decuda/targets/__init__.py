"""Each target lists its steps in `translate(job)`."""
