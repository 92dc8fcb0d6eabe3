// A run's live page: fetches its documents and has run/view.js draw them.

import { get } from './api.js';
import { patch } from './dom.js';
import { refresh, warnOfOutage } from './refresh.js';
import { href, remember, setTitle } from './router.js';
import { FINDINGS_SHOWN } from './run/findings.js';
import { runView } from './run/view.js';
import { mayChange } from './run_header.js';

/** @typedef {import('./run/documents.js').View} View */

const OPENINGS_SHOWN = 10;
// The history and the openings read games, so they may take up only this share of a live run's time.
const SCAN_SHARE = 0.02;

/**
 * The documents that the reader's choices decide.
 * @param {import('./run/documents.js').Overview} overview
 * @param {Record<string, string>} choices
 * @param {AbortSignal} signal
 */
async function getChosen({ run, findings }, { order, tree, kind, offset }, signal) {
  const path = `runs/${run.id}`;
  return {
    openings: run.games_stored
      ? await get(`${path}/openings`, { order, limit: OPENINGS_SHOWN }, signal)
      : null,
    findings: findings
      ? await get(`${path}/findings`, { tree, kind, offset, limit: FINDINGS_SHOWN }, signal)
      : null,
  };
}

/** @param {import('./router.js').Page} page */
export async function showRun({ root, params, query, signal }) {
  let path = `runs/${params.run}`;
  const choices = Object.fromEntries(query);
  /** @type {View} */
  let view;
  let scanned = { stage: '', restsUntil: 0 };
  let choiceCount = 0;

  async function loadChosen() {
    const mine = ++choiceCount;
    const documents = await getChosen(view.overview, choices, signal);
    if (mine === choiceCount) Object.assign(view, documents);
  }

  /** @param {Record<string, string>} changes */
  function choose(changes) {
    remember(href(path, Object.assign(choices, changes)));
    void warnOfOutage(signal, async () => {
      await loadChosen();
      patch(root, runView(view));
    });
  }

  async function scan() {
    const { run, findings } = view.overview;
    const stage = `${run.state} ${run.games_stored} ${findings}`;
    const started = performance.now();
    if (stage === scanned.stage || (run.state === 'running' && started < scanned.restsUntil))
      return;
    [view.history, view.exports] = await Promise.all([
      get(`${path}/history`, {}, signal),
      view.exports ?? get(`${path}/exports`, {}, signal),
      loadChosen(),
    ]);
    scanned = { stage, restsUntil: started + (performance.now() - started) / SCAN_SHARE };
  }

  await refresh(signal, async () => {
    const overview = await get(path, {}, signal);
    view = Object.assign(view ?? {}, { overview, controls: { choices, choose } });
    // A name or `last` may come to mean a newer run, but the page stays with this one.
    path = `runs/${overview.run.id}`;
    setTitle(overview.run.name);
    await scan();
    patch(root, runView(view));
    return mayChange(overview.run);
  });
}
