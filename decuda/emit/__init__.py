"""Printers that turn the IR into source code."""
