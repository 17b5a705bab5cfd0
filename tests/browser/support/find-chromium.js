// Finds Chromium or Chrome. Run by itself, it prints the path, or fails if there is none.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const MAC_APPS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

export function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM || [...onPath, ...MAC_APPS].find(existsSync);
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  return found;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(findChromium());
