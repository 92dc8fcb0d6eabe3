// What the explorer lists at a position: the moves played there, other starts, and games.

import { h } from '../dom.js';
import { capital, count, counted } from '../format.js';
import { bar, card, firstColorScore, table } from '../parts.js';
import { href } from '../router.js';
import { colors } from './board.js';
import { gameHref, playerColumns } from './game.js';

/** @typedef {import('./board.js').Look} Look */
/** @typedef {{games: number, white_wins: number, draws: number, black_wins: number, white_score: number | null}} Scores */
/** @typedef {{game_number: number, white: string, black: string, result: string, plies: number}} Example */
/**
 * @typedef {object} Branches
 * @property {string} start_position
 * @property {string[]} moves
 * @property {string[]} labels
 * @property {string} position
 * @property {import('./board.js').Board} board
 * @property {number} ended
 * @property {(Scores & {move: string, from: number | null, to: number | null})[]} next
 * @property {Example[]} examples
 * @property {(Scores & {start_position: string})[]} starts
 * @property {number | null} start_count
 * @property {string | null} note
 */
/** @typedef {Scores & Branches} Branching */

/**
 * @param {Look} look
 * @returns {import('../parts.js').Column<Scores>[]}
 */
function scoreColumns(look) {
  const [first, second] = colors(look);
  /** @param {Scores} row */
  const results = (row) => {
    if (row.white_score === null) return h('span', { class: 'muted' }, 'No results');
    const [won, lost] = [row[`${first}_wins`], row[`${second}_wins`]];
    const label = `${capital(first)} won ${count(won)}, ${count(row.draws)} drawn, ${capital(second)} won ${count(lost)}`;
    return bar(label, [
      [first, won],
      ['draw', row.draws],
      [second, lost],
    ]);
  };
  return [
    { heading: 'Games', class: 'number', cell: (row) => count(row.games) },
    { heading: `${capital(first)} · draw · ${capital(second)}`, class: 'results', cell: results },
    firstColorScore(first),
  ];
}

/**
 * @param {Look} look
 * @param {Branching} here
 * @param {(move: string) => void} play
 */
export function nextMovesCard(look, here, play) {
  /** @param {{move: string}} row */
  const button = ({ move }) =>
    h(
      'button',
      { type: 'button', class: 'row-link', 'data-move': move, onclick: () => play(move) },
      move,
    );
  const columns = [{ heading: 'Move', cell: button }, ...scoreColumns(look)];
  const note = (/** @type {string} */ text) => h('p', { class: 'note' }, text);
  return card(
    'Next moves',
    {
      aside: h(
        'span',
        { role: 'status' },
        `${capital(here.board.mover)} to move · ${counted(here.games, 'game')}`,
      ),
    },
    here.note && h('p', { class: 'partial' }, here.note),
    here.next.length > 0 && table('Moves played here', columns, here.next, (row) => row.move),
    here.ended > 0 && note(`${counted(here.ended, 'game')} ended here.`),
    here.games === 0 && note('No game that was read began with these moves.'),
  );
}

/** @type {(run: number, look: Look, here: Branching) => HTMLElement | false} */
export function startsCard(run, look, { starts, start_count, start_position: current }) {
  /** @param {{start_position: string}} row */
  const link = ({ start_position: start }) =>
    h(
      'a',
      {
        class: 'row-link',
        href: href(`runs/${run}/explorer`, { start_position: start }),
        'aria-current': start === current && 'true',
      },
      start,
    );
  const columns = [{ heading: 'Position', class: 'start', cell: link }, ...scoreColumns(look)];
  const aside =
    starts.length < (start_count ?? 0) && `The ${starts.length} commonest of ${count(start_count)}`;
  return starts.length > 1 && card('Start positions', { aside }, table('Starts', columns, starts));
}

/** @type {(run: number, look: Look, here: Branching) => HTMLElement | false} */
export function examplesCard(run, look, { examples, moves, games }) {
  /** @param {Example} game */
  const link = ({ game_number }) =>
    h(
      'a',
      { class: 'row-link', href: gameHref(run, game_number, { ply: moves.length || null }) },
      game_number,
    );
  /** @type {import('../parts.js').Column<Example>[]} */
  const columns = [
    { heading: 'Game', cell: link },
    ...playerColumns(look),
    {
      heading: 'Result',
      cell: ({ result }) =>
        capital(result === 'white' || result === 'black' ? `${result} won` : result),
    },
    { heading: 'Plies', class: 'number optional', cell: (game) => count(game.plies) },
  ];
  const aside = examples.length < games && `${examples.length} of ${count(games)}`;
  return (
    examples.length > 0 && card('Games', { aside }, table('Games that began so', columns, examples))
  );
}
