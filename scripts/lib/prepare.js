// npm's `prepare` step, which `npm pack` and an install from git run. It builds dist/ unless that is up to date.
// MASUME_DIST may name a build made elsewhere, which is used only if it came from these same sources.
import { spawnSync } from 'node:child_process';
import { cpSync, realpathSync } from 'node:fs';
import { isCurrent } from './sources.js';

const { INIT_CWD, MASUME_DIST, npm_command: command, npm_config_user_agent: agent } = process.env;
const isInstallingOwnTools =
  agent?.startsWith('npm/') &&
  ['install', 'ci'].includes(command ?? '') &&
  realpathSync(INIT_CWD ?? '.') === realpathSync('.');

if (!isInstallingOwnTools && !isCurrent('dist')) {
  if (MASUME_DIST && isCurrent(MASUME_DIST)) cpSync(MASUME_DIST, 'dist', { recursive: true });
  // Standard output is npm's: scripts read the tarball's name from it.
  else process.exitCode = spawnSync('bash', ['scripts/build'], { stdio: ['ignore', 2, 2] }).status ?? 1;
}
