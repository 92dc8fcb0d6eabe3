// The list of runs, newest first.

import { get } from './api.js';
import { h, patch } from './dom.js';
import { NONE, capital, counted, moment } from './format.js';
import { message, table } from './parts.js';
import { refresh, warnOfOutage } from './refresh.js';
import { href, remember, setTitle } from './router.js';
import { menu } from './run/controls.js';
import { progress, stateBadge } from './run_header.js';

const STATES = ['queued', 'running', 'paused', 'finished', 'failed', 'cancelled'];
const KINDS = ['tournament', 'simulation', 'sweep', 'validation', 'whatif', 'import', 'play'];

/** @param {any} run */
function nameOf(run) {
  const tags = Object.entries(run.tags ?? {}).map(([key, value]) => `${key}=${value}`);
  return [
    h('a', { href: href(`runs/${run.id}`) }, run.name),
    h('small', {}, [`Run ${run.id}`, `${capital(run.game)} ${run.kind}`, ...tags].join(' · ')),
  ];
}

/** @type {import('./parts.js').Column<any>[]} */
const COLUMNS = [
  { heading: 'Run', cell: nameOf },
  { heading: 'State', cell: stateBadge },
  {
    heading: 'Result',
    cell: (run) =>
      (run.state === 'failed' && run.message) ||
      (run.score?.replace(/ \+\/- (?=[\d,.]+$)/, '\u00a0±\u00a0') ?? NONE),
  },
  { heading: 'Progress', cell: progress },
  { heading: 'Created', class: 'number optional muted', cell: (run) => moment(run.created_at) },
];

function noRuns() {
  return message(
    'No runs yet',
    [
      'Start one with ',
      h('code', {}, 'arbiter run jobs/examples/quick.yaml'),
      ', and it will appear here.',
    ],
    [
      'If you expected runs, check that ',
      h('code', {}, 'arbiter serve'),
      ' was given their database.',
    ],
  );
}

/**
 * @param {{runs: any[], total: number, next: Record<string, number> | null}} list
 * @param {Record<string, string>} filters
 * @param {(changes: Record<string, string>) => void} choose
 */
function runsView({ runs, total, next }, filters, choose) {
  if (!total && !filters.state && !filters.kind) return noRuns();
  /** @type {(key: string, names: string[]) => HTMLElement} */
  const filter = (key, names) =>
    menu(
      capital(key),
      [
        ['', `Any ${key}`],
        ...names.map((name) => /** @type {[string, string]} */ ([name, capital(name)])),
      ],
      filters[key],
      (value) => choose({ [key]: value, before: '' }),
    );
  return [
    h(
      'header',
      { class: 'run-header' },
      h('div', { class: 'title' }, h('h1', {}, 'Runs'), h('p', {}, counted(total, 'run'))),
      h('div', { class: 'toolbar' }, filter('state', STATES), filter('kind', KINDS)),
    ),
    runs.length
      ? h(
          'div',
          { class: 'card runs' },
          table('Runs', COLUMNS, runs, (run) => run.id),
        )
      : message('No run matches', h('a', { href: href('') }, 'See all runs')),
    h(
      'nav',
      { class: 'toolbar pages', 'aria-label': 'Pages', hidden: !next && !filters.before },
      filters.before &&
        h('a', { class: 'button', href: href('', { ...filters, before: '' }) }, 'Newest'),
      next && h('a', { class: 'button', href: href('', { ...filters, ...next }) }, 'Older'),
    ),
  ];
}

/** @param {import('./router.js').Page} page */
export async function showRuns({ root, query, signal }) {
  const filters = Object.fromEntries(query);
  setTitle('Runs');

  async function update() {
    const { state, kind, before } = filters;
    const list = await get('runs', { state, kind, before }, signal);
    if (state === filters.state && kind === filters.kind)
      patch(root, runsView(list, filters, choose));
  }

  /** @param {Record<string, string>} changes */
  function choose(changes) {
    remember(href('', Object.assign(filters, changes)));
    void warnOfOutage(signal, update);
  }

  await refresh(signal, () => update().then(() => true));
}
