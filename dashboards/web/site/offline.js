// Starts the page that `arbiter export --format html` writes, from the documents that it holds.

import { h, patch } from './dom.js';
import { count } from './format.js';
import { runView } from './run/view.js';
import { startTheme } from './theme.js';

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {import('./run/documents.js').View} */
const view = JSON.parse(element('view').textContent ?? '');
if (!view.overview.findings) view.findings = null;
if (!view.overview.run.games_stored) view.openings = null;

const { digest, run } = view.overview.report;
const footer =
  run.games_stored > 0 &&
  digest &&
  h('p', { class: 'note' }, `Duplicates ${count(run.duplicates)} · Digest ${digest}`);

startTheme(element('theme'));
patch(element('page'), runView(view), footer);
