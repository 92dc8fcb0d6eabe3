// The page of each kind of run. What it shows is held against the command line's report.

import assert from 'node:assert/strict';

import { ODD_NAME, PHONE, RUNS, api, arbiter, open, screenshot, test } from './harness.js';

const reportOf = (run) => JSON.parse(arbiter('report', String(run), '--json'));
const card = (page, name) => page.getByRole('region', { name, exact: true });
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Opens a run, and returns its verdict. */
async function openRun(page, name) {
  await open(page, `runs/${RUNS[name]}`);
  await page.getByText(`Run ${RUNS[name]} ·`).waitFor();
  return card(page, 'Verdict').getByRole('heading').textContent();
}

/** The text of each cell of a card's first table. */
function rowsOf(page, name) {
  const cells = (body) =>
    [...body.rows].map((row) => [...row.cells].map((cell) => cell.textContent));
  return card(page, name).locator('tbody').first().evaluate(cells);
}

/** The data of each dataset that a card's chart draws. */
function plotted(page, name) {
  const datasets = (canvas) => Chart.getChart(canvas).data.datasets.map(({ data }) => [...data]);
  return card(page, name).locator('canvas').evaluate(datasets);
}

function assertNear(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 0.06, `${actual} is not ${expected}`);
}

async function matchShowsEloSprtAndExports(page) {
  const { pairings, sprt, tournament, run } = reportOf(RUNS.match);
  assert.equal(await openRun(page, 'match'), `No decision on ${ODD_NAME} against random`);

  const [low, high, elo] = (await plotted(page, 'Elo over time')).map((points) => points.at(-1).y);
  assertNear(elo, pairings[0].elo);
  assertNear(low, pairings[0].elo_low);
  assertNear(high, pairings[0].elo_high);
  assertNear((await plotted(page, 'SPRT'))[0].at(-1).y, sprt.llr);
  await page.getByRole('img', { name: /its bounds are −2.94 and 2.94/ }).waitFor();

  const endings = (await rowsOf(page, 'Endings')).map((row) => row.slice(0, 2));
  assert.deepEqual(
    endings,
    tournament.endings.map((row) => [row.termination.replaceAll('_', ' '), String(row.games)]),
  );
  const [lengths] = await plotted(page, 'Game lengths in plies');
  assert.equal(
    lengths.reduce((sum, games) => sum + games),
    run.games_stored,
  );
  assert.equal((await rowsOf(page, 'Workers')).length, 1);

  const address = await card(page, 'Export')
    .getByRole('link', { name: 'PGN' })
    .evaluate((link) => link.href);
  assert.equal(await (await fetch(address)).text(), arbiter('export', String(RUNS.match)));

  await page.getByLabel('Order of openings').selectOption('first');
  const [best] = (await api(`runs/${RUNS.match}/openings?order=first`)).openings;
  await card(page, 'Openings').locator('tbody tr').first().getByText(best.opening).waitFor();
}

async function leagueShowsStandingsAndCrosstable(page, name) {
  const { standings, crosstable } = reportOf(RUNS[name]);
  assert.equal(await openRun(page, name), `${standings[0].player} comes first of 3 players`);
  const rows = await rowsOf(page, 'Standings');
  assert.deepEqual(
    rows.map((row) => [row[0], row[5]]),
    standings.map((row) => [row.player, percent(row.score)]),
  );
  assert.ok(rows.some(([player]) => player === ODD_NAME));
  assert.deepEqual(
    (await rowsOf(page, 'Crosstable')).map((row) => row.slice(1)),
    crosstable.map(({ player, scores }) => [
      player,
      ...scores.map((score) => (score === null ? '–' : percent(score))),
    ]),
  );
  assert.equal(await page.locator('main img, main script').count(), 0);
}

async function othelloScoresOpeningsForBlack(page) {
  const { openings } = await api(`runs/${RUNS.othello}/openings`);
  await card(page, 'Openings').getByRole('columnheader', { name: "Black's score" }).waitFor();
  assert.deepEqual(
    (await rowsOf(page, 'Openings')).map((row) => row[3]),
    openings.map(({ black_wins, draws, games }) => percent((black_wins + draws / 2) / games)),
  );
}

