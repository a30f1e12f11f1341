"""The table of CUDA names and what each becomes."""
