import assert from 'node:assert/strict';

import { ODD_NAME, PHONE, RUNS, api, open, screenshot, test } from './harness.js';
import { amend, assertFits, press, waitForQuery } from './steps.js';

/** Waits until the list is of exactly these games. */
async function waitForGames(page, numbers) {
  const shown = (wanted) =>
    [...document.querySelectorAll('tbody th')].map((cell) => cell.textContent).join() === wanted;
  await page.waitForFunction(shown, numbers.join());
}

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const choose = (page, name, label) => page.locator(`select[name=${name}]`).selectOption({ label });

test('filters narrow the games, and are in the address', async (page) => {
  await open(page, `runs/${RUNS.known}/games`);
  await waitForGames(page, range(1, 6));
  await choose(page, 'player', 'pupil');
  await choose(page, 'result', 'Player lost');
  await waitForGames(page, [1, 2, 6]);
  await choose(page, 'color', 'Black');
  await waitForGames(page, [1, 6]);
  await page.getByLabel('Min. plies').fill('3');
  await press(page, 'Enter');
  await waitForGames(page, [1]);
  await waitForQuery(page, 'player=pupil&color=black&result=loss&min_plies=3');
  await page.goBack();
  await waitForGames(page, [1, 6]);
  await choose(page, 'player', 'Any'); // A colour and a loss mean nothing without one.
  await waitForGames(page, range(1, 6));
  await page.getByRole('link', { name: '2', exact: true }).click();
  await page.getByText('Game 2', { exact: true }).waitFor();
});

test('pages turn both ways in both orders', async (page) => {
  const turn = (name) => page.getByRole('link', { name, exact: true }).click();
  await open(page, `runs/${RUNS.match}/games`);
  await waitForGames(page, range(1, 50));
  await turn('Next');
  await waitForGames(page, range(51, 60));
  await waitForQuery(page, 'after=50');
  await turn('Previous');
  await waitForGames(page, range(1, 50));
  await choose(page, 'order', 'Last first');
  await waitForGames(page, range(11, 60).reverse());
  await turn('Next');
  await waitForGames(page, range(1, 10).reverse());
  await turn('Previous');
  await waitForGames(page, range(11, 60).reverse());
});

test('a list says why it is empty', { allow: /status of 400/ }, async (page) => {
  await open(page, `runs/${RUNS.known}/games?min_plies=99`);
  await page.getByText('No games match').waitFor();
  await open(page, `runs/${RUNS.known}/games?result=rout`);
  await page.getByText('These filters cannot be used').waitFor();
  await page.getByRole('link', { name: 'Clear filters' }).click();
  await waitForGames(page, range(1, 6));
  await open(page, `runs/${RUNS.queued}/games`);
  await page.getByText('No games yet').waitFor();
});

test(
  'games in progress stand above the list, and names are text',
  { viewport: PHONE },
  async (page) => {
    const { look, plies } = await api(`runs/${RUNS.othello}/games/1`);
    const game = {
      game_number: 77,
      white: ODD_NAME,
      black: 'easy',
      board: plies[19].board,
      last_moves: [plies[19]],
    };
    await amend(page, `runs/${RUNS.othello}`, (overview) => (overview.run.state = 'running'));
    await amend(page, `runs/${RUNS.othello}/live`, (live) =>
      Object.assign(live, { look, total: 1, games: [game] }),
    );
    await open(page, `runs/${RUNS.othello}/games`);
    const live = page.getByRole('region', { name: 'In progress' });
    await live.getByText(ODD_NAME).waitFor();
    assert.equal(await live.locator('.board .piece').count(), 24);
    await page.getByRole('cell', { name: ODD_NAME }).first().waitFor();
    await assertFits(page);
    await screenshot(page, 'games-phone');
  },
);