async function sweepShowsItsRangesAndRecommendation(page) {
  const { points, recommendations } = reportOf(RUNS.sweep).sweep;
  assert.match(
    await openRun(page, 'sweep'),
    new RegExp(`^Play ${recommendations[0].concurrency} games? at once`),
  );
  const datasets = await plotted(page, 'Games a second');
  ['games_per_s_low', 'games_per_s_high', 'games_per_s'].forEach((key, i) => {
    points.forEach((point, n) => assertNear(datasets[i][n].y, point[key]));
  });
}

async function simulationShowsEachRateAgainstItsProbability(page) {
  const { cells, structures } = reportOf(RUNS.simulation).simulation;
  assert.equal(
    await openRun(page, 'simulation'),
    'The deviation rates agree with the configured ones',
  );
  const labels = await card(page, 'Deviation rates')
    .getByRole('img')
    .evaluateAll((all) => all.map((each) => each.ariaLabel));
  const describe = (cell) =>
    `${percent(cell.rate)}, from ${percent(cell.rate_low)} to ${percent(cell.rate_high)}, against ${percent(cell.probability)}`;
  assert.deepEqual(labels, cells.filter((cell) => cell.probability).map(describe));
  const shown = await rowsOf(page, 'Structures after the first deviation');
  assert.deepEqual(
    shown.map(([name]) => name),
    structures.map(({ structure }) => structure),
  );
}

async function validationShowsFindingsWithBoards(page) {
  const { kinds, findings } = reportOf(RUNS.validation).validation;
  assert.equal(await openRun(page, 'validation'), 'Validation passed');
  const items = page.locator('.findings > li');
  await items.first().getByText(findings[0].message).waitFor();
  assert.equal(await items.getByRole('img').count(), await items.count());

  const { kind, count } = kinds.at(-1);
  await page.getByLabel('Kind of finding').selectOption(kind);
  await page.getByText(`1 to ${Math.min(count, 12)} of ${count}`).waitFor();
  await items
    .first()
    .getByText(findings.find((finding) => finding.kind === kind).message)
    .waitFor();
}

