// The list of runs, the frame round every page, and what shows when there is nothing to show.

import assert from 'node:assert/strict';

import { ODD_NAME, PHONE, RUNS, api, open, test } from './harness.js';

const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

test('the list shows every run, filters, works by keyboard and fits a phone', async (page) => {
  await open(page, '');
  await page.getByRole('link', { name: ODD_NAME, exact: true }).waitFor();
  const { runs } = await api('runs');
  assert.deepEqual(
    await page.locator('tbody a').allTextContents(),
    runs.map(({ name }) => name),
  );

  await page.getByLabel('Kind').selectOption('sweep');
  await page.getByText('1 run', { exact: true }).waitFor();
  assert.match(page.url(), /#\/\?kind=sweep$/);
  await page.getByLabel('Kind').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await heading(page, 'sweep');
  assert.equal(await page.title(), 'sweep · Arbiter');

  await page.goBack();
  await page.getByLabel('State').selectOption('failed');
  await heading(page, 'No run matches');

  await page.setViewportSize(PHONE);
  await page.getByRole('link', { name: 'See all runs' }).click();
  await page.getByRole('link', { name: 'match', exact: true }).waitFor();
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  assert.equal(await page.locator('html').evaluate(overflow), 0);
  assert.equal(await page.getByRole('group', { name: 'Runs' }).evaluate(overflow), 0);
});

test(
  'an empty list, an unknown run and an unknown page say so',
  { allow: /status of 404/ },
  async (page) => {
    await page.route('**/api/runs', (route) =>
      route.fulfill({ json: { runs: [], total: 0, next: null } }),
    );
    await open(page, '');
    await heading(page, 'No runs yet');
    await page.getByText('arbiter run jobs/examples/quick.yaml').waitFor();
    await open(page, 'runs/987654');
    await heading(page, 'Not found');
    assert.match(await page.locator('main').textContent(), /987654.*See all runs/);
    await open(page, 'elsewhere');
    await heading(page, 'There is no such page');
  },
);

/** WCAG's ratio, of two colours written as #rrggbb. */
function contrast(...colors) {
  const [dark, light] = colors
    .map((color) => {
      const [r, g, b] = color.match(/\w\w/g).map((digits) => {
        const level = parseInt(digits, 16) / 255;
        return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
      });
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const TONES = ['accent', 'good', 'bad', 'warn'];
const TEXT_ON_GROUND = [
  ...['text', 'muted', ...TONES].flatMap((text) =>
    ['page', 'surface', 'sunken'].map((ground) => [text, ground]),
  ),
  ...TONES.map((tone) => [tone, `${tone}-tint`]),
  ...[1, 2, 3, 4, 5, 6].map((number) => [`series-${number}`, 'surface']),
  ['on-accent', 'accent'],
];

/** Checks the theme's contrast, and returns its colours. */
async function readableColors(page) {
  const pairs = await page.evaluate((names) => {
    const style = getComputedStyle(document.body);
    return names.map((pair) => pair.map((name) => style.getPropertyValue(`--${name}`)));
  }, TEXT_ON_GROUND);
  pairs.forEach((pair, i) => assert.ok(contrast(...pair) >= 4.5, TEXT_ON_GROUND[i].join(' on ')));
  return pairs;
}

test(
  'the theme follows the system until it is switched, and is readable',
  { colorScheme: 'dark' },
  async (page) => {
    assert.equal(Math.round(contrast('#000000', '#ffffff')), 21);
    await open(page, `runs/${RUNS.queued}`);
    const dark = await readableColors(page);
    await page.getByRole('button', { name: 'Light theme' }).click();
    await page.reload();
    const light = await readableColors(page);
    assert.notDeepEqual(light, dark);

    await page.emulateMedia({ colorScheme: 'light' });
    await page.getByRole('button', { name: 'Dark theme' }).click();
    assert.deepEqual(await readableColors(page), dark);
  },
);

test('the page of a finished run of kind play goes on refreshing', async (page) => {
  const overview = await api(`runs/${RUNS.queued}`);
  Object.assign(overview.run, { kind: 'play', state: 'finished', name: 'before' });
  await page.route(`**/api/runs/${RUNS.queued}`, (route) => route.fulfill({ json: overview }));
  await open(page, `runs/${RUNS.queued}`);
  await heading(page, 'before');
  overview.run.name = 'after';
  await heading(page, 'after');
});
