// Cargo cannot read package.json, so `npm version` runs this to give the crates the new version.
import { readFileSync, writeFileSync } from 'node:fs';
import { VERSION } from './project.js';

const PLACES = {
  'Cargo.toml': /(?<=\[workspace\.package\]\nversion = ")[^"]+/g,
  'Cargo.lock': /(?<=name = "masume-\w+"\nversion = ")[^"]+/g,
};

for (const [file, place] of Object.entries(PLACES))
  writeFileSync(file, readFileSync(file, 'utf8').replace(place, VERSION));
