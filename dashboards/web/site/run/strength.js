// Who is stronger: Elo and the SPRT over time, and the crosstable.

import { chart } from '../charts.js';
import { h } from '../dom.js';
import { NONE, count, counted, decimal, signed } from '../format.js';
import { card } from '../parts.js';
import {
  LEVELS,
  asTable,
  axis,
  band,
  legend,
  line,
  seriesDash,
  seriesToken,
  tooltip,
} from './plots.js';
import { columnsOf, figuresOf, noteOf, sectionCard, tableOf } from './sections.js';

/** @typedef {import('./documents.js').View} View */
/** @typedef {import('./documents.js').Section} Section */
/** @typedef {import('./plots.js').Point} Point */

const BANDS_MOST = 6;
const ALONG_X = { mode: 'index', intersect: false };

/** @param {any} item */
const afterGames = (item) => `After ${counted(item.raw.x, 'game')}`;

/** @param {number[]} games */
const gamesAxis = (games) =>
  axis('Games', {
    type: 'linear',
    min: 0,
    max: games.at(-1),
    grid: { display: false },
    ticks: { maxTicksLimit: 7, maxRotation: 0, precision: 0, includeBounds: false },
  });

/** @param {Point} point */
function eloText({ y, low, high }) {
  const ends = [low === null ? '−∞' : signed(low), high === null ? '+∞' : signed(high)];
  const range = low === null && high === null ? '' : ` (${ends.join(' to ')})`;
  return y === null ? NONE : signed(y) + range;
}

/**
 * The first games' intervals are so wide that they would flatten the rest, so they are cut off.
 * @param {Point[][]} series
 */
function eloRange(series) {
  const settled = series.flatMap((points) =>
    points.filter(({ x }) => x >= (points.at(-1)?.x ?? 0) / 8),
  );
  const values = settled
    .flatMap(({ y, low, high }) => [y, low, high])
    .filter((value) => typeof value === 'number');
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  /** @param {'low' | 'high'} end An open one needs room for its shading. */
  const room = (end) =>
    series.some((points) => points.at(-1)?.[end] === null) ? (most - least) / 3 : 0;
  const [low, high] = [least - room('low'), most + room('high')];
  const step = 10 ** Math.floor(Math.log10(Math.max(high - low, 5) / 5));
  return { min: (Math.ceil(low / step) - 1) * step, max: (Math.floor(high / step) + 1) * step };
}

/**
 * A lopsided score leaves one end of the interval open, and it is shaded to the chart's edge.
 * @param {Point} point
 * @param {{min: number, max: number}} range
 */
function closeEnds(point, { min, max }) {
  if (point.low === null && point.high === null) return point;
  return { ...point, low: point.low ?? min, high: point.high ?? max };
}

/** @param {View} view */
export function eloCard({ history, overview: { report } }) {
  /** @type {{player: string, opponent: string | null, elo: (number | null)[], low: number[], high: number[]}[]} */
  const players = history?.elo ?? [];
  if (!players.some(({ elo }) => elo.some((value) => value !== null))) return null;
  /** @type {number[]} */
  const games = history.games;
  const series = players.map(({ elo, low, high }) =>
    games.map((x, i) => ({ x, y: elo[i], low: low[i], high: high[i] })),
  );
  const range = eloRange(series);
  const names = players.map(({ player, opponent }) =>
    opponent ? `${player} against ${opponent}` : player,
  );
  const latest = names.map((name, i) => `${name} ${eloText(series[i][games.length - 1])}`);
  const plot = chart(
    `Elo over ${counted(games[games.length - 1], 'game')}. Now: ${latest.join('; ')}`,
    (color) => ({
      type: 'line',
      data: {
        datasets: series.flatMap((points, i) => [
          ...(series.length <= BANDS_MOST
            ? band(
                points.map((point) => closeEnds(point, range)),
                color(seriesToken(i)),
              )
            : []),
          {
            ...line(points, color(seriesToken(i))),
            label: players[i].player,
            borderDash: seriesDash(i),
          },
        ]),
      },
      options: {
        interaction: ALONG_X,
        scales: {
          x: gamesAxis(games),
          y: axis('Elo', {
            ...range,
            ticks: { maxTicksLimit: 7, includeBounds: false },
          }),
        },
        plugins: {
          levels: { at: [{ y: 0, color: color('edge') }] },
          tooltip: tooltip(afterGames, (item) => `${item.dataset.label}: ${eloText(item.raw)}`),
        },
      },
      plugins: [LEVELS],
    }),
  );
  /** @type {import('../parts.js').Column<number>[]} */
  const columns = names.map((heading, i) => ({
    heading,
    class: 'number',
    cell: (at) => eloText(series[i][at]),
  }));
  const shading = series.length <= BANDS_MOST && 'Shaded: the 95% interval';
  const aside = names.length === 1 ? `${names[0]}, with its 95% interval` : shading;
  return card(
    'Elo over time',
    // It shares its row only with a card that is as tall.
    { wide: !report.sprt && !report.crosstable, aside },
    plot,
    names.length > 1 && legend(names),
    noteOf(history.note),
    asTable(
      'Elo over time',
      [{ heading: 'Games', cell: (at) => count(games[at]) }, ...columns],
      [...games.keys()],
    ),
  );
}

