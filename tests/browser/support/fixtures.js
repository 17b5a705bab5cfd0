import { readFileSync } from 'node:fs';

/** The lines of a file in tests/fixtures. */
export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
