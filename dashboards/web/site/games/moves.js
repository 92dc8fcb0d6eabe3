// A game's numbered moves, of which one is the current one.

import { h } from '../dom.js';
import { capital } from '../format.js';

/** @typedef {import('./game.js').Ply} Ply */

/**
 * Who chose a move, where it was not the player.
 * @type {Record<string, string>}
 */
const SOURCES = {
  book: 'Book',
  defense: 'Defense',
  deviation: 'Deviation',
  fallback: 'Fallback',
  random: 'Random',
};

/** @param {Ply} ply */
export function sourceName(ply) {
  return SOURCES[ply.source] ?? capital(ply.source);
}

/** @type {(ply: Ply, choose: (ply: number) => void) => HTMLButtonElement} */
function moveButton(ply, choose) {
  const source = SOURCES[ply.source]?.toLowerCase();
  return h(
    'button',
    {
      type: 'button',
      class: `move from-${ply.source}`,
      tabindex: -1,
      'aria-label': [ply.label, source, ply.score_text].filter(Boolean).join(', '),
      onclick: () => choose(ply.ply),
    },
    h('span', {}, ply.move),
    h('small', {}, [source, ply.score_text].filter(Boolean).join(' ')),
  );
}

/**
 * Scrolls the list alone: scrollIntoView would also pull the board off a phone's screen.
 * @param {HTMLElement} list
 * @param {HTMLElement} button
 */
function centre(list, button) {
  list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
}

/**
 * The list is one stop for the Tab key, however long the game.
 * @param {import('./game.js').GameDocument} record
 * @param {(ply: number) => void} choose
 */
export function moveList({ plies, look }, choose) {
  const buttons = plies.map((ply) => moveButton(ply, choose));
  const element = h('ol', { class: 'move-list' });
  plies.forEach((ply, i) => {
    const leads = ply.color === look.first_color;
    if (leads || i === 0) {
      const number = h('span', { class: 'move-number', 'aria-hidden': 'true' }, ply.move_number);
      element.append(h('li', {}, number, !leads && h('span', { class: 'move' }, '…')));
    }
    element.lastElementChild?.append(buttons[i]);
  });
  let stop = buttons[0];
  return {
    element,
    /** @param {number} ply 0 for the start. */
    show(ply) {
      if (!stop) return;
      const hasFocus = element.contains(document.activeElement);
      stop.tabIndex = -1;
      stop.removeAttribute('aria-current');
      stop = buttons[Math.max(ply, 1) - 1];
      stop.tabIndex = 0;
      if (ply > 0) stop.setAttribute('aria-current', 'step');
      if (hasFocus) stop.focus({ preventScroll: true });
      const top = stop.offsetTop - element.scrollTop;
      if (top < stop.offsetHeight || top > element.clientHeight - 2 * stop.offsetHeight)
        centre(element, stop);
    },
  };
}
