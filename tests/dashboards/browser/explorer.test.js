import assert from 'node:assert/strict';

import { PHONE, RUNS, open, screenshot, test } from './harness.js';
import { assertFits, press, waitForQuery } from './steps.js';

/** Each next move, with its games and score. */
function nextMoves(page) {
  const rows = page.getByRole('group', { name: 'Moves played here' }).locator('tbody tr');
  return rows.evaluateAll((all) =>
    all.map((row) =>
      [...row.cells]
        .map((cell) => cell.textContent)
        .filter(Boolean)
        .join(' '),
    ),
  );
}

const movesSoFar = (page) =>
  page.getByRole('navigation', { name: 'Moves so far' }).getByRole('button').allTextContents();

test('the explorer walks the games by keyboard, and leads to one', async (page) => {
  await open(page, `runs/${RUNS.known}/explorer`);
  await page.getByText('1 game ended here.').waitFor();
  assert.deepEqual(await nextMoves(page), ['e4 3 50.0%', 'f3 1 0.0%']);
  await press(page, 'ArrowRight');
  await waitForQuery(page, 'moves=e4');
  assert.deepEqual(await nextMoves(page), ['e5 2 50.0%', 'c5 1 50.0%']);
  await page.getByRole('img', { name: 'White won 1, 0 drawn, Black won 1' }).waitFor();
  await screenshot(page, 'explorer-chess');
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await waitForQuery(page, 'moves=e4+c5');
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await waitForQuery(page, '');
  assert.deepEqual(await movesSoFar(page), ['Start', '1. e4', 'c5']);
  await press(page, 'ArrowRight', 'ArrowRight'); // The way that was taken back, not the commonest.
  await waitForQuery(page, 'moves=e4+c5');
  await page.getByRole('cell', { name: '<b>Scholar</b> & "co"' }).waitFor();
  await page.getByRole('link', { name: '4', exact: true }).click();
  await page.locator('.move-facts').getByText('1... c5').waitFor();
});

test(
  'the explorer offers other starts, and explains what it cannot show',
  { allow: /status of 400/ },
  async (page) => {
    await open(page, `runs/${RUNS.known}/explorer`);
    await page.getByRole('link', { name: /^4k3/ }).click();
    await page.getByRole('button', { name: 'Kd7' }).click();
    await page.getByRole('button', { name: 'Ra7+' }).waitFor();
    const { width } = await page.locator('.board').boundingBox();
    await page.locator('.board').click({ position: { x: width / 16, y: (3 * width) / 16 } }); // a7
    await page.getByText('8/R2k4/8/8/8/8/8/4K3 b - - 2 41').waitFor();
    assert.deepEqual(await movesSoFar(page), ['Start', '40... Kd7', '41. Ra7+']);
    await open(page, `runs/${RUNS.known}/explorer?moves=e5`);
    await page.getByText('These moves cannot be played').waitFor();
    await open(page, `runs/${RUNS.queued}/explorer`);
    await page.getByText('No games yet').waitFor();
  },
);

test(
  'the explorer fits a phone, and says when it read only some games',
  { viewport: PHONE },
  async (page) => {
    await page.route('**/api/runs/*/explorer*', (route) => {
      const url = new URL(route.request().url());
      url.searchParams.set('read', '5');
      return route.continue({ url: url.href });
    });
    await open(page, `runs/${RUNS.othello}/explorer`);
    await page.getByText("Looked at 5 of the run's 18 games.").waitFor();
    await page.getByRole('button', { name: 'Forward' }).click();
    await page.getByText(/^White to move/).waitFor();
    assert.equal(await page.locator('.board .piece').count(), 5);
    await assertFits(page);
    await screenshot(page, 'explorer-othello-phone');
  },
);
