"""Measures decuda beside other tools, on generated input: `python -m scripts.benchmark`."""
