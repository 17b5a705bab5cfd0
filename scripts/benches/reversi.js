// The Reversi engine in the built wasm, beside gtp-rhino and its own native build.
// With `matches`, measures its strength instead, which takes about 25 minutes. With `review` or `cores`, times only that.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { FINE_CLOCK, quantile, startSite } from '../lib/browser.js';
import { BUILDS } from '../lib/builds.js';

/** @typedef {{ id: string, board: string, turn: string, empties: number, score: number }} Endgame */

const FFO = '../shared/data/reversi-ffo.tsv';
const CORES_RUNS = 5;
const LARGE_FFO = ['40', '41', '42', '44'];
/** The limits in steps keep level 6 under the time that gtp-rhino takes for a move. */
const MATCHES = [
  '6:120000 rhino:3 200',
  '6:1000000 rhino:4 40',
  '2 1 200',
  '3 2 200',
  '4 3 200',
  '5 4 200',
  '6:120000 5 40',
];

/** @param {string} tool @param {string[]} toolArguments */
const native = (tool, toolArguments) =>
  execFileSync('cargo', ['run', '--quiet', '--release', '--bin', tool, '--', ...toolArguments], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

/** @param {string} text */
const rowsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));

/** @param {string} path @returns {Endgame[]} */
const endgames = (path) =>
  rowsOf(readFileSync(path, 'utf8'))
    .slice(1)
    .map(([id, board, turn, empties, score]) => ({ id, board, turn, empties: Number(empties), score: Number(score) }));

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Times requests from the page, so the trip to the worker is included. They go all at once, as gtp-rhino's do.
 * @param {import('playwright-core').Page} page
 * @param {{ board: string, turn: string }[]} positions
 * @param {object} effort
 * @returns {Promise<{ ms: number, answers: { nodes: number, score: number, exact: boolean }[] }>}
 */
const solveAll = (page, positions, effort) =>
  page.evaluate(
    async (requests) => {
      const start = performance.now();
      const answers = await Promise.all(requests.map((request) => Masume.solve('reversi', request)));
      return { answers: /** @type {any[]} */ (answers), ms: performance.now() - start };
    },
    positions.map(({ board, turn }) => ({ board, turn: turn === 'X' ? 'black' : 'white', ...effort })),
  );

/** @param {import('playwright-core').Page} page @param {{ board: string, turn: string }} position @param {object} effort */
async function solve(page, position, effort) {
  const { ms, answers } = await solveAll(page, [position], effort);
  return { ...answers[0], ms };
}

/** @param {import('playwright-core').Page} page @param {Endgame[]} positions */
async function solveExactly(page, positions) {
  const { ms, answers } = await solveAll(page, positions, { exact: true, timeMs: 600_000 });
  for (const [index, { id, score }] of positions.entries()) {
    if (answers[index].score !== score) throw Error(`position ${id} is ${score}, not ${answers[index].score}`);
  }
  return { ms, nodes: sum(answers.map(({ nodes }) => nodes)) };
}

/**
 * The time that gtp-rhino takes to solve positions exactly, less the time that it takes to start.
 * @param {Endgame[]} positions
 */
function timeRhino(positions) {
  const run = (/** @type {string[]} */ commands) => {
    const start = performance.now();
    const input = ['boardsize 8', ...commands, 'quit\n'].join('\n');
    const { error, stdout } = spawnSync('gtp-rhino', ['-b', '0', '-e', '20', '-w', '20'], { input, encoding: 'utf8' });
    if (!error && stdout.includes('?')) throw Error(`gtp-rhino refused a command: ${stdout}`);
    return error ? NaN : performance.now() - start;
  };
  const commandsFor = (/** @type {Endgame} */ { board, turn }) => [
    `grhino-setup_board ${board} ${turn}`,
    `genmove ${turn === 'X' ? 'black' : 'white'}`,
  ];
  return run(positions.flatMap(commandsFor)) - run([]);
}

/**
 * @param {import('playwright-core').Page} page
 * @param {import('playwright-core').Page} oneCore where a search has no help, and so counts every node
 */
