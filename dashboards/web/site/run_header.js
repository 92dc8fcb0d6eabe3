// The head of every page about one run: its name, state, progress and tabs.

import { h } from './dom.js';
import { capital, count, counted } from './format.js';
import { badge, bar } from './parts.js';
import { href } from './router.js';

/**
 * @typedef {object} Run
 * @property {number} id
 * @property {string} name
 * @property {string} kind
 * @property {string} game
 * @property {string} state
 * @property {number | null} seed
 * @property {number} games_planned
 * @property {number} games_stored
 * @property {number} [analyses_planned]
 * @property {number} [analyses_stored]
 * @property {string | null} [message]
 */

/** @type {Record<string, 'live' | 'warn' | 'bad' | 'good'>} */
const STATE_TONES = { running: 'live', paused: 'warn', failed: 'bad', finished: 'good' };

/** @param {Run} run */
export function isOver(run) {
  return ['finished', 'failed', 'cancelled'].includes(run.state);
}

/**
 * A run of games that people play is finished after each, and gains the next all the same.
 * @param {Run} run
 */
export function mayChange(run) {
  return !isOver(run) || run.kind === 'play';
}

/** @param {Run} run */
export function stateBadge(run) {
  return badge(capital(run.state), STATE_TONES[run.state]);
}

/** @param {Run} run */
export function progress(run) {
  const [done, planned, one, many] =
    run.analyses_planned && !run.games_planned
      ? [run.analyses_stored ?? 0, run.analyses_planned, 'analysis', 'analyses']
      : [run.games_stored, run.games_planned, 'game', 'games'];
  const text =
    done < planned ? `${count(done)} of ${counted(planned, one, many)}` : counted(done, one, many);
  const track = bar(text, [
    ['accent', done],
    ['rest', planned - done],
  ]);
  return h('div', { class: 'progress' }, h('span', {}, text), !isOver(run) && track);
}

/**
 * @param {Run} run
 * @param {'overview' | 'games' | 'explorer' | null} tab Null for a page that links nowhere.
 */
export function runHeader(run, tab) {
  const links = ['overview', 'games', 'explorer'].map((name) => {
    const path = name === 'overview' ? `runs/${run.id}` : `runs/${run.id}/${name}`;
    return h('a', { href: href(path), 'aria-current': name === tab && 'page' }, capital(name));
  });
  return h(
    'header',
    { class: 'run-header' },
    h(
      'div',
      { class: 'title' },
      h('h1', {}, run.name),
      stateBadge(run),
      h(
        'p',
        {},
        `Run ${run.id} · ${capital(run.game)} ${run.kind}`,
        run.seed !== null && ` · seed\u00a0${run.seed}`,
      ),
    ),
    progress(run),
    tab && h('nav', { class: 'tabs', 'aria-label': 'Run' }, links),
  );
}
