// A validation's findings, each with its board.

import { h } from '../dom.js';
import { capital, count, words } from '../format.js';
import { board } from '../games/board.js';
import { badge, card } from '../parts.js';
import { menu } from './controls.js';

/** @typedef {import('./documents.js').Controls} Controls */

export const FINDINGS_SHOWN = 12;

/**
 * @param {any} look
 * @param {any} finding
 */
function findingItem(look, finding) {
  const { tree, line, kind, severity, fails, numbered, message, color } = finding;
  const place = [
    tree,
    line && `line ${line}`,
    finding.reach !== null && `reached in ${finding.reach_text} of games`,
  ];
  return h(
    'li',
    { 'data-key': `${tree} ${kind} ${numbered}` },
    finding.board &&
      h(
        'div',
        { class: 'position' },
        board(look, finding.board, { flipped: color !== null && color !== look.first_color }),
      ),
    h(
      'div',
      { class: 'account' },
      h(
        'h3',
        {},
        capital(words(kind)),
        ' ',
        badge(
          fails ? 'Fails the run' : capital(severity),
          fails || severity === 'error' ? 'bad' : 'warn',
        ),
      ),
      h('p', {}, message),
      h('p', { class: 'variation' }, numbered || 'At the start'),
      h('p', { class: 'note' }, place.filter(Boolean).join(' · ')),
    ),
  );
}

/**
 * @param {any} findings
 * @param {Controls} controls
 */
function filters({ trees, kinds }, { choices, choose }) {
  const treeOptions = trees.map((/** @type {string} */ tree) => [tree, tree]);
  const kindOptions = kinds.map((/** @type {any} */ { kind }) => [kind, capital(words(kind))]);
  return h(
    'div',
    { class: 'toolbar' },
    menu('Tree', [['', 'Any tree'], ...treeOptions], choices.tree, (tree) =>
      choose({ tree, offset: '' }),
    ),
    menu('Kind of finding', [['', 'Any kind'], ...kindOptions], choices.kind, (kind) =>
      choose({ kind, offset: '' }),
    ),
  );
}

/**
 * @param {any} findings
 * @param {Controls | undefined} controls
 */
function pages({ findings, total, next }, controls) {
  const offset = Number(controls?.choices.offset ?? 0);
  // A button that is `disabled` would drop the focus.
  /** @type {(text: string, to: number | null | undefined) => HTMLElement} */
  const button = (text, to) => {
    const isDead = typeof to !== 'number';
    const onclick = () => isDead || controls?.choose({ offset: String(to) });
    return h(
      'button',
      { class: 'button', type: 'button', 'aria-disabled': String(isDead), onclick },
      text,
    );
  };
  const range = findings.length
    ? `${count(offset + 1)} to ${count(offset + findings.length)} of ${count(total)}`
    : 'No finding matches.';
  return h(
    'div',
    { class: 'toolbar pages' },
    h('span', { class: 'note', role: 'status' }, range),
    controls &&
      (offset > 0 || next) && [
        button('Previous', offset ? Math.max(0, offset - FINDINGS_SHOWN) : null),
        button('Next', next?.offset),
      ],
  );
}

/** @param {import('./documents.js').View} view */
export function findingsCard({ findings, controls }) {
  if (!findings?.kinds.length) return null;
  return card(
    'What to mend, the most urgent first',
    { wide: true, aside: controls && filters(findings, controls) },
    pages(findings, controls),
    h(
      'ol',
      { class: 'findings' },
      findings.findings.map((/** @type {any} */ finding) => findingItem(findings.look, finding)),
    ),
  );
}
