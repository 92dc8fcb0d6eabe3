import assert from 'node:assert/strict';

import { DASHBOARD, open, test, watch } from './harness.js';

test('Chart.js comes from the server', async (page) => {
  await open(page, '');
  assert.match(await page.evaluate(() => Chart.version), /^3\./);
});

test('an inline script is blocked, and the harness hears of it', { allow: /Content Security Policy/ }, async (page) => {
  const complaints = watch(page);
  await open(page, '');
  const reported = page.waitForEvent('console');
  const ran = await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
    return 'ran' in window;
  });
  await reported;
  assert.equal(ran, false);
  assert.match(complaints.join(), /Content Security Policy/);
});

test('the harness hears of a request to another origin', { allow: /a request went to/ }, async (page) => {
  const complaints = watch(page);
  const sameServer = DASHBOARD.replace('127.0.0.1', 'localhost');
  await page.goto(`${sameServer}icon.svg`);
  assert.deepEqual(complaints, [`a request went to ${sameServer}icon.svg`]);
});
