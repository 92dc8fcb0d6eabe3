// The chess pieces, as paths in a square of 100 by 100, so that a board needs no font.

/**
 * @typedef {object} Figure
 * @property {string[]} shapes Filled and outlined, each over those before it.
 * @property {string} [marks] Strokes on top of them.
 */

/** @type {(x: number, y: number, r: number) => string} */
const ball = (x, y, r) => `M${x} ${y - r}a${r} ${r} 0 1 1 0 ${2 * r}a${r} ${r} 0 1 1 0 ${-2 * r}z`;

/** @type {(y: number, width: number) => string} */
const collar = (y, width) =>
  `M${50 - width / 2} ${y}h${width}a3.5 3.5 0 0 1 0 7h${-width}a3.5 3.5 0 0 1 0-7z`;

/** @type {(width: number) => string} */
const foot = (width) => `M${50 - width / 2} 88v-4a6 6 0 0 1 6-6h${width - 12}a6 6 0 0 1 6 6v4z`;

/** @type {Record<string, Figure>} */
export const FIGURES = {
  pawn: {
    shapes: [
      'M43 52C43 63 39 72 33 79H67C61 72 57 63 57 52Z',
      ball(50, 35, 12.5),
      collar(46, 21),
      foot(46),
    ],
  },
  knight: {
    shapes: [
      'M31 79C31 66 44 61 48 47C44 51 39 52 35 54C33 58 29 61 25 60C20 59 15 55 16 49' +
        'C21 42 27 35 30 28C32 25 35 23 38 22L39 11L49 20C70 22 78 44 72 79Z',
      foot(54),
    ],
    marks: 'M38 33l-2 2.5M22.5 51v.5M55 29C64 35 67 49 65 68',
  },
  bishop: {
    shapes: [
      'M42 62C42 69 38 75 32 79H68C62 75 58 69 58 62Z',
      'M50 19C59 26 68 35 68 45C68 52 64 56 60 60H40C36 56 32 52 32 45C32 35 41 26 50 19Z',
      ball(50, 15, 5),
      collar(58, 24),
      foot(52),
    ],
    marks: 'M56 34L48 46',
  },
  rook: {
    shapes: [
      'M36 40L32 79H68L64 40Z',
      'M27 18h11v8h6.5v-8h11v8H62v-8h11v16l-8 8H35l-8-8z',
      foot(54),
    ],
    marks: 'M40 34h20',
  },
  queen: {
    shapes: [
      'M31 73L15 32L33 51L31 21L44 47L50 16L56 47L69 21L67 51L85 32L69 73Z',
      ball(15, 30, 4.5) +
        ball(31, 20, 4.5) +
        ball(50, 15, 4.5) +
        ball(69, 20, 4.5) +
        ball(85, 30, 4.5),
      collar(71, 39),
      foot(56),
    ],
    marks: 'M37 63Q50 59 63 63',
  },
  king: {
    shapes: [
      'M46.5 8h7v7h7v7h-7v12h-7V22h-7v-7h7z',
      'M50 29C57 29 60 34 59 42H41C40 34 43 29 50 29Z',
      'M31 73C29 63 17 58 17 47C17 33 39 29 50 46C61 29 83 33 83 47C83 58 71 63 69 73Z',
      collar(71, 39),
      foot(56),
    ],
    marks: 'M50 51v11M37 64Q50 60 63 64',
  },
};
