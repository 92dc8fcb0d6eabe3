// The form that narrows a list of games. Its fields are named as the API's parameters are.

import { h } from '../dom.js';
import { capital, words } from '../format.js';

/** @typedef {{players: string[], terminations: string[], deviated: boolean}} Choices */
/** @typedef {[value: string, text: string]} Option */

export const FILTERS = [
  'player',
  'color',
  'result',
  'termination',
  'deviated',
  'opening',
  'min_plies',
  'max_plies',
  'cell',
];

/** @type {Option[]} */
const OWN_RESULTS = [
  ['win', 'Player won'],
  ['loss', 'Player lost'],
];
/** @type {Option[]} */
const RESULTS = [
  ['white', 'White won'],
  ['black', 'Black won'],
  ['draw', 'Draw'],
  ['unfinished', 'Unfinished'],
];

/**
 * The form's values, without those that mean nothing unless a player is chosen.
 * @param {HTMLFormElement} form
 */
function read(form) {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (value) query.set(name, String(value));
  if (!query.has('player')) {
    query.delete('color');
    if (OWN_RESULTS.some(([value]) => value === query.get('result'))) query.delete('result');
  }
  return query;
}

/**
 * @param {Choices} choices
 * @param {URLSearchParams} query
 * @param {(query: URLSearchParams) => void} apply
 */
export function filterForm(choices, query, apply) {
  /** @type {(name: string, label: string, control: HTMLElement) => HTMLElement} */
  const field = (name, label, control) =>
    h('label', { class: `field for-${name}`, 'data-key': name }, label, control);
  /** @type {(name: string, label: string, options: Option[], blank?: string) => HTMLElement} */
  const select = (name, label, options, blank = 'Any') => {
    const chosen = query.get(name) ?? '';
    const all = [['', blank], ...options];
    // An address may name what the lists lack; the form must still show what is being filtered by.
    if (!all.some(([value]) => value === chosen)) all.push([chosen, chosen]);
    const items = all.map(([value, text]) =>
      h('option', { value, 'data-key': value, selected: value === chosen }, text),
    );
    return field(name, label, h('select', { name }, items));
  };
  /** @type {(name: string, label: string, attributes: import('../dom.js').Attributes) => HTMLElement} */
  const input = (name, label, attributes) =>
    field(name, label, h('input', { name, value: query.get(name), ...attributes }));
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    apply(read(/** @type {HTMLFormElement} */ (event.currentTarget)));
  };
  const hasPlayer = query.has('player');
  const number = { type: 'number', min: 0 };
  return h(
    'form',
    {
      class: 'game-filters',
      role: 'search',
      'aria-label': 'Filters',
      onchange: submit,
      onsubmit: submit,
    },
    select(
      'player',
      'Player',
      choices.players.map((name) => [name, name]),
    ),
    hasPlayer &&
      select(
        'color',
        'Playing',
        [
          ['white', 'White'],
          ['black', 'Black'],
        ],
        'Either',
      ),
    select('result', 'Result', hasPlayer ? [...OWN_RESULTS, ...RESULTS] : RESULTS),
    select(
      'termination',
      'Ending',
      choices.terminations.map((name) => [name, capital(words(name))]),
    ),
    (choices.deviated || query.has('deviated')) &&
      select('deviated', 'Deviation', [
        ['true', 'With'],
        ['false', 'Without'],
      ]),
    input('opening', 'Opening', { type: 'search', placeholder: 'Exact name, ECO or moves' }),
    input('min_plies', 'Min. plies', number),
    input('max_plies', 'Max. plies', number),
    query.has('cell') && input('cell', 'Cell', number),
    select('order', 'Order', [['desc', 'Last first']], 'By number'),
  );
}
