// Keeping a page up to date, and saying what is wrong when that fails.

import { ApiError } from './api.js';
import { h, patch } from './dom.js';
import { capital } from './format.js';
import { message } from './parts.js';
import { href, setTitle } from './router.js';

const INTERVAL_MS = 2000;
// A page whose answers are slow rests this many times as long as they took, to spare the run.
const REST_FACTOR = 10;
const LONGEST_REST_MS = 15000;

/**
 * Waits for `ms`, and then until the tab is visible.
 * @param {number} ms
 * @param {AbortSignal} signal
 */
async function rest(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener('visibilitychange', resolve, { once: true, signal });
    });
  }
}

/** @param {ApiError} error */
function outage(error) {
  return error.status === 0
    ? [
        'The server does not answer',
        'Check that arbiter serve is still running and can be reached.',
      ]
    : ['The database does not answer', capital(error.message)];
}

const backToRuns = () => h('a', { href: href('') }, 'See all runs');

export function nowhere() {
  setTitle('No such page');
  return message('There is no such page', backToRuns());
}

/** @param {ApiError} error */
function explain(error) {
  if (error.isOutage) {
    const [title, detail] = outage(error);
    return message(title, detail, 'This page keeps trying, and will load as soon as it can.');
  }
  const title = error.status === 404 ? 'Not found' : 'This page cannot be shown';
  setTitle(title);
  return message(title, capital(error.message), backToRuns());
}

/**
 * Shows a page or why it cannot be shown, and tries again through an outage.
 * @param {import('./router.js').Page} page
 * @param {(page: import('./router.js').Page) => Promise<void>} show
 */
export async function keepShowing(page, show) {
  warn(null);
  while (!page.signal.aborted) {
    try {
      await show(page);
      return;
    } catch (error) {
      if (page.signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      patch(page.root, explain(error));
      if (!error.isOutage) return;
    }
    await rest(INTERVAL_MS, page.signal);
  }
}

/** @param {ApiError | null} error */
function warn(error) {
  const banner = /** @type {HTMLElement} */ (document.getElementById('connection'));
  if (!error) return patch(banner);
  patch(banner, h('strong', {}, 'These figures may be old. '), outage(error)[1]);
}

/**
 * Does `work` for a page that is on show. An outage leaves the page as it is, under a warning.
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} work
 */
export async function warnOfOutage(signal, work) {
  try {
    await work();
    warn(null);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof ApiError && error.isOutage)) throw error;
    warn(error);
  }
}

/**
 * Calls `update` now, and again while it returns true and the tab is visible. If the first call
 * fails, so does this; later ones outlast an outage.
 * @param {AbortSignal} signal
 * @param {() => Promise<boolean>} update
 */
export async function refresh(signal, update) {
  let started = performance.now();
  let again = await update();
  while (again) {
    const spare = Math.min(REST_FACTOR * (performance.now() - started), LONGEST_REST_MS);
    await rest(Math.max(INTERVAL_MS, spare), signal);
    if (signal.aborted) return;
    started = performance.now();
    await warnOfOutage(signal, async () => {
      again = await update();
    });
  }
}
