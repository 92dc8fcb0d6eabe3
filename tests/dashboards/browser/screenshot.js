// Takes pictures of a dashboard that is being served, and prints whatever its pages complain of.
// Usage: node screenshot.js [--dark] [--phone] [--window] URL FILE.png [URL FILE.png]...

import { parseArgs } from 'node:util';

import { DESKTOP, PHONE, launchChromium } from './chromium.js';

const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  options: { dark: flag, phone: flag, window: flag },
  allowPositionals: true,
});

const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: values.phone ? PHONE : DESKTOP,
    colorScheme: values.dark ? 'dark' : 'light',
    reducedMotion: 'reduce',
  });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => console.error(message.text()));
  for (let i = 0; i + 1 < positionals.length; i += 2) {
    await page.goto('about:blank');
    await page.goto(positionals[i], { waitUntil: 'networkidle' });
    await page.screenshot({ path: positionals[i + 1], fullPage: !values.window });
  }
} finally {
  await browser.close();
}
