"""A line chart, for the console and for paper. Lines differ by marker and dashes, not only hue."""

import math
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from studio.reports.contents import Chart
from studio.ui.text import Align, FontFamily, TextStyle, draw_text
from studio.wording.language import figure

HEIGHT = 360
_SMALL = TextStyle(FontFamily.CONSOLE, 11, 500, smallest=9)
_NAME = TextStyle(FontFamily.CONSOLE, 12, 600, smallest=10, wrap=True)
_LEGEND, _WIDE_LEGEND, _ENTRY, _FOOT = 190, 250, 30, 40
_MOST_STEPS = 8
_MARKERS = {
    "circle": [(math.cos(n * math.pi / 8), math.sin(n * math.pi / 8)) for n in range(16)],
    "square": [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    "triangle": [(0, -1.25), (1.2, 0.9), (-1.2, 0.9)],
    "diamond": [(0, -1.3), (1.2, 0), (0, 1.3), (-1.2, 0)],
}
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#B0489A", "#A87800", "#6A5ACD", "#C8203C", "#5F6B7A")


class LineStyle(NamedTuple):
    """How one line of a chart is told from the others."""

    colour: str
    marker: str
    hollow: bool
    """Its marker is hollow, and its line dashed."""


class ChartColours(NamedTuple):
    """The colours of a chart, besides those of its lines."""

    ground: QColor
    text: QColor
    grid: QColor


def line_style(index: int) -> LineStyle:
    turn, shape = divmod(index, len(_MARKERS))
    again, colour = divmod(index, len(_COLOURS))
    marker = list(_MARKERS)[(shape + again) % len(_MARKERS)]  # A colour returns in another shape.
    return LineStyle(_COLOURS[colour], marker, bool(turn % 2))


def draw_chart(painter: QPainter, box: QRectF, chart: Chart, colours: ChartColours) -> None:
    levels = _levels([value for series in chart.series for value in series.values])
    scale = max(_SMALL.width(figure(level)) for level in levels) + 6
    plot = box.adjusted(scale + 10, 12, -_legend_width(chart), -_FOOT)
    gap = plot.width() / max(1, len(chart.points) - 1)

    def at(point: int, value: int) -> QPointF:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return QPointF(plot.left() + point * gap, plot.bottom() - share * plot.height())

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for level in levels:
        y = at(0, level).y()
        painter.setPen(QPen(colours.grid, 1 if level else 2))
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        label = QRectF(box.left(), y - 8, scale, 16)
        draw_text(painter, label, figure(level), _SMALL, colours.text, Align.AlignRight)
    for point in labelled_points(chart, gap):
        label = QRectF(at(point, 0).x() - 16, plot.bottom() + 6, 32, 16)
        draw_text(painter, label, chart.points[point], _SMALL, colours.text, Align.AlignHCenter)
    foot = QRectF(plot.left(), box.bottom() - 16, plot.width(), 16)
    draw_text(painter, foot, chart.axis, _SMALL, colours.text, Align.AlignHCenter)
    for index, series in enumerate(chart.series):
        line = [at(point, value) for point, value in enumerate(series.values)]
        # Lines often lie on one another, so a marker is put only where it tells something.
        last = len(line) - 1
        moved = [n for n in range(1, last) if series.values[n] != series.values[n - 1]]
        _draw_line(painter, line, [line[n] for n in (*moved, last)], line_style(index), colours)
    _draw_legend(painter, QPointF(plot.right() + 16, plot.top()), chart, colours)
    painter.restore()


def labelled_points(chart: Chart, gap: float) -> list[int]:
    """Those whose labels the axis has room for, with `gap` from one point to the next."""
    stride, points = math.ceil(22 / gap), list(chart.always_labelled)
    for point in range(len(chart.points)):
        if all(abs(point - other) >= stride for other in points):
            points.append(point)
    return sorted(points)


def _levels(values: list[int]) -> range:
    low, high = min(0, *values), max(1, *values)
    steps = (factor * 10**power for power in count() for factor in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * _MOST_STEPS)
    return range(low // step * step, high + step, step)


def _legend_width(chart: Chart) -> int:
    long_names = any(_NAME.width(series.name) > _LEGEND for series in chart.series)
    return _WIDE_LEGEND if long_names else _LEGEND


def _draw_legend(painter: QPainter, corner: QPointF, chart: Chart, colours: ChartColours) -> None:
    """In the order of the lines' ends, with each one's last value."""
    ends = [(len(series.values), series.values[-1]) for series in chart.series]
    entry = min(_ENTRY, (HEIGHT - 12) / max(1, len(ends)))
    for row, index in enumerate(sorted(range(len(ends)), key=ends.__getitem__, reverse=True)):
        series = chart.series[index]
        box = QRectF(corner.x(), corner.y() + row * entry, _legend_width(chart) - 16, entry)
        start, middle, end = (QPointF(box.left() + x, box.center().y()) for x in (0, 16, 32))
        _draw_line(painter, [start, end], [middle], line_style(index), colours)
        value = figure(series.values[-1])
        taken = draw_text(painter, box, value, _NAME, colours.text, Align.AlignRight).width
        draw_text(painter, box.adjusted(38, 0, -taken - 6, 0), series.name, _NAME, colours.text)


def _draw_line(
    painter: QPainter,
    line: list[QPointF],
    marked: list[QPointF],
    style: LineStyle,
    colours: ChartColours,
) -> None:
    colour = QColor(style.colour).lighter(150 if colours.ground.lightness() < 128 else 100)
    dashes = Qt.PenStyle.DashLine if style.hollow else Qt.PenStyle.SolidLine
    painter.setPen(QPen(colour, 1.8, dashes))
    painter.drawPolyline(line)
    painter.setPen(QPen(colour, 1.5))
    painter.setBrush(colours.ground if style.hollow else colour)
    marker = QPolygonF([QPointF(x, y) * 4 for x, y in _MARKERS[style.marker]])
    for point in marked:
        painter.drawPolygon(marker.translated(point))
