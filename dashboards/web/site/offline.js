// Starts the page that `arbiter export --format html` writes, from the documents that it holds.

import { patch } from './dom.js';
import { count } from './format.js';
import { card, figures } from './parts.js';
import { runView } from './run/view.js';
import { startTheme } from './theme.js';

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {import('./run/documents.js').View} */
const view = JSON.parse(element('view').textContent ?? '');
if (!view.overview.findings) view.findings = null;
if (!view.overview.run.games_stored) view.openings = null;

const [header, cards] = runView(view);
const { digest, run } = view.overview.report;
if (digest && run.games_stored) {
  const items = figures([
    ['Games', count(run.games_stored), `Digest ${digest}`],
    ['Duplicates', count(run.duplicates)],
  ]);
  cards.append(card('Stored games', { wide: true }, items));
}

startTheme(element('theme'));
patch(element('page'), header, cards);
