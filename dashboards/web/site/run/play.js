// How the games went: their lengths, their openings and the last few.

import { chart } from '../charts.js';
import { h } from '../dom.js';
import { count, counted, percent } from '../format.js';
import { card, figures, firstColorScore, table } from '../parts.js';
import { link, menu } from './controls.js';
import { asTable, axis, tooltip } from './plots.js';
import { barredColumnsOf, colorBar, figuresOf, has, noteOf, tableOf } from './sections.js';

/** @typedef {import('./documents.js').View} View */
/** @typedef {import('../parts.js').Column<any>} Column */

/** @param {import('./documents.js').Section} section */
export function isOfColors(section) {
  return has(section, 'white_score') || has(section, 'black_score');
}

/**
 * The endings, under the results by colour that they add up to.
 * @param {View} view
 * @param {import('./documents.js').Section} section
 */
export function endingsCard(view, section) {
  const { sections, report } = view.overview;
  const colors = sections.find(isOfColors);
  return card(
    section.title,
    {},
    colors && [
      figuresOf(view, colors),
      colorBar(view, report.tournament.colors),
      noteOf(colors.note),
    ],
    tableOf(section, barredColumnsOf(view, section)),
    noteOf(section.note),
  );
}

/** @param {View} view */
export function lengthsCard(view) {
  const { lengths } = view.overview;
  if (!lengths) return null;
  /** @type {{from: number, games: number, label: string}[]} */
  const bars = lengths.histogram;
  const label = `Games by length: from ${lengths.shortest_text} to ${lengths.longest_text} plies, with a median of ${lengths.median_text}`;
  const plot = chart(label, (color) => ({
    type: 'bar',
    data: {
      labels: bars.map(({ from }) => from),
      datasets: [
        {
          data: bars.map(({ games }) => games),
          backgroundColor: color('series-1'),
          borderRadius: 2,
          categoryPercentage: 0.96,
          maxBarThickness: 48,
        },
      ],
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: axis('Plies', { grid: { display: false } }),
        y: axis('Games', { ticks: { precision: 0, maxTicksLimit: 5 } }),
      },
      plugins: {
        tooltip: tooltip(
          (item) => `${bars[item.dataIndex].label} plies`,
          (item) => counted(item.raw, 'game'),
        ),
      },
    },
  }));
  plot.className = 'low';
  /** @type {Column[]} */
  const columns = [
    { heading: 'Plies', cell: (row) => row.label },
    { heading: 'Games', class: 'number', cell: (row) => count(row.games) },
  ];
  return card(
    'Game lengths in plies',
    {},
    figures([
      ['Shortest', link(view, lengths.shortest_text, `games/${lengths.shortest_game}`)],
      ['Median', lengths.median_text],
      ['Mean', lengths.mean_text],
      ['Longest', link(view, lengths.longest_text, `games/${lengths.longest_game}`)],
    ]),
    plot,
    asTable('Game lengths', columns, bars),
  );
}

/** @param {View} view */
function openingsOrder({ openings, controls }) {
  /** @type {[string, string][]} */
  const orders = [
    ['games', 'Commonest'],
    ['white', 'Best for White'],
    ['black', 'Best for Black'],
  ];
  if (openings.first !== null)
    orders.push(['first', `Best for ${openings.first}`], ['second', `Best for ${openings.second}`]);
  return (
    controls &&
    menu('Order of openings', orders, openings.order, (order) => controls.choose({ order }))
  );
}

/** @param {View} view */
export function openingsCard(view) {
  const { openings } = view;
  // A sweep plays the same games again and again, so its results say nothing.
  // A what-if's openings are its alternatives, which have their own table.
  const { sweep, whatif } = view.overview.report;
  if (!openings || openings.count < 2 || sweep || whatif) return null;
  /** @param {any} row */
  const name = (row) => [
    row.eco && h('span', { class: 'muted' }, `${row.eco} `),
    link(view, row.opening_name || row.opening || 'The usual start', 'games', {
      opening: row.opening_name || row.opening,
    }),
  ];
  /** @type {Column[]} */
  const columns = [
    { heading: 'Opening', class: 'prose', cell: name },
    { heading: 'Games', class: 'number', cell: (row) => count(row.games) },
    { heading: 'Results by colour', class: 'plot optional', cell: (row) => colorBar(view, row) },
    firstColorScore(view.overview.look.first_color),
  ];
  if (openings.first !== null) {
    columns.push({
      heading: `Score of ${openings.first}`,
      class: 'number',
      cell: (row) => percent(row.first_score),
    });
  }
  const shown = openings.openings.length;
  return card(
    'Openings',
    { wide: true, aside: openingsOrder(view) },
    table('Openings', columns, openings.openings),
    shown < openings.count && noteOf(`${count(shown)} of ${counted(openings.count, 'opening')}.`),
  );
}

/** @param {View} view */
export function recentCard(view) {
  const { recent, look } = view.overview;
  if (!recent.length) return null;
  /** @type {Column[]} */
  const sides = [
    { heading: 'White', class: 'name', cell: (game) => game.white },
    { heading: 'Black', class: 'name', cell: (game) => game.black },
  ];
  /** @type {Column[]} */
  const columns = [
    {
      heading: 'Game',
      cell: (game) => link(view, count(game.game_number), `games/${game.game_number}`),
    },
    ...(look.first_color === 'black' ? sides.reverse() : sides),
    { heading: 'Outcome', class: 'prose', cell: (game) => game.outcome_text },
    { heading: 'Plies', class: 'number optional', cell: (game) => count(game.plies) },
  ];
  const aside = view.controls && link(view, 'All games', 'games');
  return card(
    'Last games',
    { aside },
    table('Last games', columns, recent, (game) => game.game_number),
  );
}