/** @param {{games: number[], llr: number[], lower: number, upper: number}} sprt */
function llrChart({ games, llr, lower, upper }) {
  const points = [{ x: 0, y: 0 }, ...games.map((x, i) => ({ x, y: llr[i] }))];
  const label = `The LLR is ${decimal(llr.at(-1), 2)}; its bounds are ${decimal(lower, 2)} and ${decimal(upper, 2)}`;
  const room = (upper - lower) / 8;
  const plot = chart(label, (color) => ({
    type: 'line',
    data: { datasets: [line(points, color('series-1'))] },
    options: {
      interaction: ALONG_X,
      scales: {
        x: gamesAxis(games),
        y: axis('LLR', { suggestedMin: lower - room, suggestedMax: upper + room }),
      },
      plugins: {
        levels: {
          at: [
            { y: upper, color: color('good'), text: `Accept H1 at ${decimal(upper, 2)}` },
            {
              y: lower,
              color: color('bad'),
              text: `Accept H0 at ${decimal(lower, 2)}`,
              below: true,
            },
          ],
        },
        tooltip: tooltip(afterGames, (item) => `LLR ${decimal(item.raw.y, 2)}`),
      },
    },
    plugins: [LEVELS],
  }));
  /** @type {import('../parts.js').Column<Point>[]} */
  const columns = [
    { heading: 'Games', cell: ({ x }) => count(x) },
    { heading: 'LLR', class: 'number', cell: ({ y }) => decimal(y, 2) },
  ];
  return [plot, asTable('LLR over time', columns, points)];
}

/**
 * @param {View} view
 * @param {Section} section
 */
export function sprtCard(view, section) {
  const [plot, rows] = view.history?.sprt?.games.length ? llrChart(view.history.sprt) : [];
  return card(
    section.title,
    {},
    plot,
    h('div', { class: 'small' }, figuresOf(view, section)),
    noteOf(section.note),
    rows,
  );
}

/**
 * @param {View} view
 * @param {Section} section
 */
export function crosstableCard(view, section) {
  const columns = columnsOf(view, section).map((column, i) => {
    if (section.columns[i].style !== 'shares') return column;
    /** @param {import('./documents.js').Cell[]} row */
    const cell = (row) => {
      const { value, text } = row[i];
      if (value === null) return h('span', { class: 'muted' }, NONE);
      const style = { '--lead': String(Math.abs(2 * value - 1)) };
      return h('span', { class: value < 0.5 ? 'behind' : 'ahead', style }, text);
    };
    return { heading: column.heading, class: 'heat', cell };
  });
  const options = { wide: columns.length > 8, aside: "Each row's score against each column" };
  return card('Crosstable', options, tableOf(section, columns), noteOf(section.note));
}

/**
 * The one pairing of a match reads better as figures than as a row.
 * @param {View} view
 * @param {Section} section
 */
export function pairingsCard(view, section) {
  if (section.rows.length > 1) return sectionCard(view, section);
  const [first, second, ...cells] = section.rows[0];
  const rest = { ...section, columns: section.columns.slice(2), rows: [cells] };
  const aside = `${first.text} against ${second.text}`;
  return card(
    section.title,
    { aside },
    h('div', { class: 'small' }, figuresOf(view, rest)),
    noteOf(section.note),
  );
}
