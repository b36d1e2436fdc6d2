"""Measuring colours as the eye does, and making one as light or as dark as it must be."""

import math

from PySide6.QtGui import QColor

_WEIGHTS = (0.2126, 0.7152, 0.0722)
# Björn Ottosson's matrices, from linear sRGB to Oklab.
_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_HALVINGS = 10


def luminance(colour: QColor) -> float:
    """WCAG's relative luminance, from 0 for black to 1 for white."""
    return _dot(_WEIGHTS, _linear(colour))


def contrast(one: QColor, other: QColor) -> float:
    """WCAG's ratio, from 1 to 21. Text needs 4.5."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def difference(one: QColor, other: QColor) -> float:
    """The distance in Oklab. At 0.02 two colours can just be told apart, and at 0.1 at a glance."""
    return math.dist(_oklab(one), _oklab(other))


def with_luminance(colour: QColor, wanted: float, saturation: float | None = None) -> QColor:
    """The same hue, made lighter or darker."""
    hue, low, high = max(0, colour.hslHueF()), 0.0, 1.0
    saturation = colour.hslSaturationF() if saturation is None else saturation
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        found = QColor.fromHslF(hue, saturation, middle).toRgb()
        low, high = (middle, high) if luminance(found) < wanted else (low, middle)
    return found


def within(colour: QColor, darkest: float = 0, lightest: float = 1) -> QColor:
    """Itself, or else the nearest colour of its hue whose luminance lies between these."""
    own = luminance(colour)
    if darkest <= own <= lightest:
        return colour
    return with_luminance(colour, min(max(own, darkest), lightest))


def _linear(colour: QColor) -> list[float]:
    channels = colour.redF(), colour.greenF(), colour.blueF()
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def _oklab(colour: QColor) -> list[float]:
    linear = _linear(colour)
    cones = [math.cbrt(_dot(row, linear)) for row in _TO_CONES]
    return [_dot(row, cones) for row in _TO_OKLAB]


def _dot(weights: tuple[float, ...], values: list[float]) -> float:
    return sum(weight * value for weight, value in zip(weights, values, strict=True))
