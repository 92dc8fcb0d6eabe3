// A chart of the report, such as a sweep's speeds: a curve for each series, with its range.

import { chart } from '../charts.js';
import { capital, measure } from '../format.js';
import { card } from '../parts.js';
import { asTable, axis, band, legend, line, seriesDash, seriesToken, tooltip } from './plots.js';

/** @param {any} point */
function describe({ y, low, high, mark }) {
  return `${measure(y)} (${measure(low)} to ${measure(high)})${mark ? `, ${mark}` : ''}`;
}

/** A plugin that draws each point's range, and writes its mark above. */
const RANGES = {
  id: 'ranges',
  /** @param {any} chart */
  afterDatasetsDraw({ ctx, data, scales, chartArea }) {
    ctx.save();
    ctx.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
    for (const { isGuide, borderColor, data: points } of data.datasets) {
      if (isGuide) continue;
      ctx.strokeStyle = ctx.fillStyle = borderColor;
      for (const { x, low, high, mark } of points) {
        const across = scales.x.getPixelForValue(x);
        const [bottom, top] = [low, high].map((value) => scales.y.getPixelForValue(value));
        ctx.stroke(new Path2D(`M${across - 4} ${top}h8m-4 0V${bottom}m-4 0h8`));
        if (!mark) continue;
        const { width } = ctx.measureText(mark);
        ctx.fillText(
          mark,
          Math.max(chartArea.left, Math.min(across - width / 2, chartArea.right - width)),
          top - 12,
        );
      }
    }
    ctx.restore();
  },
};

/**
 * @param {string} title
 * @param {NonNullable<import('./documents.js').Section['chart']>} curves
 */
export function curvesCard(title, curves) {
  const series = curves.series.map(({ name, points }) => ({
    name,
    points: [...points].sort((a, b) => a.x - b.x),
  }));
  const rows = series.flatMap(({ name, points }) => points.map((point) => ({ name, ...point })));
  if (!rows.length) return null;
  const places = [...new Set(rows.map(({ x }) => x))].sort((a, b) => a - b);
  const marked = rows
    .filter(({ mark }) => mark)
    .map((point) => `${point.name} at ${point.label}: ${describe(point)}`);
  const plot = chart([`${curves.y} by ${curves.x}`, ...marked].join('. '), (color) => ({
    type: 'line',
    data: {
      datasets: series.flatMap(({ name, points }, i) => [
        ...band(points, color(seriesToken(i))),
        {
          ...line(points, color(seriesToken(i))),
          label: name,
          borderDash: seriesDash(i),
          pointRadius: points.map(({ mark }) => (mark ? 7 : 3)),
        },
      ]),
    },
    options: {
      interaction: { mode: 'nearest', axis: 'x', intersect: false },
      scales: {
        x: axis(capital(curves.x), {
          type: places[places.length - 1] > 16 * places[0] ? 'logarithmic' : 'linear',
          min: places[0],
          max: places[places.length - 1],
          offset: true,
          grid: { display: false },
          ticks: { maxRotation: 0, callback: String },
          afterBuildTicks: (/** @type {any} */ scale) =>
            (scale.ticks = places.map((value) => ({ value }))),
        }),
        y: axis(capital(curves.y), {
          min: 0,
          suggestedMax: 1.15 * Math.max(...rows.map(({ high }) => high)),
        }),
      },
      plugins: {
        tooltip: tooltip(
          (item) => `${capital(curves.x)} ${item.raw.x}`,
          (item) => `${item.dataset.label}, ${item.raw.label}: ${describe(item.raw)}`,
        ),
      },
    },
    plugins: [RANGES],
  }));
  /** @type {import('../parts.js').Column<any>[]} */
  const columns = [
    { heading: 'Series', cell: ({ name }) => name },
    { heading: capital(curves.x), cell: ({ label }) => label },
    { heading: capital(curves.y), class: 'number', cell: describe },
  ];
  const aside = 'Whiskers: from the lowest to the highest';
  return card(
    title,
    { wide: true, aside },
    plot,
    legend(series.map(({ name }) => name)),
    asTable(title, columns, rows),
  );
}