async function timeFfo(page, oneCore) {
  if (!existsSync(FFO)) return console.log(`Skipped the FFO positions: ${FFO} is not there.`);
  const small = endgames(FFO).slice(0, 19);
  const [first, again, rhino] = [await solveExactly(page, small), await solveExactly(page, small), timeRhino(small)];
  console.log(`FFO 1 to 19: ${first.ms.toFixed(0)} ms, then ${again.ms.toFixed(0)} ms; ${first.nodes} nodes`);
  console.log(
    Number.isNaN(rhino)
      ? '  Skipped gtp-rhino: install grhino.'
      : `  gtp-rhino ${rhino.toFixed(0)} ms, ${(rhino / first.ms).toFixed(0)} times the first run (target: 50)`,
  );
  // One at a time, since searches that run together share the memory for their tables.
  const large = { ms: 0, nodes: 0 };
  await solveExactly(oneCore, small);
  for (const position of endgames(FFO).filter(({ id }) => LARGE_FFO.includes(id))) {
    const { ms, nodes } = await solveExactly(oneCore, [position]);
    large.ms += ms;
    large.nodes += nodes;
  }
  const totals = rowsOf(native('reversi-endgames', [FFO, ...LARGE_FFO])).at(-1) ?? [];
  const [nativeNodes, nativeMs] = totals.slice(-2).map(Number);
  if (nativeNodes !== large.nodes) throw Error(`wasm searched ${large.nodes} nodes, but native ${nativeNodes}`);
  console.log(`FFO ${LARGE_FFO.join(', ')}: ${(large.nodes / 1e6).toFixed(1)} million nodes (target: 100)`);
  console.log(
    `  wasm ${large.ms.toFixed(0)} ms, native ${nativeMs} ms: ${(nativeMs / large.ms).toFixed(2)} of native speed (target: 0.67)`,
  );
}

/**
 * A page with a build's script, in a browser that says that it has this many cores.
 * @param {Awaited<ReturnType<typeof startSite>>} site
 * @param {string} dist
 * @param {number} cores
 */
async function pageWith(site, dist, cores) {
  const page = await site.post('', { scripts: [], headers: FINE_CLOCK });
  await page.evaluate((value) => void Object.defineProperty(navigator, 'hardwareConcurrency', { value }), cores);
  await page.addScriptTag({ path: `${dist}/masume-reversi.min.js` });
  return page;
}

/**
 * The large FFO positions, one after another in a new page, with one lane and with as many as there are cores.
 * The first round includes the start of the workers and the unpacking of the weights.
 * @param {Awaited<ReturnType<typeof startSite>>} site
 */
async function timeCores(site) {
  if (!existsSync(FFO)) return console.log(`Skipped the search on several cores: ${FFO} is not there.`);
  const positions = endgames(FFO).filter(({ id }) => LARGE_FFO.includes(id));
  const setups = [{ ...BUILDS[0], cores: 1 }, ...BUILDS.map((build) => ({ ...build, cores: availableParallelism() }))];
  const times = setups.map(() => /** @type {number[][]} */ ([[], []]));
  for (let run = 0; run < CORES_RUNS; run++) {
    for (const [nth, { dist, cores }] of setups.entries()) {
      const page = await pageWith(site, dist, cores);
      await page.waitForTimeout(1000);
      for (const ofRound of times[nth]) {
        let ms = 0;
        for (const position of positions) ms += (await solveExactly(page, [position])).ms;
        ofRound.push(ms);
      }
      await page.context().close();
    }
  }
  for (const [nth, { name, cores }] of setups.entries()) {
    const [first, again] = times[nth].map((ofRound) => quantile(ofRound, 0.5).toFixed(0));
    console.log(`FFO ${LARGE_FFO.join(', ')}, ${name}, cores: ${cores}. ${first} ms, then ${again} ms`);
  }
}

/** @param {import('playwright-core').Page} page */
async function timeTopLevel(page) {
  if (!existsSync(FFO)) console.log(`Skipped the FFO positions with 20 empties: ${FFO} is not there.`);
  const positions = ['tests/fixtures/reversi-endgames.tsv', FFO].filter(existsSync).flatMap(endgames);
  const answers = [];
  for (const position of positions.filter(({ empties }) => empties === 20)) {
    answers.push(await solve(page, position, { level: 6 }));
  }
  const times = answers.map(({ ms }) => ms);
  const [median, worst] = [0.5, 1].map((share) => quantile(times, share).toFixed(0));
  const proved = sum(answers.map(({ exact }) => Number(exact)));
  console.log(`Level 6 at 20 empties: ${proved} of ${times.length} proved; median ${median} ms, worst ${worst} ms`);
  const { ms, nodes } = await solve(page, START, { level: 6 });
  console.log(`Level 6 in the opening: ${ms.toFixed(0)} ms, ${nodes} nodes`);
}

