// A run's page, made from its documents alone. The HTML export draws it too, with no server.

import { h } from '../dom.js';
import { runHeader } from '../run_header.js';
import { curvesCard } from './curves.js';
import { firstPliesCard, ratesCard } from './deviations.js';
import { exportsCard } from './exports.js';
import { findingsCard } from './findings.js';
import { faultsCard, workersCard } from './health.js';
import { endingsCard, isOfColors, lengthsCard, openingsCard, recentCard } from './play.js';
import { has, sectionCard } from './sections.js';
import { crosstableCard, eloCard, pairingsCard, sprtCard } from './strength.js';
import { verdictCard } from './verdict.js';

/** @typedef {import('./documents.js').View} View */
/** @typedef {import('./documents.js').Section} Section */
/** @typedef {(view: View, section: Section) => HTMLElement | null} Draw */

/**
 * A section is known by a column that only it has. One that is not known is a plain table.
 * @type {[key: string, Draw][]}
 */
const DRAWINGS = [
  ['llr', sprtCard],
  ['scores', crosstableCard],
  ['rate_low', ratesCard],
  ['share_so_far', firstPliesCard],
  ['second', pairingsCard],
  ['termination', endingsCard],
  ['median', lengthsCard],
  ['scored', faultsCard],
];

/** @type {Draw} */
function draw(view, section) {
  if (section.chart) return curvesCard(section.title, section.chart);
  if (!section.rows.length || isOfColors(section)) return null;
  // The findings' own card lists the same rows, with their boards.
  if (view.findings && has(section, 'numbered')) return null;
  const special = DRAWINGS.find(([key]) => has(section, key));
  return (special?.[1] ?? sectionCard)(view, section);
}

/**
 * The page's content, for `patch` or `append`.
 * @param {View} view
 */
export function runView(view) {
  const { run, report } = view.overview;
  const sections = run.games_stored || report.validation ? view.overview.sections : [];
  const ratings = sections.filter((section) => has(section, 'player') && has(section, 'elo'));
  const curves = sections.filter((section) => section.chart || has(section, 'llr'));
  const others = sections.filter(
    (section) => !ratings.includes(section) && !curves.includes(section),
  );
  const cards = [
    verdictCard(view.overview),
    ratings.map((section) => draw(view, section)),
    eloCard(view),
    [...curves, ...others].map((section) => draw(view, section)),
    findingsCard(view),
    !sections.some((section) => has(section, 'median')) && lengthsCard(view),
    openingsCard(view),
    recentCard(view),
    workersCard(view),
    exportsCard(view),
  ];
  return [runHeader(run, view.controls ? 'overview' : null), h('div', { class: 'cards' }, cards)];
}
