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

/** @typedef {import('./branches.js').Branching} Branching */
/** @typedef {import('./controls.js').Action} Action */

/** Where the reader is among the games, and the way back and forward. */
class Walk {
  /**
   * @param {Branching} here
   * @param {(moves: string[]) => Promise<Branching>} fetchLine
   * @param {() => void} arrived
   */
  constructor(here, fetchLine, arrived) {
    this.here = here;
    this.fetchLine = fetchLine;
    this.arrived = arrived;
    /** The moves so far, and then those that were taken back. */
    this.line = here.moves;
    this.pending = Promise.resolve();
  }

  /**
   * Steps wait their turn, so that keys pressed faster than the server answers all count.
   * @param {() => string[] | null} choose Gives the moves to go to, or null to stay.
   */
  go(choose) {
    const step = this.pending.then(async () => {
      const moves = choose();
      if (!moves) return;
      this.here = await this.fetchLine(moves);
      if (this.here.moves.some((move, i) => move !== this.line[i])) this.line = this.here.moves;
      this.arrived();
    });
    this.pending = step.catch(() => {}); // The caller hears of a failure; later steps go on.
    return step;
  }

  /** The move that was taken back here, or else the commonest. */
  get onward() {
    return this.line.at(this.here.moves.length) ?? this.here.next.at(0)?.move;
  }

  /** @param {() => number} depth */
  along(depth) {
    return this.go(() => (depth() < 0 ? null : this.line.slice(0, depth())));
  }

  /** @param {() => string | undefined} choose */
  play(choose) {
    return this.go(() => {
      const move = choose();
      return move ? [...this.here.moves, move] : null;
    });
  }
}

/** @param {HTMLElement} root */
const moveButtons = (root) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[data-move]'))];

/** @param {HTMLElement} root */
const focusedMove = (root) => moveButtons(root).find((button) => button === document.activeElement)?.dataset.move;

/** @type {(root: HTMLElement, step: 1 | -1) => void} */
function focusNeighbour(root, step) {
  const buttons = moveButtons(root);
  const now = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(now < 0 ? Math.min(step, 0) : (now + step) % buttons.length)?.focus();
}

/** @type {(walk: Walk, attempt: (step: Promise<void>) => void) => HTMLElement} */
function lineOfMoves(walk, attempt) {
  const depth = walk.here.moves.length;
  const buttons = ['Start', ...walk.line].map((text, i) =>
    h(
      'button',
      {
        type: 'button',
        class: i > depth ? 'move ahead' : 'move',
        'aria-current': i === depth && 'step',
        onclick: () => attempt(walk.along(() => i)),
      },
      text,
    ),
  );
  return h('nav', { class: 'card walked', 'aria-label': 'Moves so far' }, buttons);
}

/** @type {(page: import('../router.js').Page, overview: any) => Promise<void>} */
async function explore({ root, query, signal }, { run, look }) {
  const path = `runs/${run.id}/explorer`;
  /** @type {Branching} */
  const first = await get(path, { start: query.get('start'), moves: query.get('moves') }, signal);
  // In a run that goes on, another start could become the commonest on the way.
  const walk = new Walk(first, (moves) => get(path, { start: first.start, moves: moves.join(' ') }, signal), arrived);
  let flipped = query.get('flip') === '1';
  const address = () =>
    href(path, { start: query.get('start'), moves: walk.here.moves.join(' '), flip: flipped ? 1 : null });
  const attempt = (/** @type {Promise<void>} */ step) => void warnOfOutage(signal, () => step);
  const depth = () => walk.here.moves.length;
  const forward = () => attempt(walk.play(() => focusedMove(root) ?? walk.onward));
  /** @type {Action[]} */
  const steps = [
    { label: 'Start', key: 'Home', icon: 'first', run: () => attempt(walk.along(() => (depth() ? 0 : -1))) },
    { label: 'Back', key: 'ArrowLeft', icon: 'back', run: () => attempt(walk.along(() => depth() - 1)) },
    { label: 'Forward', key: 'ArrowRight', icon: 'forward', run: forward },
    { label: 'Flip board', key: 'f', icon: 'flip', run: flip },
  ];
  const stage = h('section', { class: 'stage', 'aria-label': 'Board' });
  const beside = h('div', { class: 'beside' });
  const position = positionField();

  function draw() {
    const { here } = walk;
    const usable = [depth() > 0, depth() > 0, walk.onward !== undefined, true];
    const buttons = steps.map((step, i) => actionButton({ ...step, enabled: () => usable[i] }));
    patch(stage, board(look, here.board, { flipped }), h('div', { class: 'steps', role: 'group', 'aria-label': 'Steps' }, buttons));
    const play = (/** @type {string} */ move) => attempt(walk.go(() => [...here.moves, move]));
    patch(
      beside,
      lineOfMoves(walk, attempt),
      nextMovesCard(look, here, play),
      startsCard(run.id, look, here),
      examplesCard(run.id, look, here),
    );
    position.show(here.position);
  }

  function arrived() {
    const wasChoosing = focusedMove(root) !== undefined;
    draw();
    remember(address(), 'push');
    if (!wasChoosing) return;
    const onward = moveButtons(root).find((button) => button.dataset.move === walk.onward);
    (onward ?? beside.querySelector('[aria-current]'))?.focus({ preventScroll: true });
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
      patch(root, runHeader(run, 'explorer'), message('These moves cannot be played', capital(error.message), back));
    });
    return false;
  });
}
