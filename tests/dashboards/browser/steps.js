// Steps that the tests of the games list, the viewer and the explorer share.

import assert from 'node:assert/strict';

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits until what follows the address's `?` is `query`. */
export async function waitForQuery(page, query) {
  await page.waitForFunction((wanted) => (location.hash.split('?')[1] ?? '') === wanted, query);
}

/** Lets `change` alter the server's document at /api/`path`, for states that no stored run has. */
export async function amend(page, path, change) {
  await page.route(
    (url) => url.pathname === `/api/${path}`,
    async (route) => {
      const json = await (await fetch(route.request().url())).json();
      change(json);
      await route.fulfill({ json });
    },
  );
}

export async function assertFits(page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(excess <= 0, `the page is ${excess} px too wide`);
}
