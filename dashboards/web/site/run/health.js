// Who played the run, and what went wrong.

import { h } from '../dom.js';
import { NONE, count, counted, words } from '../format.js';
import { badge, card, table } from '../parts.js';
import { link } from './controls.js';
import { columnsOf, noteOf, tableOf } from './sections.js';

/** @typedef {import('./documents.js').View} View */
/** @typedef {import('../parts.js').Column<any>} Column */

/**
 * Its first line, which unfolds to what the engine last said.
 * @param {string} detail
 */
function detailOf(detail) {
  const [cause, ...log] = detail.split('\n');
  if (!log.length) return cause;
  return h('details', { class: 'fault' }, h('summary', {}, cause), h('pre', {}, log.join('\n')));
}

/**
 * @param {View} view
 * @param {import('./documents.js').Section} section
 */
export function faultsCard(view, section) {
  const { total, latest } = view.overview.faults;
  /** @param {any} fault */
  const game = ({ game_number: number, scored }) =>
    scored ? link(view, count(number), `games/${number}`) : count(number);
  /** @type {Column[]} */
  const columns = [
    { heading: 'Game', cell: game },
    { heading: 'Player', class: 'name', cell: (fault) => fault.player ?? NONE },
    { heading: 'Fault', class: 'name', cell: (fault) => words(fault.kind) },
    { heading: 'Worker', class: 'name optional', cell: (fault) => fault.worker ?? NONE },
    { heading: 'Detail', class: 'prose', cell: (fault) => detailOf(fault.detail ?? '') },
  ];
  return card(
    section.title,
    {
      wide: true,
      aside: latest.length < total && `The latest ${latest.length} of ${count(total)} are listed`,
    },
    tableOf(section, columnsOf(view, section)),
    table('Latest faults', columns, latest),
    noteOf(section.note),
  );
}

/** @param {View} view */
export function workersCard({ overview: { workers, faults } }) {
  if (!workers.length) return null;
  /** @type {Column[]} */
  const columns = [
    { heading: 'Worker', class: 'name', cell: (worker) => worker.name },
    {
      heading: 'State',
      cell: (worker) =>
        worker.online ? badge('Online', 'good') : badge(`Seen ${worker.last_seen_text}`),
    },
    { heading: 'Slots', class: 'number', cell: (worker) => count(worker.slots) },
    {
      heading: 'Playing',
      class: 'number optional',
      cell: (worker) => count(Number(worker.playing)),
    },
    { heading: 'Recent games', class: 'number', cell: (worker) => count(worker.recent_games) },
  ];
  const aside = faults.total ? counted(faults.total, 'fault') : 'No faults';
  return card(
    'Workers',
    { aside },
    table('Workers', columns, workers, (worker) => worker.name),
  );
}
