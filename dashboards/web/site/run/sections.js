// Any section of a report as a table, with bars and links where its columns allow them.

import { h } from '../dom.js';
import { NONE, counted, typeset } from '../format.js';
import { badge, bar, card, figures, table } from '../parts.js';
import { link } from './controls.js';

/** @typedef {import('./documents.js').Section} Section */
/** @typedef {import('./documents.js').View} View */
/** @typedef {import('./documents.js').Cell} Cell */
/** @typedef {import('../parts.js').Column<Cell[]>} Column */

const WIDE_COLUMNS = 7;
const LONG_NOTE_LINES = 5;

/**
 * @param {Section} section
 * @param {string} key Of a column.
 */
export function has(section, key) {
  return section.columns.some((column) => column.key === key);
}

/**
 * A row's cell by its column's key.
 * @param {Section} section
 * @param {Cell[]} row
 * @param {string} key
 * @returns {Cell | undefined}
 */
export function cellOf(section, row, key) {
  return row[section.columns.findIndex((column) => column.key === key)];
}

/**
 * A note, whose lines are broken for a terminal, as sentences with `commands` marked.
 * @param {string | null | undefined} note
 */
export function noteOf(note) {
  if (!note) return null;
  const parts = note
    .trim()
    .replace(/([^.\n])\n/g, '$1 ')
    .replace(/arbiter sql '.*'/, '`$&`')
    .split('`');
  return h(
    'p',
    { class: note.split('\n').length > LONG_NOTE_LINES + 1 ? 'note long' : 'note' },
    parts.map((part, i) => (i % 2 ? h('code', {}, part) : part)),
  );
}

/**
 * @param {View} view
 * @param {import('./documents.js').SectionColumn} column
 * @param {Cell} cell
 */
function content(view, { key, style }, { value, text }) {
  if (value === null && ['-', '', null].includes(text)) return NONE;
  if (key === 'game_number') return link(view, text, `games/${value}`);
  if (key === 'termination') return link(view, text, 'games', { termination: value });
  if (key === 'player' && view.overview.run.games_stored)
    return link(view, text, 'games', { player: value });
  if (key === 'agrees') return badge(text, value ? 'good' : 'bad');
  if (style === 'hash') return h('code', { title: value }, text);
  return ['text', 'words'].includes(style) ? text : typeset(text);
}

/**
 * Results by colour, the side that begins first.
 * @param {View} view
 * @param {{white_wins: number, draws: number, black_wins: number}} results
 */
export function colorBar(view, { white_wins: white, draws, black_wins: black }) {
  /** @type {['white' | 'draw' | 'black', number][]} */
  const parts = [
    ['white', white],
    ['draw', draws],
    ['black', black],
  ];
  if (view.overview.look.first_color === 'black') parts.reverse();
  return bar(`White won ${white}, Black ${black}, and ${draws} were drawn`, parts);
}

/** @param {{wins: number, draws: number, losses: number}} results */
function scoreBar({ wins, draws, losses }) {
  const label = `${counted(wins, 'win')}, ${counted(draws, 'draw')}, ${counted(losses, 'loss', 'losses')}`;
  return bar(label, [
    ['win', wins],
    ['draw', draws],
    ['loss', losses],
  ]);
}

/**
 * @param {Section} section
 * @returns {Column | null}
 */
function barColumn(section) {
  /** @type {(row: Cell[], key: string) => number} */
  const at = (row, key) => cellOf(section, row, key)?.value ?? 0;

  /** @param {Cell[]} row */
  const results = (row) =>
    scoreBar({ wins: at(row, 'wins'), draws: at(row, 'draws'), losses: at(row, 'losses') });
  /** @param {Cell[]} row */
  const share = (row) =>
    bar(cellOf(section, row, 'share')?.text ?? '', [
      ['accent', at(row, 'share')],
      ['rest', 1 - at(row, 'share')],
    ]);
  if (has(section, 'wins')) return { heading: 'Results', class: 'plot optional', cell: results };
  return has(section, 'share') ? { heading: '', class: 'plot optional', cell: share } : null;
}

/**
 * @param {View} view
 * @param {Section} section
 * @returns {Column[]}
 */
export function columnsOf(view, section) {
  return section.columns.map((column, i) => ({
    heading: column.heading,
    class:
      column.align === 'right'
        ? 'number'
        : ['variation', 'numbered', 'message'].includes(column.key)
          ? 'prose'
          : 'name',
    cell: (row) => content(view, column, row[i]),
  }));
}

/**
 * @param {Section} section
 * @param {Column[]} columns
 */
export function tableOf(section, columns) {
  return [
    table(section.title, columns, section.rows),
    section.more > 0 &&
      noteOf(`${counted(section.more, 'more row')} in \`arbiter report --json\`.`),
  ];
}

/**
 * A section's first row as labelled figures.
 * @param {View} view
 * @param {Section} section
 */
export function figuresOf(view, section) {
  return figures(
    columnsOf(view, section).map(({ heading, cell }) => [heading, cell(section.rows[0])]),
  );
}

/**
 * @param {View} view
 * @param {Section} section
 */
export function barredColumnsOf(view, section) {
  const columns = columnsOf(view, section);
  const extra = barColumn(section);
  const at = section.columns.findIndex(({ key }) => key === 'score' || key === 'share');
  if (extra) columns.splice(at + 1 || columns.length, 0, extra);
  return columns;
}

/**
 * @param {View} view
 * @param {Section} section
 */
export function sectionCard(view, section) {
  const columns = barredColumnsOf(view, section);
  const isOfFigures =
    section.rows.length === 1 && section.columns.every(({ align }) => align === 'right');
  return card(
    section.title,
    { wide: columns.length > WIDE_COLUMNS },
    isOfFigures ? figuresOf(view, section) : tableOf(section, columns),
    noteOf(section.note),
  );
}
