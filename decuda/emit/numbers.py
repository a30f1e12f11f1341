"""The digits of floating-point literals."""

from ctypes import c_float


def shortest_digits(value: float, bits: int) -> str:
    """The shortest decimal that a compiler reads back as this finite value."""
    if bits == 32:
        shortened = (float(f"{value:.{digits}g}") for digits in range(1, 10))
        value = next(each for each in shortened if c_float(each).value == c_float(value).value)
    return repr(float(value))
