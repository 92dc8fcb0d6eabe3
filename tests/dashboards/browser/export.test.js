import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { DASHBOARD, ODD_NAME, RUNS, SCRATCH, arbiter, screenshot, test } from './harness.js';

async function openExport(page, name) {
  const file = join(SCRATCH, `${name}.html`);
  arbiter('export', String(RUNS[name]), '-o', file);
  await page.goto(pathToFileURL(file).href);
  await page.locator('h1').waitFor();
  return file;
}

const countDrawnCharts = (page) =>
  page.evaluate(() => [...document.querySelectorAll('canvas')].filter((canvas) => Chart.getChart(canvas)).length);

test('the HTML export of every kind of run opens from a file, and links nowhere', async (page) => {
  for (const name of Object.keys(RUNS)) {
    await openExport(page, name);
    const title = name === 'odd' ? ODD_NAME : name;
    assert.equal(await page.locator('h1').textContent(), title);
    assert.equal(await page.title(), `${title} · Arbiter`);
    assert.equal(await page.locator('a[href], img[src="x"]').count(), 0, name);

    const text = await page.locator('main').textContent();
    const report = JSON.parse(arbiter('report', String(RUNS[name]), '--json'));
    if (report.run.games_stored) {
      for (const { player } of report.standings ?? []) assert.ok(text.includes(player), player);
      assert.ok(text.includes(report.digest), `${name}: the digest`);
      assert.ok((await countDrawnCharts(page)) > 0, `${name}: charts`);
    }
    await screenshot(page, `export-${name}`);
  }
});

test('the HTML export has the look of the site and the text report, by HTTP too', async (page) => {
  const look = () => page.evaluate(() => getComputedStyle(document.body).fontFamily);
  await page.goto(DASHBOARD);
  const siteLook = await look();
  const html = readFileSync(await openExport(page, 'match'), 'utf8');
  assert.equal(await look(), siteLook);

  const withoutScripts = await page.evaluate(
    (source) => new DOMParser().parseFromString(source, 'text/html').querySelector('main').textContent,
    html.replace(/<head>.*<\/head>/s, ''),
  );
  assert.equal(withoutScripts, arbiter('report', 'match'));

  const download = await fetch(`${DASHBOARD}api/runs/match/export?format=html`);
  assert.ok((await download.text()).includes(html.slice(0, html.indexOf('<script id="view"'))));
});
