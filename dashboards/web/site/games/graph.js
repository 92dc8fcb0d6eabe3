// Each player's scores through a game. The graph shows the current ply, and a press on it sets it.

import { chart } from '../charts.js';
import { h } from '../dom.js';
import { capital, signed } from '../format.js';
import { card } from '../parts.js';
import { colors } from './board.js';

/** @typedef {import('./game.js').GameDocument} GameDocument */

const DASHES = [[], [5, 3]];

/** @param {import('./game.js').Ply} ply */
const isBook = ({ source }) => source === 'book' || source === 'defense';
/** @param {import('./game.js').Ply} ply */
const isDeviation = ({ source }) => source === 'deviation';

/**
 * A Chart.js plug-in that shades the book, and marks deviations and the current ply.
 * @param {GameDocument} record
 * @param {() => number} current
 */
function markers({ plies }, current) {
  return {
    id: 'markers',
    /** @type {(drawn: any, args: unknown, tones: Record<string, string>) => void} */
    beforeDraw({ ctx, chartArea, scales }, _, tones) {
      /** @type {(tone: string, left: number, width: number) => void} */
      const band = (tone, left, width) => {
        ctx.fillStyle = tone;
        ctx.fillRect(left, chartArea.top, width, chartArea.height);
      };
      const x = (/** @type {number} */ ply) => scales.x.getPixelForValue(ply);
      ctx.save();
      for (const { ply } of plies.filter(isBook))
        band(tones.book, x(ply - 1), x(ply) - x(ply - 1) + 1);
      for (const { ply } of plies.filter(isDeviation)) band(tones.deviation, x(ply) - 2, 4);
      band(tones.cursor, x(current()) - 0.75, 1.5);
      ctx.restore();
    },
  };
}

/** @type {(record: GameDocument, current: () => number, color: import('../charts.js').Color) => any} */
function configuration(record, current, color) {
  const { plies, look } = record;
  const datasets = colors(look).map((side, i) => {
    const data = plies
      .filter((ply) => ply.color === side && ply.graph !== null)
      .map((ply) => ({ x: ply.ply, y: ply.graph }));
    const tone = color(`series-${i + 1}`);
    return {
      data,
      borderColor: tone,
      backgroundColor: tone,
      borderWidth: 2,
      borderDash: DASHES[i],
      borderJoinStyle: 'round',
      clip: false,
      pointRadius: data.map(({ x }) => (x === current() ? 4 : data.length < 12 ? 2 : 0)),
    };
  });
  const moveNumber = (/** @type {number} */ ply) => plies[ply - 1]?.move_number ?? '';
  const scales = {
    x: {
      type: 'linear',
      min: 0,
      max: plies.length,
      grid: { display: false },
      ticks: {
        precision: 0,
        maxRotation: 0,
        maxTicksLimit: 9,
        includeBounds: false,
        callback: moveNumber,
      },
    },
    y: {
      suggestedMin: -1,
      suggestedMax: 1,
      grid: { color: (/** @type {any} */ { tick }) => color(tick?.value ? 'line' : 'edge') },
      ticks: {
        precision: 0,
        maxTicksLimit: 6,
        callback: (/** @type {number} */ score) => (score ? signed(score, 0) : '0'),
      },
    },
  };
  const tones = { book: color('good-tint'), deviation: color('warn'), cursor: color('text') };
  const options = { events: [], scales, plugins: { markers: tones } };
  return { type: 'line', data: { datasets }, options, plugins: [markers(record, current)] };
}

/**
 * @param {GameDocument} record
 * @param {() => number} current
 * @param {(ply: number) => void} choose
 */
export function evaluationGraph(record, current, choose) {
  const { plies, look, game } = record;
  if (plies.every((ply) => ply.graph === null)) {
    const note = h('p', { class: 'note' }, 'No move of this game has a score.');
    return { element: card('Evaluation', {}, note), show() {} };
  }
  const scale = `In ${look.score_unit}, for ${capital(look.first_color)}`;
  const plot = chart(`Scores by move. ${scale}.`, (color) => configuration(record, current, color));
  /** @param {PointerEvent} event */
  const point = (event) => {
    if (event.buttons !== 1) return;
    const x = event.clientX - plot.getBoundingClientRect().left;
    choose(Math.round(plot.chart.scales.x.getValueForPixel(x)));
  };
  plot.classList.add('evaluation');
  plot.addEventListener('pointerdown', point);
  plot.addEventListener('pointermove', point);
  const keys = colors(look).map(
    (side, i) =>
      plies.some((ply) => ply.color === side && ply.graph !== null) &&
      h('li', { class: `line-${i + 1}` }, h('bdi', {}, game[side])),
  );
  const legend = h(
    'ul',
    { class: 'graph-keys' },
    keys,
    plies.some(isBook) && h('li', { class: 'book-band' }, 'Book'),
    plies.some(isDeviation) && h('li', { class: 'deviation-band' }, 'Deviation'),
  );
  return { element: card('Evaluation', { aside: scale }, plot, legend), show: () => plot.draw() };
}
