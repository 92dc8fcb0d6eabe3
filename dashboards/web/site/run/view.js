// A run's page, made from its documents alone. The HTML export draws it too, with no server.

import { h } from '../dom.js';
import { runHeader } from '../run_header.js';
import { curvesCard } from './curves.js';
import { firstPliesCard, ratesCard } from './deviations.js';
import { exportsCard } from './exports.js';
import { findingsCard } from './findings.js';
import { faultsCard, workersCard } from './health.js';
import { colorsCard, lengthsCard, openingsCard, recentCard } from './play.js';
import { sectionCard } from './sections.js';
import { crosstableCard, eloCard, sprtCard } from './strength.js';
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
  ['white_score', colorsCard],
  ['black_score', colorsCard],
  ['median', lengthsCard],
  ['scored', faultsCard],
];

/**
 * @param {Section} section
 * @param {string} key
 */
const has = (section, key) => section.columns.some((column) => column.key === key);

/** @type {Draw} */
function draw(view, section) {
  if (section.chart) return curvesCard(section.title, section.chart);
  if (!section.rows.length) return null;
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
  const leading = sections.filter((section) => section.chart || has(section, 'llr'));
  const cards = [
    verdictCard(view.overview),
    eloCard(view),
    leading.map((section) => draw(view, section)),
    sections.filter((section) => !leading.includes(section)).map((section) => draw(view, section)),
    findingsCard(view),
    !sections.some((section) => has(section, 'median')) && lengthsCard(view),
    recentCard(view),
    openingsCard(view),
    workersCard(view),
    exportsCard(view),
  ];
  return [runHeader(run, view.controls ? 'overview' : null), h('div', { class: 'cards' }, cards)];
}
