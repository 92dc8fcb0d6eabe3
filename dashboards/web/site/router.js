// Addresses after the `#`, and the pages that they lead to.

import { withQuery } from './api.js';

/**
 * What a page is given. It fills `root`, and may throw an ApiError, which is then shown.
 * @typedef {object} Page
 * @property {HTMLElement} root Empty, and on the screen.
 * @property {Record<string, string>} params The named parts of its path: `run`, `game`.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the reader leaves: give it to requests and listeners.
 */
/** @typedef {[RegExp, (page: Page) => Promise<void>]} Route */

/**
 * @param {string} path Such as `runs/3/games`.
 * @param {import('./api.js').Query} [query]
 */
export function href(path, query) {
  return withQuery(`#/${path}`, query);
}

/**
 * Shows another page.
 * @param {string} address From href().
 */
export function navigate(address) {
  location.hash = address;
}

/**
 * Records a page's own change of state in the address, without showing the page anew.
 * @param {string} address From href().
 * @param {'replace' | 'push'} how With `push`, Back returns to the state before.
 */
export function remember(address, how = 'replace') {
  if (how === 'push') history.pushState(null, '', address);
  else history.replaceState(null, '', address);
}

/** @param {...string} parts The narrowest first. */
export function setTitle(...parts) {
  document.title = [...parts, 'Arbiter'].join(' · ');
}

/**
 * The page that the address names, if any.
 * @param {Route[]} routes
 */
export function resolve(routes) {
  const [path, ...rest] = location.hash.replace(/^#\/?/, '').split('?');
  for (const [pattern, show] of routes) {
    const match = pattern.exec(path);
    if (match)
      return { show, params: { ...match.groups }, query: new URLSearchParams(rest.join('?')) };
  }
  return null;
}
