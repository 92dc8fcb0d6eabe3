// The page of a run's games: those in progress, then the stored ones, filtered and paged.

import { ApiError, get } from '../api.js';
import { h, patch } from '../dom.js';
import { NONE, capital, count, counted } from '../format.js';
import { badge, card, message, table } from '../parts.js';
import { refresh, warnOfOutage } from '../refresh.js';
import { href, remember, setTitle } from '../router.js';
import { isOver, mayChange, runHeader } from '../run_header.js';
import { board, colors } from './board.js';
import { FILTERS, filterForm } from './filters.js';
import { gameHref, openingName, playerColumns, playerLine } from './game.js';

/** @typedef {import('./board.js').Look} Look */
/** @typedef {import('./game.js').Game} Game */
/**
 * @typedef {object} Listing
 * @property {Game[]} games
 * @property {{before: number} | null} [previous]
 * @property {{after: number} | null} [next]
 * @property {number | null} [searchedTo]
 * @property {string} [refusal] Why the server would not use the filters.
 */

const PAGE_SIZE = 50;
const LIVE_BOARDS = 12;

/** @param {URLSearchParams} query */
function filtersOf(query) {
  return Object.fromEntries(
    [...query].filter(([name]) => name === 'order' || FILTERS.includes(name)),
  );
}

/**
 * A page lies `after` or `before` a game's number. The API only pages onwards, so the page before
 * is fetched in the opposite order.
 * @type {(run: string, query: URLSearchParams, signal: AbortSignal) => Promise<Listing>}
 */
async function fetchListing(run, query, signal) {
  const [after, before] = [query.get('after'), query.get('before')];
  const step = query.get('order') === 'desc' ? -1 : 1;
  const from = before ? { after: before, order: step > 0 ? 'desc' : 'asc' } : { after };
  try {
    const found = await get(
      `runs/${run}/games`,
      { ...filtersOf(query), ...from, limit: PAGE_SIZE },
      signal,
    );
    const { games, next, searched_to: searchedTo } = found;
    if (!before)
      return { games, next, searchedTo, previous: after ? { before: Number(after) + step } : null };
    const previous = next && { before: next.after };
    return { games: games.reverse(), previous, searchedTo, next: { after: Number(before) - step } };
  } catch (error) {
    if (error instanceof ApiError && error.status === 400)
      return { games: [], refusal: error.message };
    throw error;
  }
}

/** @param {{look: Look, total: number, games: any[]} | null} live */
function liveCard(live) {
  if (!live?.games.length) return null;
  const { look, total, games } = live;
  const [near, far] = colors(look);
  const boards = games.map((game) =>
    h(
      'li',
      { 'data-key': game.game_number },
      playerLine(look, { ...game.board, captured: null }, far, game[far]),
      board(look, game.board, { coordinates: false }),
      playerLine(look, { ...game.board, captured: null }, near, game[near]),
      h(
        'p',
        { class: 'note' },
        `Game ${game.game_number} · ${game.last_moves.at(-1)?.label ?? 'Start'}`,
      ),
    ),
  );
  const aside = (games.length < total ? `${games.length} of ` : '') + counted(total, 'game');
  return card('In progress', { wide: true, aside }, h('ul', { class: 'live-boards' }, boards));
}

/** @type {(overview: any, games: Game[]) => HTMLElement} */
function gamesTable({ run, look, filters }, games) {
  /** @param {Game} game */
  const deviation = ({ game_number, deviation_ply: ply }) =>
    ply === null
      ? NONE
      : h('a', { href: gameHref(run.id, game_number, { ply }) }, badge(`Ply ${ply}`, 'warn'));
  /** @type {import('../parts.js').Column<Game>[]} */
  const columns = [
    {
      heading: 'Game',
      cell: (game) =>
        h('a', { class: 'row-link', href: gameHref(run.id, game.game_number) }, game.game_number),
    },
    ...playerColumns(look),
    { heading: 'Result', class: 'outcome', cell: (game) => game.result_text },
    {
      heading: 'Ending',
      class: 'optional outcome',
      cell: (game) => capital(game.termination_text),
    },
    { heading: 'Opening', class: 'optional opening', cell: (game) => openingName(game) || NONE },
    ...(filters.deviated ? [{ heading: 'Deviation', class: 'optional', cell: deviation }] : []),
    { heading: 'Plies', class: 'number optional', cell: (game) => count(game.plies) },
  ];
  return table('Games', columns, games, (game) => game.game_number);
}

/** @type {(overview: any, query: URLSearchParams, listing: Listing) => import('../dom.js').Child} */
function results(overview, query, { games, previous, next, searchedTo, refusal }) {
  if (refusal) return message('These filters cannot be used', capital(refusal));
  /** @type {(text: string, place: Record<string, number> | null | undefined) => HTMLElement} */
  const turn = (text, place) => {
    const address =
      place && href(`runs/${overview.run.id}/games`, { ...filtersOf(query), ...place });
    return h(
      'a',
      { class: 'button', role: 'link', href: address, 'aria-disabled': !place && 'true' },
      text,
    );
  };
  const note = searchedTo
    ? `The search stopped at game ${count(searchedTo)}. Turn the page to go on.`
    : `${counted(games.length, 'game')}${previous || next ? ' on this page' : ''}`;
  const turns = (previous || next) && [
    turn('First', previous && {}),
    turn('Previous', previous),
    turn('Next', next),
  ];
  return [
    games.length
      ? gamesTable(overview, games)
      : message(searchedTo ? 'None so far' : 'No games match'),
    h(
      'nav',
      { class: 'game-pages', 'aria-label': 'Pages' },
      h('p', { class: 'note', role: 'status' }, note),
      turns,
    ),
  ];
}

/** @param {import('../run_header.js').Run} run */
export function noGames(run) {
  return isOver(run)
    ? message('No games', 'This run stored no games.')
    : message('No games yet', 'They will show here as they end.');
}

/** @param {import('../router.js').Page} page */
export async function showGames({ root, params, query, signal }) {
  /** @type {any} */
  let overview;
  /** @type {any} */
  let live;
  /** @type {Listing} */
  let listing = { games: [] };

  function draw() {
    const { run, filters } = overview;
    const isFiltered = FILTERS.some((name) => query.has(name));
    const aside = isFiltered && h('a', { href: href(`runs/${run.id}/games`) }, 'Clear filters');
    const stored = run.games_stored
      ? card(
          'Stored games',
          { wide: true, aside },
          filterForm(filters, query, apply),
          results(overview, query, listing),
        )
      : noGames(run);
    patch(
      root,
      runHeader(run, 'games'),
      h('div', { class: 'cards game-list' }, liveCard(live), stored),
    );
  }

  async function load() {
    const asked = query;
    const found = await fetchListing(overview.run.id, asked, signal);
    if (asked !== query) return; // The filters have changed since.
    listing = found;
    draw();
  }

  /** @param {URLSearchParams} chosen */
  function apply(chosen) {
    query = chosen;
    remember(href(`runs/${overview.run.id}/games`, query), 'push');
    void warnOfOutage(signal, load);
  }

  await refresh(signal, async () => {
    // `last` and a name may come to mean another run, so the page keeps to the one that it found.
    overview = await get(`runs/${overview?.run.id ?? params.run}`, {}, signal);
    const { run } = overview;
    setTitle('Games', run.name);
    live = isOver(run) ? null : await get(`runs/${run.id}/live`, { limit: LIVE_BOARDS }, signal);
    await load();
    return mayChange(run);
  });
}