test(
  'every run fits a phone, and names its charts',
  { viewport: PHONE, colorScheme: 'dark' },
  async (page) => {
    for (const name of Object.keys(RUNS)) {
      await openRun(page, name);
      const seen = await page.evaluate(() => ({
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        slips: document.querySelector('main').textContent.match(/undefined|NaN|null|\[object/g),
        chartsWithoutText: [...document.querySelectorAll('arbiter-chart')].filter(
          (chart) => !chart.ariaLabel || !chart.parentElement.querySelector('details table'),
        ).length,
      }));
      assert.deepEqual(seen, { overflow: 0, slips: null, chartsWithoutText: 0 }, name);
      await screenshot(page, `run-${name}-phone`);
    }
  },
);

async function verdictOwnsToUnscoredPositions(page) {
  const overview = await api(`runs/${RUNS.validation}`);
  overview.report.validation.unscored = 3;
  await page.route(`**/api/runs/${RUNS.validation}`, (route) => route.fulfill({ json: overview }));
  await openRun(page, 'validation');
  await card(page, 'Verdict').getByText('which gave no score in 3 positions.').waitFor();
}

async function faultsAndUnknownSectionsShow(page) {
  const overview = await api(`runs/${RUNS.odd}`);
  const section = (title, row) => ({
    title,
    columns: Object.keys(row).map((key) => ({ key, heading: key, align: 'left', style: 'text' })),
    rows: [Object.values(row).map((text) => ({ value: text, text }))],
    note: 'One line,\nbroken.',
    more: 0,
    chart: null,
  });
  overview.sections.push(
    section('Novel', { thing: ODD_NAME }),
    section('Unseen', { thing: 'a\x1b[0m\x9b\u202ebé' }),
    section('Faults', { kind: 'crash', scored: '1' }),
  );
  const fault = {
    game_number: 2,
    player: 'random',
    worker: 'here',
    kind: 'crash',
    detail: ODD_NAME,
    scored: true,
  };
  overview.faults = { total: 1, latest: [fault] };
  await page.route(`**/api/runs/${RUNS.odd}`, (route) => route.fulfill({ json: overview }));
  await openRun(page, 'odd');
  assert.equal(await page.locator('h1').textContent(), ODD_NAME);
  assert.deepEqual(await rowsOf(page, 'Novel'), [[ODD_NAME]]);
  assert.deepEqual(await rowsOf(page, 'Unseen'), [[String.raw`a\x1b[0m\u009b\u202eb` + 'é']]);
  assert.equal(await card(page, 'Novel').locator('p').textContent(), 'One line, broken.');
  await card(page, 'Faults').getByRole('cell', { name: ODD_NAME }).waitFor();
}

// In one tab, since loading the site costs more than all these checks.
test('each kind of run shows its report, with names as text', async (page) => {
  await matchShowsEloSprtAndExports(page);
  await leagueShowsStandingsAndCrosstable(page, 'league');
  await leagueShowsStandingsAndCrosstable(page, 'othello');
  await othelloScoresOpeningsForBlack(page);
  await sweepShowsItsRangesAndRecommendation(page);
  await simulationShowsEachRateAgainstItsProbability(page);
  await validationShowsFindingsWithBoards(page);
  await faultsAndUnknownSectionsShow(page);
  await verdictOwnsToUnscoredPositions(page);
});

/** Stands in for the server's answer about the match, and holds the page's timers until `tick`. */
async function stageLiveRun(page) {
  const overview = await api(`runs/${RUNS.match}`);
  Object.assign(overview.run, { state: 'running', games_planned: 100 });
  const stage = { run: overview.run, isLost: false };
  await page.route(`**/api/runs/${RUNS.match}`, (route) =>
    route.fulfill(
      stage.isLost ? { status: 503, json: { error: 'the line is down' } } : { json: overview },
    ),
  );
  await page.addInitScript(() => {
    const { fetch, setTimeout } = window;
    Object.assign(window, { timers: [], fetches: 0 });
    window.setTimeout = (call, ms) =>
      ms >= 2000 ? window.timers.push(call) : setTimeout(call, ms);
    window.fetch = (...words) => (window.fetches++, fetch(...words));
  });
  stage.tick = async () => {
    await page.waitForFunction(() => window.timers.length);
    await page.evaluate(() => window.timers.pop()());
  };
  return stage;
}

test(
  'a live page keeps its place, outlasts an outage, and rests',
  { allow: /status of 503/ },
  async (page) => {
    const stage = await stageLiveRun(page);
    stage.isLost = true;
    await open(page, `runs/${RUNS.match}`);
    await page.getByRole('heading', { name: 'The database does not answer' }).waitFor();
    stage.isLost = false;
    await stage.tick();
    await card(page, 'Game lengths in plies').getByText('As a table').press('Enter');
    const place = () => ({
      scrollY,
      focus: document.activeElement.textContent,
      open: document.querySelectorAll('details[open]').length,
      charts: Object.keys(Chart.instances),
    });
    const before = await page.evaluate(place);
    assert.ok(before.scrollY > 0 && before.open === 1);
    stage.run.games_stored = 70;
    await stage.tick();
    await page.getByText('70 of 100 games').waitFor();
    assert.deepEqual(await page.evaluate(place), before);

    stage.isLost = true;
    await stage.tick();
    await page.getByText('The line is down').waitFor();
    await page.getByText('70 of 100 games').waitFor();

    const hide = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await page.evaluate(hide, true);
    const fetches = await page.evaluate(() => window.fetches);
    await stage.tick();
    assert.equal(await page.evaluate(() => window.fetches), fetches);

    stage.isLost = false;
    stage.run.state = 'cancelled';
    await page.evaluate(hide, false);
    await page.getByText('Cancelled', { exact: true }).waitFor();
    assert.equal(await page.locator('#connection').textContent(), '');
    assert.equal(await page.evaluate(() => window.timers.length), 0);
  },
);
