// Starts the machine's own Chromium. As a program, it only says whether that could be done.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const NODE_MIN = 20;

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 390, height: 800 };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-gpu',
      '--disable-quic',
      '--disable-software-rasterizer',
      '--disable-sync',
      '--process-per-site',
    ],
  });
}

function findObstacle() {
  if (parseInt(process.versions.node) < NODE_MIN) return `Node.js is older than ${NODE_MIN}`;
  return findChromium() ? null : `none of ${NAMES.join(', ')} is on the PATH`;
}

if (process.argv[1] === fileURLToPath(import.meta.url) && findObstacle()) {
  console.error(findObstacle());
  process.exitCode = 1;
}
