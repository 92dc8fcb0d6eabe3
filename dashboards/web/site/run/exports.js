// Links that download a run.

import { apiUrl } from '../api.js';
import { h } from '../dom.js';
import { card } from '../parts.js';

/** @param {import('./documents.js').View} view */
export function exportsCard({ overview: { run, report }, exports, controls }) {
  if (!controls || !exports) return null;
  /** @type {{name: string, file_name: string, description: string}[]} */
  const formats = exports.formats.filter(
    (/** @type {any} */ { name }) => run.games_stored || (report.validation && name === 'html'),
  );
  if (!formats.length) return null;
  const items = formats.map(({ name, file_name: download, description }) => {
    const href = apiUrl(`runs/${run.id}/export`, { format: name });
    return h(
      'li',
      {},
      h(
        'a',
        { href, download },
        h('strong', {}, name.toUpperCase()),
        h('span', { class: 'note' }, description),
      ),
    );
  });
  const aside = h('a', { href: apiUrl(`runs/${run.id}`) }, 'These figures as JSON');
  return card('Export', { wide: true, aside }, h('ul', { class: 'exports' }, items));
}
