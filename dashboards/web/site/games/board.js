// Draws a board that the server has described. It knows no rules.

import { svg } from '../dom.js';
import { capital } from '../format.js';
import { FIGURES } from './pieces.js';

/** @typedef {'white' | 'black'} Color */
/**
 * @typedef {object} Look
 * @property {string} files
 * @property {string} ranks
 * @property {boolean} checkered
 * @property {boolean} discs
 * @property {Record<string, {color: Color, name: string}>} pieces
 * @property {Color} first_color
 * @property {string} score_unit
 */
/**
 * @typedef {object} Board
 * @property {string} squares
 * @property {string} position
 * @property {Color} mover
 * @property {number} move_number
 * @property {number | null} from
 * @property {number | null} to
 * @property {number[]} changed
 * @property {number | null} check
 * @property {Record<Color, string> | null} captured
 * @property {Record<Color, number> | null} discs
 */
/**
 * A move that could come next, drawn larger for a larger share.
 * @typedef {{from: number | null, to: number | null, share: number, chosen: boolean}} Hint
 */

const SIDE = 8;
const CELL = 100;
const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);

/**
 * Both colours, the one that begins first.
 * @param {Look} look
 * @returns {[Color, Color]}
 */
export function colors(look) {
  return look.first_color === 'white' ? ['white', 'black'] : ['black', 'white'];
}

/** @param {number} square */
const isDark = (square) => (square + Math.floor(square / SIDE)) % 2 === 1;

/** @type {(look: Look, square: number) => string} */
const squareName = (look, square) =>
  look.files[square % SIDE] + look.ranks[Math.floor(square / SIDE)];

/** @type {(square: number, flipped: boolean) => {x: number, y: number}} */
function corner(square, flipped) {
  const place = flipped ? SQUARES.length - 1 - square : square;
  return { x: (place % SIDE) * CELL, y: Math.floor(place / SIDE) * CELL };
}

/**
 * The position in words.
 * @param {Look} look
 * @param {Board} shown
 */
function describe(look, shown) {
  const sides = colors(look).map((color) => {
    const placed = SQUARES.flatMap((square) => {
      const piece = look.pieces[shown.squares[square]];
      if (piece?.color !== color) return [];
      return look.discs ? squareName(look, square) : `${piece.name} ${squareName(look, square)}`;
    });
    return `${capital(color)}: ${placed.join(', ') || 'nothing'}.`;
  });
  const moved = [shown.from, shown.to].flatMap((square) =>
    square === null ? [] : squareName(look, square),
  );
  const last = moved.length ? ` Last move ${moved.join(' to ')}.` : '';
  const check = shown.check === null ? '' : ', in check';
  return `${capital(shown.mover)} to move${check}.${last} ${sides.join(' ')}`;
}

/**
 * One piece, in a square of 100 by 100.
 * @param {Look} look
 * @param {string} letter
 * @param {import('../dom.js').Attributes} attributes
 */
function figure(look, letter, attributes = {}) {
  const { color, name } = look.pieces[letter];
  const drawn = look.discs ? undefined : FIGURES[name];
  const parts = drawn
    ? [
        ...drawn.shapes.map((d) => svg('path', { d })),
        drawn.marks && svg('path', { class: 'marks', d: drawn.marks }),
      ]
    : [svg('circle', { cx: 50, cy: 50, r: 39 })];
  return svg('g', { class: `piece ${color}`, ...attributes }, parts);
}

/**
 * A piece to stand in a line of text.
 * @param {Look} look
 * @param {string} letter
 */
export function pieceIcon(look, letter) {
  return svg(
    'svg',
    { class: 'piece-icon', viewBox: '8 0 84 100', 'aria-hidden': 'true' },
    figure(look, letter),
  );
}

/** @param {Look} look */
function ground(look) {
  const size = SIDE * CELL;
  const dark = SQUARES.filter(isDark).map((square) => {
    const { x, y } = corner(square, false);
    return `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`;
  });
  const lines = SQUARES.slice(1, SIDE).map((i) => `M${i * CELL} 0V${size}M0 ${i * CELL}H${size}`);
  return [
    svg('rect', { class: 'ground', width: size, height: size }),
    svg('path', { class: 'pattern', d: (look.checkered ? dark : lines).join('') }),
  ];
}

