// Loads the test files into one process, so that they share a browser. See ../test_browser.sh.

import { pathToFileURL } from 'node:url';

import { runTests } from './harness.js';

for (const file of process.argv.slice(2)) await import(pathToFileURL(file).href);
await runTests();
