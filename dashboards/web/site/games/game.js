// A game as the API gives it, and the parts that show who played it.

import { h } from '../dom.js';
import { capital } from '../format.js';
import { href } from '../router.js';
import { colors, pieceIcon } from './board.js';

/** @typedef {import('./board.js').Board} Board */
/** @typedef {import('./board.js').Color} Color */
/** @typedef {import('./board.js').Look} Look */
/**
 * @typedef {object} Game
 * @property {number} game_number
 * @property {string} white
 * @property {string} black
 * @property {string} result
 * @property {string} result_text
 * @property {string} termination_text
 * @property {string} outcome_text
 * @property {number} plies
 * @property {number} book_plies
 * @property {string | null} opening
 * @property {string | null} opening_name
 * @property {string | null} eco
 * @property {string | null} duration_text
 * @property {string | null} worker
 * @property {number | null} deviation_ply
 */
/**
 * @typedef {object} Ply
 * @property {number} ply
 * @property {Color} color
 * @property {number} move_number
 * @property {string} move
 * @property {string} label
 * @property {Board} board
 * @property {string} source
 * @property {string | null} score_text
 * @property {number | null} graph
 * @property {number | null} depth
 * @property {number | null} nodes
 * @property {string | null} time_text
 * @property {number | null} clock_ms
 */
/**
 * @typedef {object} Deviation
 * @property {number} ply
 * @property {string} label
 * @property {boolean} left_book
 * @property {string | null} structure
 * @property {string | null} transposes_to
 */
/**
 * @typedef {object} GameDocument
 * @property {Game} game
 * @property {{id: number, name: string}} run
 * @property {Look} look
 * @property {Board} start
 * @property {Ply[]} plies
 * @property {Deviation | null} deviation
 * @property {{name: string, value: string}[]} tags
 * @property {{player: string, worker: string | null, kind: string, detail: string, scored: boolean}[]} faults
 * @property {number | null} previous
 * @property {number | null} next
 */

/**
 * @param {number} run
 * @param {number} game
 * @param {import('../api.js').Query} [query]
 */
export function gameHref(run, game, query) {
  return href(`runs/${run}/games/${game}`, query);
}

/** @param {Game} game */
export function openingName(game) {
  return [game.eco, game.opening_name].filter(Boolean).join(' ') || game.opening;
}

/**
 * Who played each colour, for a table of games. The winner stands out.
 * @param {Look} look
 * @returns {import('../parts.js').Column<{white: string, black: string, result: string}>[]}
 */
export function playerColumns(look) {
  return colors(look).map((color) => ({
    heading: capital(color),
    class: 'who',
    cell: (game) => h('bdi', { class: game.result === color && 'winner' }, game[color]),
  }));
}

/**
 * A player's name after a dot of its colour.
 * @param {Color} color
 * @param {string} name
 */
function playerName(color, name) {
  return h(
    'span',
    { class: 'player-name' },
    h('span', { class: `side ${color}`, role: 'img', 'aria-label': capital(color) }),
    h('bdi', { title: name }, name),
  );
}

/**
 * What stands above or below a board: a player, and what it has taken or how many discs it has.
 * @param {Look} look
 * @param {Board} board
 * @param {Color} color
 * @param {string} name
 */
export function playerLine(look, board, color, name) {
  const taken = [...(board.captured?.[color] ?? '')];
  const label = `Has taken: ${taken.map((letter) => look.pieces[letter].name).join(', ')}`;
  return h(
    'div',
    { class: 'player-line' },
    playerName(color, name),
    taken.length > 0 &&
      h(
        'span',
        { class: 'taken', role: 'img', 'aria-label': label },
        taken.map((letter) => pieceIcon(look, letter)),
      ),
    board.discs && h('span', { class: 'disc-count', title: 'Discs' }, board.discs[color]),
  );
}
