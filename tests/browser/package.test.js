// The npm package and the crate, installed outside the checkout as their users would.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { isCurrent } from '../../scripts/lib/sources.js';
import { assertPlays, GAMES } from './support/games.js';
import { freePort, run, startServer, temporaryFolder, until } from './support/processes.js';
import { DIST, listen } from './support/site.js';
import { useSite, widgetOn } from './support/widget.js';

const ROOT = dirname(DIST);
const VITE = 'vite@8';
const NPM_INSTALL = ['install', '--no-audit', '--no-fund', '--prefer-offline'];
/** Compiling every script again takes minutes, so unless asked, `prepare` is offered the build under test. */
const env = { ...process.env, MASUME_DIST: process.env.MASUME_TEST_FROM_SOURCE ? '' : DIST };

const site = useSite();
let scratch, repository;

/** A repository of the working tree as it is now, without what git ignores. */
before(async () => {
  scratch = await temporaryFolder();
  process.chdir(ROOT);
  assert.ok(!env.MASUME_DIST || isCurrent(DIST), 'dist/ is older than the sources. Run scripts/build.');
  repository = join(scratch.path, 'masume');
  const files = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const file of files.split('\0').filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(repository, file));
  const git = (...args) =>
    run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args], {
      cwd: repository,
    });
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Snapshot');
});
after(() => scratch.remove());

function project(name, files) {
  const cwd = join(scratch.path, name);
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  return cwd;
}

const APP = {
  'package.json': '{ "private": true, "type": "module" }',
  'index.html': '<!doctype html><div id="game"></div><script type="module" src="/main.js"></script>',
  'main.js': `import Masume from 'masume/lights-out';
    const widget = await Masume.mount(document.getElementById('game'), { game: 'lights-out', level: 8 });
    window.answer = await Masume.solve('lights-out', widget.state());`,
  'server.js': `import Masume, { solve, version } from 'masume';
    const { presses } = await solve('lights-out', { board: '111/111/111' });
    const code = await Masume.solve('lights-out', { board: '?' }).catch((error) => error.code);
    console.log(JSON.stringify({ version, presses, code }));`,
  'render.js': `let started = 0;
    globalThis.setTimeout = globalThis.setInterval = WebAssembly.compileStreaming = () => started++;
    await Promise.all(${JSON.stringify(['masume', ...GAMES.map((game) => `masume/${game}`)])}.map((name) => import(name)));
    process.on('exit', () => console.log(typeof window, typeof document, started));`,
  'typed.ts': `import Masume, { solve, type MasumeError } from 'masume';
    import { mount } from 'masume/lights-out';
    // @ts-expect-error
    import nonsense from 'masume/nonsense';
    const widget = await mount(document.body, { game: 'lights-out', level: 8, mode: 'play', save: false });
    const answer = await solve('lights-out', widget.state());
    export const count: number = answer.result === 'solved' ? answer.count : 0;
    export const code: MasumeError['code'] = 'too-large';
    document.addEventListener('masume:move', ({ detail }) => detail.moves.toFixed());
    // @ts-expect-error
    Masume.mount(document.body, { game: 'lights-out', mode: 'puzzle' });
    // @ts-expect-error
    Masume.mount(document.body, { game: 'chess' });
    // @ts-expect-error
    answer.count;`,
};

async function assertPlaysAt(address) {
  const page = await site.post('', { scripts: [] });
  await page.goto(address);
  await page.waitForFunction(() => window.answer);
  assert.deepEqual([await page.evaluate(() => window.answer.count), page.workers().length], [8, 1]);
  await assertPlays(widgetOn(page));
}

async function assertUsable(cwd) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json')));
  assert.deepEqual(JSON.parse(await run('node', ['server.js'], { cwd, timeout: 60_000 })), {
    version,
    presses: '101/010/101',
    code: 'bad-input',
  });
  assert.equal(await run('node', ['render.js'], { cwd, timeout: 60_000 }), 'undefined undefined 0\n');

  await run('node_modules/.bin/vite', ['build'], { cwd });
  const server = await listen(({ url }, response) => {
    const file = join(cwd, 'dist', url);
    if (!existsSync(file)) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': extname(file) === '.js' ? 'text/javascript' : 'text/html' })
      .end(readFileSync(file));
  });
  await assertPlaysAt(`${server.origin}/index.html`).finally(server.close);
}

test('the tarball holds the scripts and typed modules, and works in Vite, in Node and under server rendering', async (context) => {
  const packed = await run('npm', ['pack', '--json', '--pack-destination', scratch.path], { cwd: repository, env });
  // npm 12 prints an object with the package's name as its key, and earlier versions print a list.
  const [{ filename, files }] = Object.values(JSON.parse(packed));
  const scripts = ['masume', ...GAMES.map((game) => `masume-${game}`)].map((name) => `dist/${name}.min.js`);
  const modules = ['index', ...GAMES].flatMap((name) => [`dist/esm/${name}.js`, `dist/esm/${name}.d.ts`]);
  assert.deepEqual(
    files
      .map(({ path }) => path)
      .filter((path) => path !== 'README.md')
      .sort(),
    ['LICENSE', 'package.json', ...scripts, ...modules].sort(),
  );

  const cwd = project('from-tarball', APP);
  await run('npm', [...NPM_INSTALL, join(scratch.path, filename), VITE], { cwd });
  await assertUsable(cwd);
  await run(
    join(ROOT, 'node_modules/.bin/tsc'),
    ['--noEmit', '--strict', '--skipDefaultLibCheck', '--target', 'es2022', '--module', 'nodenext', 'typed.ts'],
    { cwd },
  );

  const port = await freePort();
  context.after(
    startServer('node_modules/.bin/vite', ['--host', '127.0.0.1', '--port', port, '--strictPort'], { cwd }),
  );
  await until('Vite', async () => (await fetch(`http://127.0.0.1:${port}/main.js`)).ok);
  await assertPlaysAt(`http://127.0.0.1:${port}/`);
});

test('an install from a git URL, which holds no build, works the same', async () => {
  const cwd = project('from-git', APP);
  await run('npm', [...NPM_INSTALL, '--allow-git=all', `git+${pathToFileURL(repository)}`, VITE], { cwd, env });
  await assertUsable(cwd);
});

test('masume-core works as a git dependency, and brings no crate for the browser', async () => {
  const cwd = project('from-cargo', {
    'Cargo.toml': `[package]\nname = "user"\nedition = "2021"\n[dependencies]\nmasume-core = { git = "${pathToFileURL(repository)}" }`,
    'src/main.rs': `use masume_core::{lights_out::{LightsOut, Solver}, Budget, Search};
      fn main() {
          let board = LightsOut::parse("111/111/111", None).unwrap();
          print!("{}", Solver::new(&board).run(Budget::unlimited()).found().unwrap().presses.text(b"01", '/'));
      }`,
  });
  const settings = {
    cwd,
    env: { ...process.env, CARGO_HOME: join(cwd, 'home'), CARGO_TARGET_DIR: join(cwd, 'target') },
  };
  assert.equal(await run('cargo', ['run', '--quiet'], settings), '101/010/101');
  assert.doesNotMatch(readFileSync(join(cwd, 'Cargo.lock'), 'utf8'), /wasm-bindgen|js-sys|web-sys/);
});

test('the lock file ties nobody to one registry', () => {
  assert.doesNotMatch(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'), /"resolved"/);
});
