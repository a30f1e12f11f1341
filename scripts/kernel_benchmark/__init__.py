"""Measures translated kernels beside ports by hand: `python -m scripts.kernel_benchmark`."""
