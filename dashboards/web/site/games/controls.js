// What a reader can do at a board: each action has both a key and a button.

import { h, svg } from '../dom.js';

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} key As in KeyboardEvent.key.
 * @property {() => unknown} run
 * @property {keyof typeof ICONS} [icon] Shown in place of the label.
 * @property {() => boolean} [enabled]
 */

const ICONS = {
  first: 'M6 5v14M18 5l-7 7 7 7',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  flip: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
};

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };

/** @param {string} key */
const keyName = (key) => KEY_NAMES[key] ?? key;

/** @param {Action} action */
const isEnabled = (action) => action.enabled?.() ?? true;

/**
 * A button that is out of use stays in the tab order, so that the focus is not lost at a game's end.
 * @param {Action} action
 */
export function actionButton(action) {
  const { label, key, icon } = action;
  return h(
    'button',
    {
      type: 'button',
      class: 'button',
      title: `${label} (${keyName(key)})`,
      'aria-label': icon && label,
      'aria-keyshortcuts': key,
      'aria-disabled': !isEnabled(action) && 'true',
      onclick: () => isEnabled(action) && action.run(),
    },
    icon
      ? svg(
          'svg',
          { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
          svg('path', { d: ICONS[icon] }),
        )
      : label,
  );
}

/**
 * Keys work anywhere on the page, except in a field and as part of the browser's own shortcuts.
 * @param {Action[]} actions
 * @param {AbortSignal} signal
 */
export function bindKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.matches('input, select, textarea')) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = actions.find((candidate) => candidate.key === key);
    if (!action) return;
    event.preventDefault();
    if (isEnabled(action)) action.run();
  };
  document.addEventListener('keydown', press, { signal });
}

/** @param {Action[]} actions */
export function keyHints(actions) {
  const hints = actions.map(({ key, label }) =>
    h('li', {}, h('kbd', {}, keyName(key)), ` ${label}`),
  );
  return h('ul', { class: 'key-hints', 'aria-label': 'Keys' }, hints);
}

/** A position as text, with the action that copies it. */
export function positionField() {
  const text = h('code', {});
  const status = h('span', { class: 'note', role: 'status' });
  /** @type {Action} */
  const copy = {
    label: 'Copy position',
    key: 'c',
    async run() {
      try {
        await navigator.clipboard.writeText(text.textContent ?? '');
        status.textContent = 'Copied.';
      } catch {
        // Browsers keep the clipboard from a page that came by plain HTTP from another machine.
        getSelection()?.selectAllChildren(text);
        status.textContent = 'Selected: copy it as you would any text.';
      }
    },
  };
  return {
    copy,
    element: h('div', { class: 'position-field' }, text, actionButton(copy), status),
    /** @param {string} position */
    show(position) {
      text.textContent = position;
      status.textContent = '';
    },
  };
}
