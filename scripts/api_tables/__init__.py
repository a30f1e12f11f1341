"""Derives decuda/api/tables from the vendors' headers and from our own support headers."""
