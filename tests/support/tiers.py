"""CI has 40 minutes on two cores, so some combinations run only with `scripts/test --exhaustive`."""

import pytest


def exhaustive(*values, **options):
    """Such a case of a parametrised test."""
    return pytest.param(*values, marks=pytest.mark.exhaustive, **options)
