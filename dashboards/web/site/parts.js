// The small components that every page is made of; parts.css has their looks.

import { h } from './dom.js';
import { capital, percent } from './format.js';

/** @typedef {import('./dom.js').Child} Child */

/**
 * @param {string} title
 * @param {{wide?: boolean, aside?: Child}} options In a `.cards` grid, a wide card has its own row.
 * @param {...Child} children
 */
export function card(title, { wide, aside }, ...children) {
  return h(
    'section',
    { class: wide ? 'card wide' : 'card', 'data-key': title, 'aria-label': title },
    h('header', {}, h('h2', {}, title), aside && h('div', { class: 'aside' }, aside)),
    ...children,
  );
}

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} heading
 * @property {(row: Row) => Child} cell
 * @property {string} [class] `number` for figures, or `name`; then `optional` if a phone can
 *     do without it.
 */

/**
 * A table that scrolls within its card. The first column names the row.
 * @template Row
 * @param {string} label
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {(row: Row) => string | number} [key] Tells rows apart when they move.
 */
export function table(label, columns, rows, key) {
  /** @type {(column: Column<Row>, row: Row) => Child} */
  const content = (column, row) =>
    column.class?.startsWith('name')
      ? h('div', { class: 'whole' }, column.cell(row))
      : column.cell(row);
  const head = columns.map((column) =>
    h('th', { scope: 'col', class: column.class }, column.heading),
  );
  const body = rows.map((row) =>
    h(
      'tr',
      { 'data-key': key?.(row) },
      columns.map((column, i) =>
        h(i ? 'td' : 'th', { scope: !i && 'row', class: column.class }, content(column, row)),
      ),
    ),
  );
  return h(
    'div',
    { class: 'scroll', role: 'group', 'aria-label': label, tabindex: 0 },
    h('table', {}, h('thead', {}, h('tr', {}, head)), h('tbody', {}, body)),
  );
}

/**
 * @param {string} text
 * @param {'' | 'good' | 'bad' | 'warn' | 'live'} tone
 */
export function badge(text, tone = '') {
  return h('span', { class: `badge ${tone}` }, text);
}

/**
 * Labelled figures in a row.
 * @param {([label: string, value: Child, detail?: Child] | null | undefined | false)[]} items
 */
export function figures(items) {
  const tiles = items.map(
    (item) =>
      item &&
      h('div', {}, h('dt', {}, item[0]), h('dd', {}, item[1], item[2] && h('small', {}, item[2]))),
  );
  return h('dl', { class: 'figures' }, tiles);
}

/**
 * A bar of parts side by side, such as wins, draws and losses.
 * @param {string} label What it shows, in words.
 * @param {[tone: 'win' | 'draw' | 'loss' | 'white' | 'black' | 'accent' | 'rest', size: number][]} parts
 */
export function bar(label, parts) {
  const spans = parts.map(
    ([tone, size]) => size > 0 && h('span', { class: tone, style: { '--size': String(size) } }),
  );
  return h('span', { class: 'bar', role: 'img', 'aria-label': label, title: label }, spans);
}

/**
 * What stands in place of content: why there is none, and what to do.
 * @param {string} title
 * @param {...Child} paragraphs
 */
export function message(title, ...paragraphs) {
  return h(
    'section',
    { class: 'message', 'data-key': 'message' },
    h('h2', {}, title),
    paragraphs.map((paragraph) => h('p', {}, paragraph)),
  );
}

/**
 * The score of the colour that begins.
 * @param {string} color
 * @returns {Column<{white_score: number | null}>}
 */
export function firstColorScore(color) {
  return {
    heading: `${capital(color)}'s score`,
    class: 'number',
    cell: ({ white_score: white }) =>
      percent(color === 'white' || white === null ? white : 1 - white),
  };
}
