// The run's answer in a sentence, above the figures that it rests on.

import { h, svg } from '../dom.js';
import { capital, count, counted, measure, percent, typeset } from '../format.js';
import { figures } from '../parts.js';
import { isOver } from '../run_header.js';

/** @typedef {import('./documents.js').Overview} Overview */
/** @typedef {{title: string, detail?: string, tone?: 'good' | 'bad' | 'warn', facts?: [string, string, string?][]}} Verdict */

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofSprt({ run, report: { sprt, pairings } }) {
  const { first, second } = pairings[0];
  const unit = sprt.model === 'normalized' ? 'nElo' : 'Elo';
  const detail = `H0: a lead of ${sprt.elo0} ${unit}. H1: a lead of ${sprt.elo1} ${unit}.`;
  if (sprt.decision === 'H1')
    return { title: `${first} passes against ${second}`, detail, tone: 'good' };
  if (sprt.decision === 'H0')
    return { title: `${first} fails against ${second}`, detail, tone: 'bad' };
  if (isOver(run))
    return { title: `No decision on ${first} against ${second}`, detail, tone: 'warn' };
  return { title: `${first} against ${second} is not yet decided`, detail };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofMatch({ run, report: { pairings } }) {
  const { first, second, wins, draws, losses, elo_low: low, elo_high: high } = pairings[0];
  const [ahead, behind] = wins >= losses ? [first, second] : [second, first];
  const detail = `${first} has ${counted(wins, 'win')}, ${counted(draws, 'draw')} and ${counted(losses, 'loss', 'losses')}.`;
  if (wins === losses) return { title: `${first} and ${second} are level`, detail };
  // Looking at an interval again and again proves nothing, so only a finished run is judged by it.
  if (run.state !== 'finished' || (low === null && high === null))
    return { title: `${ahead} leads ${behind}`, detail };
  if (low > 0 || high < 0) return { title: `${ahead} is stronger than ${behind}`, detail };
  return { title: `${ahead} leads ${behind}, within the margin of error`, detail };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofField({ run, report: { standings } }) {
  const [best, next] = standings;
  if (!next) return { title: `${counted(run.games_stored, 'game')} stored` };
  const isLevel = best.elo === next.elo && best.points === next.points;
  const verb = run.state === 'finished' ? 'comes first of' : 'leads';
  if (isLevel) return { title: `${best.player} and ${next.player} share the lead` };
  return {
    title: `${best.player} ${verb} ${counted(standings.length, 'player')}`,
    detail: `Next is ${next.player}, which scores ${percent(next.score)}.`,
  };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofSweep({ run, report: { sweep } }) {
  const advice = sweep.recommendations.at(-1);
  if (!advice?.setting)
    return {
      title: 'No recommendation',
      detail: 'Every concurrency lost games on time.',
      tone: 'warn',
    };
  /** @type {string[]} */
  const doubts = sweep.warnings.map((/** @type {any} */ warning) => `${capital(warning.message)}.`);
  return {
    title: `${run.state === 'finished' ? 'Play' : 'So far: play'} ${counted(advice.concurrency, 'game')} at once on each worker`,
    detail: doubts.join(' ') || 'That is the lowest concurrency within noise of the fastest.',
    tone: doubts.length ? 'warn' : undefined,
    facts: [
      ['Setting', advice.setting, `with ${counted(advice.workers, 'worker')}`],
      ['Games a second', measure(advice.games_per_s)],
      ['Fastest', measure(advice.best_games_per_s), `at the setting ${advice.best_setting}`],
    ],
  };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofSimulation({ report: { simulation } }) {
  /** @type {any[]} */
  const hybrids = simulation.modes.filter((/** @type {any} */ mode) => mode.probability !== null);
  /** @type {Verdict['facts']} */
  const facts = hybrids
    .slice(0, 4)
    .map((mode) => [
      `Rate at p = ${mode.probability}`,
      percent(mode.rate),
      `${percent(mode.rate_low)} to ${percent(mode.rate_high)}`,
    ]);
  if (simulation.rules_kept === false)
    return { title: 'An opponent broke its rule', tone: 'bad', facts };
  const detail = 'Every opponent kept the rule of its mode.';
  if (simulation.rates_agree === null)
    return { title: 'Every opponent kept its rule', tone: 'good', facts };
  if (simulation.rates_agree)
    return {
      title: 'The deviation rates agree with the configured ones',
      detail,
      tone: 'good',
      facts,
    };
  return { title: 'A deviation rate differs from the configured one', detail, tone: 'bad', facts };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofValidation({ report: { validation } }) {
  const { passed, errors, warnings, positions, trees, analyst, unscored } = validation;
  /** @type {Verdict['facts']} */
  const facts = [
    ['Errors', count(errors)],
    ['Warnings', count(warnings)],
    ['Positions', count(positions), `in ${counted(trees.length, 'tree')}`],
  ];
  const gap = unscored ? `, which gave no score in ${counted(unscored, 'position')}` : '';
  const detail = analyst
    ? `Analysed by ${analyst}${gap}.`
    : 'With no analyst, blunders were not looked for.';
  if (passed === null) return { title: 'No verdict yet', detail, facts };
  return {
    title: `Validation ${passed ? 'passed' : 'failed'}`,
    detail,
    tone: passed ? (unscored ? 'warn' : 'good') : 'bad',
    facts,
  };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofWhatIf({ run, report: { whatif } }) {
  /** @type {any[]} */
  const moves = whatif.moves;
  const [best, ...others] = moves;
  /** @type {Verdict['facts']} */
  const facts = moves
    .filter((move, place) => move.games && (place < 3 || move.played))
    .map((move) => [
      move.played ? `${move.move}, as played` : move.move,
      percent(move.score),
      move.termination ? 'ends the game' : `${percent(move.score_low)} to ${percent(move.score_high)}`,
    ]);
  const rest = { detail: `Scores are ${capital(whatif.color)}'s, after ply ${whatif.ply}.`, facts };
  if (!others.length) return { title: `${best.move} scores ${percent(best.score)}`, ...rest };
  if (best.termination && best.wins) return { title: `${best.move} wins at once`, ...rest };
  if (best.score === others[0].score)
    return { title: `${best.move} and ${others[0].move} share the lead`, ...rest };
  if (run.state !== 'finished') return { title: `${best.move} leads`, ...rest };
  const isClear = others.every((move) => move.score_high < best.score_low);
  return {
    title: `${best.move} ${isClear ? 'scores best' : 'leads, within the margin of error'}`,
    ...rest,
  };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function ofPlay({ run, report: { play } }) {
  /** @type {any[]} */
  const records = play.records.filter((/** @type {any} */ each) => each.opponent_sort !== 'person');
  const title = `${counted(run.games_stored, 'game')} played by hand`;
  if (!records.length) return { title };
  /** @type {Verdict['facts']} */
  const facts = records
    .slice(0, 4)
    .map((each) => [
      `${each.player} against ${each.opponent}`,
      `${each.wins}–${each.losses}–${each.draws}`,
      'won, lost, drawn',
    ]);
  return { title, facts };
}

/**
 * @param {Overview} overview
 * @returns {Verdict}
 */
function judge(overview) {
  const { run, report } = overview;
  if (report.validation) return ofValidation(overview);
  if (!run.games_stored) {
    const detail =
      run.state === 'queued' ? 'The run starts when a broker has a worker for it.' : undefined;
    return { title: isOver(run) ? 'No game was stored' : 'No results yet', detail };
  }
  if (report.whatif) return ofWhatIf(overview);
  if (report.play) return ofPlay(overview);
  if (report.sweep) return ofSweep(overview);
  if (report.simulation) return ofSimulation(overview);
  if (report.sprt) return ofSprt(overview);
  return report.standings.length === 2 && report.pairings.length === 1
    ? ofMatch(overview)
    : ofField(overview);
}

/** @param {Overview} overview */
function paceOf({ run, pace, games_in_play: playing }) {
  const parts = [
    pace.rate_text,
    pace.left_text && `${pace.left_text} left`,
    pace.elapsed_text &&
      (isOver(run) ? `took ${pace.elapsed_text}` : `${pace.elapsed_text} so far`),
    playing > 0 && `${count(playing)} in progress`,
  ];
  return capital(parts.filter(Boolean).join(' · '));
}

const SIGNS = { good: 'M6.5 11.5l3 3 6-7', bad: 'M7.5 7.5l7 7m0-7l-7 7', warn: 'M11 6v6m0 4v.1' };

/** @param {keyof SIGNS} tone */
function sign(tone) {
  const attributes = {
    class: 'sign',
    viewBox: '0 0 22 22',
    'aria-hidden': 'true',
    style: { '--tone': `var(--${tone})` },
  };
  return svg(
    'svg',
    attributes,
    svg('circle', { cx: 11, cy: 11, r: 11 }),
    svg('path', { d: SIGNS[tone] }),
  );
}

/**
 * A margin, a pair of bounds, or the reason why there is no figure, is set smaller.
 * @param {Overview['headline'][0]} figure
 * @returns {[string, import('../dom.js').Child]}
 */
function headlineFigure({ key, label, text }) {
  if (key !== 'elo' && key !== 'llr') return [label, key === 'leader' ? text : typeset(text)];
  const [, value, rest] = /^([+−]?[\d,.]*)(.*)/.exec(typeset(text)) ?? [];
  return [label, [value, h('span', { class: 'margin' }, rest)]];
}

/**
 * What the reader should know before trusting the verdict.
 * @param {Overview} overview
 */
function notices({ run, faults }) {
  const resume = h('code', {}, `arbiter resume ${run.id}`);
  return [
    run.message &&
      h('p', { class: run.state === 'failed' ? 'notice bad' : 'notice' }, capital(run.message)),
    run.state === 'paused' &&
      h('p', { class: 'notice' }, 'The run is paused. ', resume, ' goes on with it.'),
    faults.total > 0 &&
      h(
        'p',
        { class: 'notice' },
        `The run has ${counted(faults.total, 'fault')}; see Faults below.`,
      ),
  ];
}

/** @param {Overview} overview */
export function verdictCard(overview) {
  const { title, detail, tone, facts } = judge(overview);
  return h(
    'section',
    { class: 'card wide verdict', 'aria-label': 'Verdict', 'data-key': 'verdict' },
    h(
      'header',
      {},
      h(
        'div',
        {},
        h('h2', {}, tone && sign(tone), title),
        detail && h('p', { class: 'muted' }, detail),
      ),
      h('p', { class: 'note' }, paceOf(overview)),
    ),
    notices(overview),
    figures(facts ?? overview.headline.map(headlineFigure)),
  );
}
