// A simulation's deviations: each rate's interval against its probability, and when they came.

import { chart } from '../charts.js';
import { h } from '../dom.js';
import { counted, percent } from '../format.js';
import { card } from '../parts.js';
import { asTable, axis, tooltip } from './plots.js';
import { cellOf, columnsOf, noteOf, tableOf } from './sections.js';

/** @typedef {import('./documents.js').View} View */
/** @typedef {import('./documents.js').Section} Section */

/**
 * @param {Section} section
 * @param {import('./documents.js').Cell[]} row
 * @param {number} scale The rate at the right edge.
 */
function interval(section, row, scale) {
  const [rate, low, high, target] = ['rate', 'rate_low', 'rate_high', 'probability'].map(
    (key) => cellOf(section, row, key)?.value,
  );
  if (typeof rate !== 'number' || typeof target !== 'number') return null;
  const label = `${percent(rate)}, from ${percent(low)} to ${percent(high)}, against ${percent(target)}`;
  /** @type {(part: string, from: number, to?: number) => HTMLElement} */
  const mark = (part, from, to = from) =>
    h('span', {
      class: part,
      style: { left: `${(100 * from) / scale}%`, '--span': `${(100 * (to - from)) / scale}%` },
    });
  const tone = cellOf(section, row, 'agrees')?.value === false ? 'interval bad' : 'interval';
  return h(
    'span',
    { class: tone, role: 'img', 'aria-label': label, title: label },
    mark('range', low, high),
    mark('target', target),
    mark('point', rate),
  );
}

/**
 * @param {View} view
 * @param {Section} section
 */
export function ratesCard(view, section) {
  const ends = section.rows.flatMap((row) =>
    ['rate_high', 'probability'].map((key) => cellOf(section, row, key)?.value ?? 0),
  );
  const scale = Math.min(1, Math.ceil(10 * Math.max(0.01, ...ends) + 0.1) / 10);
  const columns = columnsOf(view, section);
  columns.splice(2, 0, {
    heading: `Rate, from 0 to ${Math.round(100 * scale)}%`,
    class: 'plot long',
    cell: (row) => interval(section, row, scale),
  });
  const aside = 'Dot: the measured rate. Band: its 95% interval. Line: the configured p.';
  return card(
    section.title,
    { wide: true, aside },
    tableOf(section, columns),
    noteOf(section.note),
  );
}

/**
 * @param {View} view
 * @param {Section} section
 */
export function firstPliesCard(view, section) {
  const points = section.rows.map((row) => ({
    x: cellOf(section, row, 'ply')?.value,
    y: cellOf(section, row, 'games')?.value,
  }));
  const label = `Games by the ply of their first deviation, from ply ${points[0].x} to ${points.at(-1)?.x}`;
  const plot = chart(label, (color) => ({
    type: 'bar',
    data: {
      datasets: [
        { data: points, backgroundColor: color('series-1'), borderRadius: 2, maxBarThickness: 40 },
      ],
    },
    options: {
      scales: {
        x: axis('Ply', { type: 'linear', grid: { display: false }, ticks: { precision: 0 } }),
        y: axis('Games', { ticks: { precision: 0, maxTicksLimit: 6 } }),
      },
      plugins: {
        tooltip: tooltip(
          (item) => `Ply ${item.raw.x}`,
          (item) => counted(item.raw.y, 'game'),
        ),
      },
    },
  }));
  return card(
    section.title,
    {},
    plot,
    noteOf(section.note),
    asTable(section.title, columnsOf(view, section), section.rows),
  );
}
