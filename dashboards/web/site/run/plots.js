// What the charts of a run have in common: lines with bands, axes, legends and tables.

import { h } from '../dom.js';
import { table } from '../parts.js';

const SERIES_COLORS = 6;

/** @param {number} index */
export function seriesToken(index) {
  return `series-${(index % SERIES_COLORS) + 1}`;
}

/**
 * Once the colours are used up, they come again dashed.
 * @param {number} index
 */
export function seriesDash(index) {
  return index < SERIES_COLORS ? [] : [5, 4];
}

/** @typedef {{x: number, y: number | null, low?: number | null, high?: number | null}} Point */

/**
 * The two datasets that shade from each point's low to its high.
 * @param {Point[]} points
 * @param {string} color As `#rrggbb`.
 */
export function band(points, color) {
  const edge = { isGuide: true, borderWidth: 0, pointRadius: 0, pointHoverRadius: 0, order: 1 };
  return [
    { ...edge, data: points.map(({ x, low }) => ({ x, y: low })) },
    {
      ...edge,
      data: points.map(({ x, high }) => ({ x, y: high })),
      fill: '-1',
      backgroundColor: `${color}29`,
    },
  ];
}

/**
 * @param {Point[]} points
 * @param {string} color
 */
export function line(points, color) {
  const pointRadius = points.filter(({ y }) => y !== null).length === 1 ? 3 : 0;
  return {
    data: points,
    borderColor: color,
    backgroundColor: color,
    borderWidth: 2,
    borderJoinStyle: 'round',
    pointRadius,
  };
}

/**
 * A plugin that rules labelled lines across a chart.
 * Its option `levels.at` is a list of `y`, `color`, `text` and whether that goes `below`.
 */
export const LEVELS = {
  id: 'levels',
  /** @type {(chart: any, _: unknown, options: any) => void} */
  afterDatasetsDraw({ ctx, chartArea, scales }, _, options) {
    for (const { y, color, text, below } of options.at) {
      const height = scales.y.getPixelForValue(y);
      if (height < chartArea.top || height > chartArea.bottom) continue;
      ctx.save();
      ctx.strokeStyle = ctx.fillStyle = color;
      ctx.setLineDash([4, 4]);
      ctx.beginPath();
      ctx.moveTo(chartArea.left, height);
      ctx.lineTo(chartArea.right, height);
      ctx.stroke();
      ctx.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
      ctx.fillText(text ?? '', chartArea.left + 6, height + (below ? 15 : -6));
      ctx.restore();
    }
  },
};

/**
 * @param {string} title
 * @param {object} more
 */
export function axis(title, more = {}) {
  return {
    title: { display: true, text: title },
    ticks: { maxTicksLimit: 7, maxRotation: 0 },
    ...more,
  };
}

/**
 * @param {(item: any) => string} title
 * @param {(item: any) => string} label
 */
export function tooltip(title, label) {
  return {
    filter: (/** @type {any} */ item) => !item.dataset.isGuide,
    callbacks: {
      title: (/** @type {any[]} */ items) => (items.length ? title(items[0]) : ''),
      label,
    },
  };
}

/** @param {string[]} names In the order of their series. */
export function legend(names) {
  const items = names.map((name, i) =>
    h(
      'li',
      {
        class: seriesDash(i).length > 0 && 'dashed',
        style: { '--color': `var(--${seriesToken(i)})` },
      },
      name,
    ),
  );
  return h('ul', { class: 'legend' }, items);
}

/**
 * A chart's figures, folded away.
 * @template Row
 * @param {string} label
 * @param {import('../parts.js').Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function asTable(label, columns, rows) {
  return h(
    'details',
    { class: 'as-table' },
    h('summary', {}, 'As a table'),
    table(label, columns, rows),
  );
}
