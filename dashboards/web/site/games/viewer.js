// The page of one game, which the reader steps through.

import { ApiError, get } from '../api.js';
import { h, patch } from '../dom.js';
import { capital } from '../format.js';
import { card, message } from '../parts.js';
import { href, navigate, remember, setTitle } from '../router.js';
import { board, colors } from './board.js';
import { actionButton, bindKeys, keyHints, positionField } from './controls.js';
import { detailsCard, deviationNote, faultsCard, moveFacts } from './facts.js';
import { gameHref, playerLine } from './game.js';
import { evaluationGraph } from './graph.js';
import { moveList } from './moves.js';

/** @typedef {import('./controls.js').Action} Action */
/** @typedef {import('./game.js').GameDocument} GameDocument */
/** @typedef {{ply: number, flipped: boolean}} View */

// Browsers refuse a page that changes its address as often as a held key repeats.
const ADDRESS_DELAY_MS = 120;

/** @type {(record: GameDocument, view: View, change: (to: Partial<View>) => void) => Action[]} */
function stepActions({ plies }, view, change) {
  const hasEarlier = () => view.ply > 0;
  const hasLater = () => view.ply < plies.length;
  /** @type {(ply: () => number) => () => void} */
  const go = (ply) => () => change({ ply: ply() });
  return [
    { label: 'Start', key: 'Home', icon: 'first', enabled: hasEarlier, run: go(() => 0) },
    {
      label: 'Back',
      key: 'ArrowLeft',
      icon: 'back',
      enabled: hasEarlier,
      run: go(() => view.ply - 1),
    },
    {
      label: 'Forward',
      key: 'ArrowRight',
      icon: 'forward',
      enabled: hasLater,
      run: go(() => view.ply + 1),
    },
    { label: 'End', key: 'End', icon: 'last', enabled: hasLater, run: go(() => plies.length) },
    { label: 'Flip board', key: 'f', icon: 'flip', run: () => change({ flipped: !view.flipped }) },
  ];
}

/** @type {(record: GameDocument, view: View) => Action[]} */
function neighbourActions({ run, previous, next }, view) {
  /** @type {(label: string, key: string, game: number | null) => Action} */
  const action = (label, key, game) => ({
    label,
    key,
    enabled: () => game !== null,
    run: () => game !== null && navigate(gameHref(run.id, game, { flip: view.flipped ? 1 : null })),
  });
  return [action('Previous game', 'p', previous), action('Next game', 'n', next)];
}

/** @type {(record: GameDocument, neighbours: Action[]) => HTMLElement} */
function header({ run, game, look }, neighbours) {
  const [first, second] = colors(look).map((color) => h('bdi', {}, game[color]));
  return h(
    'header',
    { class: 'game-header' },
    h(
      'nav',
      { class: 'crumbs', 'aria-label': 'Breadcrumbs' },
      h('a', { href: href(`runs/${run.id}`) }, run.name),
      h('a', { href: href(`runs/${run.id}/games`) }, 'Games'),
      h('span', { 'aria-current': 'page' }, `Game ${game.game_number}`),
    ),
    h(
      'div',
      { class: 'title' },
      h('h1', {}, first, h('span', { class: 'versus' }, ' vs '), second),
      h('p', {}, h('strong', { class: 'result' }, game.result_text), ' ', game.outcome_text),
    ),
    h('div', { class: 'toolbar' }, neighbours.map(actionButton)),
  );
}

/** @type {(record: GameDocument, view: View) => import('./board.js').Board} */
const boardAt = ({ start, plies }, { ply }) => (ply ? plies[ply - 1].board : start);

/** @type {(record: GameDocument, view: View, steps: Action[]) => Element[]} */
function stageParts(record, view, steps) {
  const { look, game } = record;
  const shown = boardAt(record, view);
  const lines = colors(look).map((color) => playerLine(look, shown, color, game[color]));
  const [near, far] = view.flipped ? lines.reverse() : lines;
  const buttons = h(
    'div',
    { class: 'steps', role: 'group', 'aria-label': 'Steps' },
    steps.map(actionButton),
  );
  return [far, board(look, shown, { flipped: view.flipped }), near, buttons];
}

/**
 * Gives the function that soon puts the view in the address, unless the reader has left by then.
 * @type {(record: GameDocument, view: View, signal: AbortSignal) => () => void}
 */
function addressKeeper({ run, game }, view, signal) {
  let timer = 0;
  return () => {
    const before = location.hash;
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (signal.aborted || location.hash !== before) return;
      remember(
        gameHref(run.id, game.game_number, {
          ply: view.ply || null,
          flip: view.flipped ? 1 : null,
        }),
      );
    }, ADDRESS_DELAY_MS);
  };
}

/** @type {(page: import('../router.js').Page, record: GameDocument) => void} */
function showGame({ root, query, signal }, record) {
  const { plies, deviation } = record;
  const within = (/** @type {number} */ ply) =>
    Math.max(0, Math.min(plies.length, Math.trunc(ply) || 0));
  const view = { ply: within(Number(query.get('ply'))), flipped: query.get('flip') === '1' };
  const choose = (/** @type {number} */ ply) => change({ ply: within(ply) });
  const keepAddress = addressKeeper(record, view, signal);
  const steps = stepActions(record, view, change);
  const neighbours = neighbourActions(record, view);
  const jump = deviation && {
    label: 'Go to deviation',
    key: 'd',
    run: () => choose(deviation.ply),
  };
  const stage = h('section', { class: 'stage', 'aria-label': 'Board' });
  const facts = h('div', { class: 'move-facts', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const moves = moveList(record, choose);
  const graph = evaluationGraph(record, () => view.ply, choose);
  const position = positionField();

  function draw() {
    patch(stage, stageParts(record, view, steps));
    patch(facts, moveFacts(record, view.ply));
    position.show(boardAt(record, view).position);
    moves.show(view.ply);
    graph.show();
  }

  /** @param {Partial<View>} to */
  function change(to) {
    Object.assign(view, to);
    draw();
    keepAddress();
  }

  const actions = [...steps, ...neighbours, ...(jump ? [jump] : []), position.copy];
  const played = plies.length
    ? [facts, deviation && jump && deviationNote(deviation, actionButton(jump)), moves.element]
    : h('p', { class: 'note' }, 'This game ended before a move was made.');
  const panel = h('section', { class: 'card move-panel', 'aria-label': 'Moves' }, played);
  root.replaceChildren(
    header(record, neighbours),
    h(
      'div',
      { class: 'at-board' },
      stage,
      h('div', { class: 'beside fitted' }, panel, graph.element),
    ),
    h(
      'div',
      { class: 'cards below-board' },
      faultsCard(record),
      card('Position', {}, position.element),
      detailsCard(record),
    ),
    keyHints(actions),
  );
  bindKeys(actions, signal);
  draw();
}

/** @param {import('../router.js').Page} page */
export async function showViewer(page) {
  const games = `runs/${page.params.run}/games`;
  try {
    /** @type {GameDocument} */
    const record = await get(`${games}/${page.params.game}`, {}, page.signal);
    setTitle(`Game ${record.game.game_number}`, record.run.name);
    showGame(page, record);
  } catch (error) {
    if (!(error instanceof ApiError) || error.isOutage) throw error;
    setTitle('No such game');
    const back = h('a', { href: href(games) }, "See the run's games");
    patch(page.root, message('There is no such game', capital(error.message), back));
  }
}
