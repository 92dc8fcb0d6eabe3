import assert from 'node:assert/strict';

import { ODD_NAME, PHONE, RUNS, api, arbiter, open, screenshot, test } from './harness.js';
import { amend, assertFits, press, waitForQuery } from './steps.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const SCHOLARS_MATE = 'r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const position = (page) => page.locator('.position-field code').textContent();
const facts = (page) => page.locator('.move-facts dd').allTextContents();
const place = (page, square) =>
  page.locator(`.board [data-key=${square}]`).getAttribute('transform');

async function openGame(page, run, rest) {
  await open(page, `runs/${run}/games/${rest}`);
  await page.getByText(`Game ${parseInt(rest)}`, { exact: true }).waitFor();
}

test('keys step through a game, and the address follows', async (page) => {
  await openGame(page, RUNS.known, '1');
  assert.equal(await page.locator('h1').textContent(), '<b>Scholar</b> & "co" vs pupil');
  await press(page, 'ArrowLeft');
  assert.equal(await position(page), START);
  await press(page, 'ArrowRight');
  assert.deepEqual((await facts(page)).slice(0, 2), ['1. e4', 'Book']);
  await press(page, 'End', 'ArrowRight');
  assert.equal(await position(page), SCHOLARS_MATE);
  const said = await page.locator('.board').getAttribute('aria-label');
  assert.match(said, /^Black to move, in check\. Last move h5 to f7\. White: queen f7, bishop c4,/);
  assert.equal(await place(page, 'f7'), 'translate(500 100)');
  await screenshot(page, 'viewer-chess');
  await press(page, 'f');
  assert.equal(await place(page, 'f7'), 'translate(200 600)');
  await press(page, 'ArrowLeft');
  await waitForQuery(page, 'ply=6&flip=1');
  await page.reload();
  await page.locator('.board').waitFor();
  assert.deepEqual((await facts(page)).slice(0, 4), ['3... Nf6', 'Player', '+0.50', '2']);
  await press(page, 'Home');
  assert.equal(await position(page), START);
  await press(page, 'n');
  await page.getByText('No move of this game has a score.').waitFor();
  await press(page, 'p');
  await page.getByText('Game 1', { exact: true }).waitFor();
});

test('buttons, moves and the graph set the ply', async (page) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page, RUNS.known, '1?ply=999');
  await button(page, 'Copy position').click();
  await page.getByText('Copied.').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), SCHOLARS_MATE);
  const current = () => page.locator('.move-list [aria-current] span').textContent();
  await button(page, 'Back').click();
  assert.equal(await current(), 'Nf6');
  await button(page, '1... e5, book').click();
  assert.equal(await current(), 'e5');
  const graph = page.locator('arbiter-chart');
  const x = await graph.evaluate(({ chart }) => chart.scales.x.getPixelForValue(5));
  await graph.click({ position: { x, y: 40 } });
  assert.equal(await current(), 'Qh5');
  const lines = await graph.evaluate(({ chart }) =>
    chart.data.datasets.map(({ data }) => data.map(({ y }) => y)),
  );
  assert.deepEqual(lines, [
    [0.2, -0.3, 10],
    [-0.1, 0.5],
  ]);
  await button(page, 'Start').click();
  assert.equal(await position(page), START);
});

test(
  'games with no moves, with Black first, and with a wrong number',
  { allow: /status of 40[04]/ },
  async (page) => {
    await openGame(page, RUNS.known, '3');
    await page.getByText('This game ended before a move was made.').waitFor();
    await press(page, 'End', 'ArrowRight');
    assert.equal(await position(page), START);
    await openGame(page, RUNS.known, '6?ply=nonsense');
    assert.deepEqual(await page.locator('.move-list li').allTextContents(), ['40…Kd7', '41Ra7+']);
    assert.equal(await button(page, 'Next game').getAttribute('aria-disabled'), 'true');
    await open(page, `runs/${RUNS.known}/games/7`);
    await page.getByText('There is no such game').waitFor();
    await page.getByRole('link', { name: "See the run's games" }).click();
    await page.getByRole('table').waitFor();
  },
);

test('a deviation is marked, with what it led to', { colorScheme: 'dark' }, async (page) => {
  const query = `SELECT game_number, ply, move, position FROM deviations WHERE run_id = ${RUNS.simulation} AND left_book ORDER BY 1 LIMIT 1`;
  const [deviation] = JSON.parse(arbiter('sql', '--json', query));
  await openGame(page, RUNS.simulation, `${deviation.game_number}`);
  assert.equal(await page.locator('.from-deviation span').first().textContent(), deviation.move);
  await page.getByText('It left the book.').waitFor();
  await press(page, 'd');
  assert.equal(await position(page), deviation.position);
  await waitForQuery(page, `ply=${deviation.ply}`);
  await screenshot(page, 'viewer-simulation');
});

test(
  'an Othello game fits a phone, and names and faults are text',
  { viewport: PHONE },
  async (page) => {
    const { games } = await api(
      `runs/${RUNS.othello}/games?${new URLSearchParams({ player: ODD_NAME })}`,
    );
    const [{ game_number, black_discs, white_discs }] = games;
    const fault = {
      player: ODD_NAME,
      worker: ODD_NAME,
      kind: 'illegal_move',
      detail: ODD_NAME,
      scored: false,
    };
    await amend(page, `runs/${RUNS.othello}/games/${game_number}`, (record) =>
      record.faults.push(fault),
    );
    await openGame(page, RUNS.othello, `${game_number}`);
    assert.match(
      await page.locator('.board').getAttribute('aria-label'),
      /Black: e4, d5\. White: d4, e5\.$/,
    );
    await button(page, 'End').click();
    assert.equal(await page.locator('.board .piece.black').count(), black_discs);
    assert.deepEqual(await page.locator('.disc-count').allTextContents(), [
      `${white_discs}`,
      `${black_discs}`,
    ]);
    await page.getByRole('heading', { name: ODD_NAME }).waitFor();
    assert.equal(await page.locator('.game-fault pre').textContent(), ODD_NAME);
    await assertFits(page);
    await screenshot(page, 'viewer-othello-phone');
  },
);

test('a small piece beside a name has a bolder outline than one on the board', async (page) => {
  await openGame(page, RUNS.known, '1?ply=7');
  const outline = (selector) =>
    page.$eval(selector, (piece) => parseFloat(getComputedStyle(piece).strokeWidth));
  assert.ok((await outline('.taken .piece')) > (await outline('.board .piece')));
});
