// What the viewer says in words: about the current move, the deviation, faults and the game.

import { h } from '../dom.js';
import { NONE, capital, count, duration, words } from '../format.js';
import { badge, card, figures } from '../parts.js';
import { openingName } from './game.js';
import { sourceName } from './moves.js';

/** @typedef {import('./game.js').GameDocument} GameDocument */

/**
 * Every move has the figures that any move of the game has, so that nothing shifts between steps.
 * @param {GameDocument} record
 * @param {number} current
 */
export function moveFacts({ plies }, current) {
  const ply = current ? plies[current - 1] : null;
  /** @type {(key: keyof import('./game.js').Ply) => boolean} */
  const some = (key) => plies.some((other) => other[key] !== null);
  const clock = ply?.clock_ms;
  return figures([
    ['Move', ply?.label ?? 'Start'],
    ['Source', ply ? sourceName(ply) : NONE],
    some('score_text') && ['Score', ply?.score_text ?? NONE],
    some('depth') && ['Depth', count(ply?.depth)],
    some('nodes') && ['Nodes', count(ply?.nodes)],
    some('time_text') && ['Time', ply?.time_text ?? NONE],
    some('clock_ms') && ['Clock', typeof clock === 'number' ? duration(clock / 1000) : NONE],
  ]);
}

/**
 * @param {import('./game.js').Deviation} deviation
 * @param {Node} button Goes to it.
 */
export function deviationNote({ label, left_book, structure, transposes_to }, button) {
  const sentences = [
    left_book ? 'It left the book.' : 'It led to a position that is in the book.',
    transposes_to && `It transposes to ${transposes_to}.`,
    structure && structure !== 'unknown' && `Structure: ${structure}.`,
  ];
  const text = h(
    'p',
    {},
    h('strong', {}, `Deviation: ${label}`),
    h('br'),
    sentences.filter(Boolean).join(' '),
  );
  return h('aside', { class: 'deviation-note', 'aria-label': 'Deviation' }, text, button);
}

/** @param {GameDocument} record */
export function faultsCard({ faults }) {
  const items = faults.map(({ player, worker, kind, detail, scored }) =>
    h(
      'div',
      { class: 'game-fault' },
      h(
        'p',
        {},
        badge(capital(words(kind)), 'bad'),
        ' ',
        h('bdi', {}, player),
        worker && [' on ', h('bdi', {}, worker)],
        scored ? '. It ended the game.' : '. The game was played again.',
      ),
      h('pre', {}, detail),
    ),
  );
  return faults.length > 0 && card('Faults', {}, items);
}

/** @param {GameDocument} record */
export function detailsCard({ game, tags }) {
  const rows = [
    { name: 'Opening', value: openingName(game) },
    { name: 'Plies', value: count(game.plies) },
    { name: 'Duration', value: game.duration_text },
    { name: 'Worker', value: game.worker },
    ...tags.map(({ name, value }) => ({ name: name.replace(/([a-z])([A-Z])/g, '$1 $2'), value })),
  ];
  const items = figures(rows.map(({ name, value }) => (value ? [name, value] : null)));
  return card('Details', {}, h('div', { class: 'game-details' }, items));
}
