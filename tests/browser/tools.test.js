// scripts/lib/tools.sh, with a folder in the place of GitHub.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { run, temporaryFolder } from './support/processes.js';
import { DIST } from './support/site.js';

const ROOT = dirname(DIST);

test('a makers’ build is taken only if it is there and runs', async (context) => {
  const { path, remove } = await temporaryFolder();
  context.after(remove);
  const env = { ...process.env, MASUME_TOOLS: join(path, 'tools'), MASUME_GITHUB_MIRROR: `file://${path}` };
  const script = `. scripts/lib/tools.sh
    cd "${path}"; mkdir inside
    printf '#!/bin/sh\\necho works' >inside/sound; printf '#!/bin/sh\\nexit 1' >inside/broken; chmod +x inside/*
    tar -czf release.tar.gz inside
    from_makers sound missing.tar.gz gnu || echo missing
    from_makers broken release.tar.gz gnu || echo broken
    from_makers sound release.tar.gz gnu && sound
    cd "$TOOLS"; find . -mindepth 1`;
  const printed = await run('bash', ['-euo', 'pipefail', '-c', script], { cwd: ROOT, env });
  assert.equal(printed, 'missing\nbroken\nworks\n./bin\n./bin/sound\n');
});

test('the small wasm-bindgen has the version of the library', () => {
  const versionIn = (lock) =>
    /name = "wasm-bindgen-shared"\nversion = "(.+)"/.exec(readFileSync(join(ROOT, lock), 'utf8'))[1];
  assert.equal(versionIn('scripts/bindgen/Cargo.lock'), versionIn('Cargo.lock'));
});