/** @type {(look: Look, flipped: boolean) => SVGElement[]} */
function coordinateLabels(look, flipped) {
  return SQUARES.slice(0, SIDE).flatMap((i) => {
    const index = flipped ? SIDE - 1 - i : i;
    const rank = { x: 4, y: i * CELL + 19, class: isDark(i * SIDE) && 'on-dark' };
    const below = isDark(SIDE * (SIDE - 1) + i);
    const file = {
      x: (i + 1) * CELL - 4,
      y: SIDE * CELL - 6,
      'text-anchor': 'end',
      class: below && 'on-dark',
    };
    return [svg('text', rank, look.ranks[index]), svg('text', file, look.files[index])];
  });
}

/**
 * An arrow, or a dot for a move that comes from nowhere.
 * @type {(hint: Hint, flipped: boolean) => SVGElement | false}
 */
function hintMark({ from, to, share, chosen }, flipped) {
  if (to === null) return false;
  const end = corner(to, flipped);
  const place = {
    class: chosen ? 'hint chosen' : 'hint',
    transform: `translate(${end.x + CELL / 2} ${end.y + CELL / 2})`,
  };
  if (from === null) return svg('circle', { ...place, r: 11 + 12 * share });
  const start = corner(from, flipped);
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const [tail, half] = [CELL / 4 - Math.hypot(dx, dy), 4 + 9 * share];
  const head = 22 + 2 * half;
  return svg('path', {
    ...place,
    transform: `${place.transform} rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
    d: `M0 0L${-head} ${head * 0.6}V${half}H${tail}V${-half}H${-head}V${-head * 0.6}z`,
  });
}

/**
 * The square under a press on a board.
 * @param {MouseEvent} event
 * @param {boolean} flipped
 */
function pressedSquare({ currentTarget, clientX, clientY }, flipped) {
  const { left, top, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  const [file, rank] = [clientX - left, clientY - top].map((offset) =>
    Math.floor((offset / width) * SIDE),
  );
  return flipped ? SQUARES.length - 1 - (rank * SIDE + file) : rank * SIDE + file;
}

/**
 * A board as wide as what holds it.
 * @param {Look} look
 * @param {Board} shown
 * @param {{flipped?: boolean, coordinates?: boolean, hints?: Hint[], press?: (square: number) => void}} options
 */
export function board(
  look,
  shown,
  { flipped = false, coordinates = true, hints = [], press } = {},
) {
  /** @type {(square: number | null, name: string) => SVGElement | false} */
  const tint = (square, name) =>
    square !== null &&
    svg('rect', { class: name, ...corner(square, flipped), width: CELL, height: CELL });
  /** @type {(square: number | null, name: string, r: number) => SVGElement | false} */
  const dot = (square, name, r) => {
    if (square === null) return false;
    const { x, y } = corner(square, flipped);
    return svg('circle', { class: name, cx: x + CELL / 2, cy: y + CELL / 2, r });
  };
  const pieces = SQUARES.filter((square) => look.pieces[shown.squares[square]]).map((square) => {
    const { x, y } = corner(square, flipped);
    const place = { 'data-key': squareName(look, square), transform: `translate(${x} ${y})` };
    return figure(look, shown.squares[square], place);
  });
  return svg(
    'svg',
    {
      class: `board ${look.checkered ? 'checkered' : 'ruled'}`,
      viewBox: `0 0 ${SIDE * CELL} ${SIDE * CELL}`,
      role: 'img',
      'aria-label': describe(look, shown),
      onclick: press && ((event) => press(pressedSquare(event, flipped))),
    },
    svg('g', {}, ground(look)),
    svg('g', {}, tint(shown.from, 'last'), tint(shown.to, 'last'), dot(shown.check, 'check', 47)),
    svg(
      'g',
      { class: 'coordinates', 'aria-hidden': 'true' },
      coordinates && coordinateLabels(look, flipped),
    ),
    svg('g', {}, pieces),
    svg(
      'g',
      {},
      hints.map((hint) => hintMark(hint, flipped)),
    ),
    svg(
      'g',
      {},
      look.discs && [
        dot(shown.to, 'placed', 10),
        ...shown.changed.map((at) => dot(at, 'turned', 5)),
      ],
    ),
  );
}
