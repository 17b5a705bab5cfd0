// The first release's build, for benchmarks to run beside.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';

const COMMIT = '8949788';
const CHECKOUT = 'target/released';

/** Its `dist` folder: `MASUME_RELEASED`, or one that is built from this repository's history the first time. */
export function releasedDist() {
  if (process.env.MASUME_RELEASED) return process.env.MASUME_RELEASED;
  if (!existsSync(`${CHECKOUT}/dist/masume.min.js`)) {
    mkdirSync(CHECKOUT, { recursive: true });
    execFileSync('tar', ['-x', '-C', CHECKOUT], {
      input: execFileSync('git', ['archive', COMMIT], { maxBuffer: 1 << 28 }),
    });
    execFileSync('scripts/build', { cwd: CHECKOUT, stdio: ['ignore', process.stderr, process.stderr] });
  }
  return `${CHECKOUT}/dist`;
}
