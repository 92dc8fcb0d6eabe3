// Links and menus, which a page without a server behind it goes without.

import { h } from '../dom.js';
import { href } from '../router.js';

/** @typedef {import('./documents.js').View} View */

/**
 * @param {View} view
 * @param {import('../dom.js').Child} text
 * @param {string} path Within the run, such as `games/12`.
 * @param {import('../api.js').Query} [query]
 */
export function link(view, text, path, query) {
  if (!view.controls) return h('span', {}, text);
  return h('a', { href: href(`runs/${view.overview.run.id}/${path}`, query) }, text);
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string | null | undefined} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, options, chosen, choose) {
  return h(
    'select',
    { 'aria-label': label, onchange: (event) => choose(event.target.value) },
    options.map(([value, text]) =>
      h('option', { value, selected: value === (chosen ?? ''), 'data-key': value }, text),
    ),
  );
}
