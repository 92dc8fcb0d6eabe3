// For the *.test.js files here:
//
//   test('the list has the match', async (page) => {
//     await open(page, '');                       // or `runs/${RUNS.match}/games?result=draw`
//     await page.getByRole('link', { name: 'match' }).waitFor();
//     await screenshot(page, 'runs');
//   });
//
// `page` is Playwright's, and a new tab for each test. A test fails on any console
// error, uncaught exception, dialog, breach of the Content-Security-Policy or request to another
// origin.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as nodeTest } from 'node:test';

import { DESKTOP, launchChromium } from './chromium.js';

export { DESKTOP, PHONE } from './chromium.js';

const PATIENCE_MS = 30000;

/** Ends with a slash. */
export const DASHBOARD = process.env.DASHBOARD;
/** A folder that is removed afterwards. */
export const SCRATCH = process.env.SCRATCH;
/** Of a player in `match`, `league` and `othello`, and of the run `odd`. */
export const ODD_NAME = readFileSync(new URL('odd_name.txt', import.meta.url), 'utf8').trim();

/** The document at /api/`path`. */
export async function api(path) {
  const response = await fetch(`${DASHBOARD}api/${path}`);
  assert.equal(response.status, 200, path);
  return response.json();
}

/** Runs the program on the tests' database, and returns its output. */
export function arbiter(...words) {
  return execFileSync(process.env.ARBITER, words, { encoding: 'utf8', stdio: 'pipe' });
}

/** The ids of the runs of make_runs.sh, by name: `RUNS.match`. */
export const RUNS = Object.fromEntries(
  JSON.parse(arbiter('status', '--json')).map(({ id, name }) => [name === ODD_NAME ? 'odd' : name, id]),
);

/** Goes to `#/route`, loading the site if need be. Wait for what you expect there. */
export async function open(page, route) {
  await page.goto(`${DASHBOARD}#/${route}`);
}

/** Saves $SCREENSHOTS/`name`.png, of the whole page, if that variable is set. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

const tests = [];

/**
 * Options: `viewport` (DESKTOP or PHONE), `colorScheme` (`light` or `dark`), and `allow`, a RegExp
 * for the complaints that the test means to cause, such as /status of 404/.
 */
export function test(name, ...rest) {
  tests.push({ name, body: rest.pop(), options: rest[0] ?? {} });
}

/** Returns a list that grows with whatever goes wrong in the page. */
export function watch(page) {
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  // Chromium reports breaches of the policy here too.
  page.on('console', (message) => {
    if (message.type() === 'error') complaints.push(`${message.text()} ${message.location().url}`);
  });
  page.on('dialog', (dialog) => {
    complaints.push(`a dialog opened: ${dialog.message()}`);
    void dialog.dismiss();
  });
  page.on('request', (request) => {
    const url = request.url();
    const home = page.url().startsWith('file:') ? page.url() : DASHBOARD;
    const isOwn = url.startsWith(home) || url.startsWith('data:') || request.isNavigationRequest() && (url.startsWith(DASHBOARD) || url.startsWith('file:'));
    if (!isOwn) complaints.push(`a request went to ${url}`);
  });
  return complaints;
}

/** The tests share a profile, since a new one costs far more than a tab. */
async function tidy(page) {
  if (page.url().startsWith(DASHBOARD)) await page.evaluate(() => localStorage.clear());
  await page.close();
}

async function runTest(context, { body, options }) {
  const page = await context.newPage();
  const complaints = watch(page);
  const unexpected = () => complaints.filter((text) => !options.allow?.test(text));
  try {
    if (options.viewport) await page.setViewportSize(options.viewport);
    if (options.colorScheme) await page.emulateMedia({ colorScheme: options.colorScheme });
    await body(page);
  } catch (error) {
    for (const text of unexpected()) console.error(text);
    throw error;
  } finally {
    await tidy(page);
  }
  assert.deepEqual(unexpected(), []);
}

export async function runTests() {
  assert.notEqual(tests.length, 0, 'there are no tests');
  const browser = await launchChromium();
  try {
    const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce' });
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? PATIENCE_MS));
    // While one tab stays, the next needs no new window or process.
    await (await context.newPage()).goto(`${DASHBOARD}icon.svg`);
    await nodeTest('in Chromium', async (suite) => {
      for (const each of tests) await suite.test(each.name, () => runTest(context, each));
    });
  } finally {
    await browser.close();
  }
}
