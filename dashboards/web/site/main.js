// Starts the dashboard, and shows the page that the address names.

import { h } from './dom.js';
import { showExplorer } from './games/explorer.js';
import { showGames } from './games/list.js';
import { showViewer } from './games/viewer.js';
import { keepShowing, nowhere } from './refresh.js';
import { resolve } from './router.js';
import { showRun } from './run_page.js';
import { showRuns } from './runs_page.js';
import { startTheme } from './theme.js';

/** @type {import('./router.js').Route[]} */
const ROUTES = [
  [/^(runs\/?)?$/, showRuns],
  [/^runs\/(?<run>[^/]+)\/?$/, showRun],
  [/^runs\/(?<run>[^/]+)\/games$/, showGames],
  [/^runs\/(?<run>[^/]+)\/games\/(?<game>\d+)$/, showViewer],
  [/^runs\/(?<run>[^/]+)\/explorer$/, showExplorer],
];

const main = /** @type {HTMLElement} */ (document.getElementById('page'));
let visit = new AbortController();

function showPage() {
  visit.abort();
  visit = new AbortController();
  const root = h('div');
  main.replaceChildren(root);
  const route = resolve(ROUTES);
  if (!route) return root.append(nowhere());
  const page = { root, params: route.params, query: route.query, signal: visit.signal };
  void keepShowing(page, route.show);
}

addEventListener('hashchange', () => {
  showPage();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
});
document.getElementById('skip')?.addEventListener('click', () => main.focus());
startTheme(/** @type {HTMLElement} */ (document.getElementById('theme')));
showPage();