/**
 * Times the review of games between two players of level 5, from the click until the graph is whole.
 * @param {Awaited<ReturnType<typeof startSite>>} site
 */
async function timeReviews(site) {
  /** @type {number[]} */
  const times = [];
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    const page = await site.game('reversi', { opponent: 'human' });
    const review = async (/** @type {string} */ seed) => {
      const place = /** @type {HTMLElement} */ (document.querySelector('[data-masume]'));
      const widget = /** @type {any} */ (Masume.widget(place));
      const find = (/** @type {string} */ selector) =>
        /** @type {HTMLElement} */ (place.shadowRoot?.querySelector(selector));
      while (widget.state().status === 'playing') {
        const { board, turn } = widget.state();
        widget.play(/** @type {any} */ (await Masume.solve('reversi', { board, turn, level: 5, seed })).move);
      }
      const start = performance.now();
      find('[data-action=review]').click();
      while (!find('.graph:not([aria-busy=true])')) await new Promise((resume) => setTimeout(resume, 10));
      return performance.now() - start;
    };
    times.push(await page.evaluate(review, seed));
    await page.close();
  }
  const [median, worst] = [0.5, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(`The review of ${times.length} whole games: median ${median} ms, worst ${worst} ms (target: 5000)`);
}

/** In the page, where no worker can start: the wasm memory after many large searches at once. */
async function peakMemory(/** @type {string} */ board) {
  await Promise.all(Array.from({ length: 12 }, () => Masume.solve('reversi', { board, exact: true, timeMs: 1500 })));
  return Math.max(
    .../** @type {WebAssembly.Memory[]} */ (Reflect.get(window, 'memories')).map((it) => it.buffer.byteLength),
  );
}

/** In the page, before the script: keeps each instance's memory. */
function watchMemories() {
  /** @type {unknown[]} */
  const memories = [];
  Reflect.set(window, 'memories', memories);
  const { instantiate } = WebAssembly;
  Reflect.set(
    WebAssembly,
    'instantiate',
    async (/** @type {WebAssembly.Module} */ module, /** @type {{}} */ imports) => {
      const instance = await instantiate(module, imports);
      memories.push(...Object.values(instance.exports).filter((it) => it instanceof WebAssembly.Memory));
      return instance;
    },
  );
}

const START = { board: `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`, turn: 'X' };

if (process.argv[2] === 'matches') {
  process.stdout.write(native('reversi-accuracy', []));
  for (const match of MATCHES) process.stdout.write(native('reversi-match', match.split(' ')));
} else if (['review', 'cores'].includes(process.argv[2])) {
  const site = await startSite();
  await (process.argv[2] === 'review' ? timeReviews : timeCores)(site);
  await site.close();
} else {
  const site = await startSite();
  const page = await site.game('reversi', {}, { headers: FINE_CLOCK });
  // A browser that has just started keeps both cores busy for a while.
  await page.waitForTimeout(3000);
  const { ms } = await solve(page, START, { level: 3 });
  console.log(`First answer, with the worker's start and the unpacking of the weights: ${ms.toFixed(0)} ms`);
  await timeFfo(page, await pageWith(site, BUILDS[0].dist, 1));
  await timeCores(site);
  await timeTopLevel(page);
  await timeReviews(site);

  const before = (/** @type {import('playwright-core').Page} */ fresh) => fresh.addInitScript(watchMemories);
  const blocked = await site.game(
    'reversi',
    {},
    { before, headers: { 'content-security-policy': "worker-src 'none'" } },
  );
  const bytes = await blocked.evaluate(peakMemory, START.board);
  console.log(`Memory with 12 large searches at once: ${(bytes / 2 ** 20).toFixed(1)} MB (target: 64)`);
  await site.close();
}
