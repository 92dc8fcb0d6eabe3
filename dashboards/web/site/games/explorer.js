// The opening explorer: walks a run's stored games move by move.

import { ApiError, get } from '../api.js';
import { h, patch } from '../dom.js';
import { capital } from '../format.js';
import { card, message } from '../parts.js';
import { refresh, warnOfOutage } from '../refresh.js';
import { href, remember, setTitle } from '../router.js';
import { isOver, runHeader } from '../run_header.js';
import { board } from './board.js';
import { examplesCard, nextMovesCard, startsCard } from './branches.js';
import { actionButton, bindKeys, keyHints, positionField } from './controls.js';
import { noGames } from './list.js';
import { Walk } from './walk.js';

/** @typedef {import('./branches.js').Branching} Branching */
/** @typedef {import('./controls.js').Action} Action */

const HINTS_SHOWN = 5;

/** @param {HTMLElement} root */
const moveButtons = (root) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[data-move]')),
];

/** @param {HTMLElement} root */
const focusedMove = (root) =>
  moveButtons(root).find((button) => button === document.activeElement)?.dataset.move;

/** @type {(root: HTMLElement, step: 1 | -1) => void} */
function focusNeighbour(root, step) {
  const buttons = moveButtons(root);
  const now = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(now < 0 ? Math.min(step, 0) : (now + step) % buttons.length)?.focus();
}

/** @type {(walk: Walk, attempt: (step: Promise<void>) => void) => HTMLElement} */
function lineOfMoves(walk, attempt) {
  const depth = walk.here.moves.length;
  const buttons = ['Start', ...walk.labels].map((text, i) =>
    h(
      'button',
      {
        type: 'button',
        class: i > depth ? 'move undone' : 'move',
        'aria-current': i === depth && 'step',
        onclick: () => attempt(walk.along(() => i)),
      },
      text,
    ),
  );
  return h('nav', { class: 'card walked', 'aria-label': 'Moves so far' }, buttons);
}

/**
 * The commonest moves, and the one that a step forward would play.
 * @type {(here: Branching, chosen: string | undefined) => import('./board.js').Hint[]}
 */
function hintsAt({ next, games }, chosen) {
  return next
    .map((row) => ({
      from: row.from,
      to: row.to,
      share: row.games / games,
      chosen: row.move === chosen,
    }))
    .filter((hint, i) => i < HINTS_SHOWN || hint.chosen);
}

/**
 * A press on a square plays the commonest move to it, or the one from the square pressed before.
 * @type {(walk: Walk, attempt: (step: Promise<void>) => void) => (square: number) => void}
 */
function squarePlayer(walk, attempt) {
  let before = -1;
  return (square) => {
    const from = before;
    before = square;
    attempt(
      walk.play(() => {
        const arriving = walk.here.next.filter(({ to }) => to === square);
        return (arriving.find((row) => row.from === from) ?? arriving.at(0))?.move;
      }),
    );
  };
}

/**
 * @param {Walk} walk
 * @param {(step: Promise<void>) => void} attempt
 * @param {() => string | undefined} chosen The move that a step forward plays.
 * @param {() => void} flip
 * @returns {Action[]}
 */
function stepActions(walk, attempt, chosen, flip) {
  const depth = () => walk.here.moves.length;
  const back = (/** @type {() => number} */ to) => () => attempt(walk.along(to));
  return [
    { label: 'Start', key: 'Home', icon: 'first', run: back(() => (depth() ? 0 : -1)) },
    { label: 'Back', key: 'ArrowLeft', icon: 'back', run: back(() => depth() - 1) },
    { label: 'Forward', key: 'ArrowRight', icon: 'forward', run: () => attempt(walk.play(chosen)) },
    { label: 'Flip board', key: 'f', icon: 'flip', run: flip },
  ];
}

/** @type {(page: import('../router.js').Page, overview: any) => Promise<void>} */
async function explore({ root, query, signal }, { run, look }) {
  const path = `runs/${run.id}/explorer`;
  /** @type {Branching} */
  const first = await get(path, { start_position: query.get('start_position'), moves: query.get('moves') }, signal);
  // In a run that goes on, another start could become the commonest on the way.
  const walk = new Walk(
    first,
    (moves) => get(path, { start_position: first.start_position, moves: moves.join(' ') }, signal),
    arrived,
  );
  let flipped = query.get('flip') === '1';
  const address = () =>
    href(path, {
      start_position: query.get('start_position'),
      moves: walk.here.moves.join(' '),
      flip: flipped ? 1 : null,
    });
  const attempt = (/** @type {Promise<void>} */ step) => void warnOfOutage(signal, () => step);
  const steps = stepActions(walk, attempt, () => focusedMove(root) ?? walk.onward, flip);
  const stage = h('section', { class: 'stage exploring', 'aria-label': 'Board' });
  const beside = h('div', { class: 'beside' });
  const press = squarePlayer(walk, attempt);
  const position = positionField();

  function drawStage() {
    const { here } = walk;
    // Only buttons are put out of use: a key may be pressed for a position that is yet to arrive.
    const usable = [here.moves.length > 0, here.moves.length > 0, walk.onward !== undefined, true];
    const buttons = steps.map((step, i) => actionButton({ ...step, enabled: () => usable[i] }));
    const hints = hintsAt(here, focusedMove(root) ?? walk.onward);
    patch(
      stage,
      board(look, here.board, { flipped, hints, press }),
      h('div', { class: 'steps', role: 'group', 'aria-label': 'Steps' }, buttons),
    );
  }

  function draw() {
    const { here } = walk;
    const play = (/** @type {string} */ move) => attempt(walk.go(() => [...here.moves, move]));
    patch(
      beside,
      lineOfMoves(walk, attempt),
      nextMovesCard(look, here, play),
      startsCard(run.id, look, here),
      examplesCard(run.id, look, here),
    );
    position.show(here.position);
    drawStage();
  }

  function arrived() {
    const wasChoosing = focusedMove(root) !== undefined;
    draw();
    remember(address(), 'push');
    if (!wasChoosing) return;
    const onward = moveButtons(root).find((button) => button.dataset.move === walk.onward);
    const target = onward ?? beside.querySelector('[aria-current]');
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  function flip() {
    flipped = !flipped;
    draw();
    remember(address());
  }

  const actions = [
    ...steps,
    { label: 'Choose the move below', key: 'ArrowDown', run: () => focusNeighbour(root, 1) },
    { label: 'Choose the move above', key: 'ArrowUp', run: () => focusNeighbour(root, -1) },
    position.copy,
  ];
  root.replaceChildren(
    runHeader(run, 'explorer'),
    h('div', { class: 'at-board' }, stage, beside),
    h('div', { class: 'cards below-board' }, card('Position', {}, position.element)),
    keyHints(actions),
  );
  beside.addEventListener('focusin', drawStage);
  bindKeys(actions, signal);
  draw();
}

/** @param {import('../router.js').Page} page */
export async function showExplorer(page) {
  const { root, params, signal } = page;
  await refresh(signal, async () => {
    const overview = await get(`runs/${params.run}`, {}, signal);
    const { run } = overview;
    setTitle('Explorer', run.name);
    if (!run.games_stored) {
      patch(root, runHeader(run, 'explorer'), noGames(run));
      return !isOver(run);
    }
    await explore(page, overview).catch((error) => {
      if (!(error instanceof ApiError && error.status === 400)) throw error;
      const back = h('a', { href: href(`runs/${run.id}/explorer`) }, 'Go to the start');
      patch(
        root,
        runHeader(run, 'explorer'),
        message('These moves cannot be played', capital(error.message), back),
      );
    });
    return false;
  });
}
