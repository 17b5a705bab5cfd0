// The editor that the builder and the block share: a board, and tools that change a draft's options on it.
/** @import { Options, Palette } from '../catalog/types.js' */
/** @import { Engine } from './engine.js' */
/** @import { Bench, Draft, OnChange, Panel, Problem, Tool } from './types.js' */
import { modeOf, withKind } from '../catalog/kinds.js';
import { inForce, offered } from '../catalog/options.js';
import { readStages, writeStage, writeStages } from '../catalog/stages.js';
import { symbolAt } from './board.js';
import { button, radios, row } from './controls.js';
import { make, patch, say } from './dom.js';
import { effectOf, problemOf } from './engine.js';
import { follow, movesOf } from './line.js';
import { ANSWER_PANEL } from './panels/answer.js';
import { BOARD_PANEL, TARGET_PANEL } from './panels/draw.js';
import { MARKS_PANEL } from './panels/marks.js';
import { MOVES_PANEL } from './panels/moves.js';
import { pasteBox } from './panels/paste.js';
import { stageList } from './panels/stages.js';
import { openingMoves, startOf, treeOf } from './position.js';
import { surface } from './surface.js';

/**
 * Each tool has the name of the option that it writes.
 * @type {Record<Tool, Panel>}
 */
const PANELS = {
  board: BOARD_PANEL,
  moves: MOVES_PANEL,
  marks: MARKS_PANEL,
  answer: ANSWER_PANEL,
  target: TARGET_PANEL,
};
const OF_A_STAGE = ['board', 'turn', 'target'];

/**
 * @param {Element} place
 * @param {Engine} engine
 * @param {Draft} first
 * @param {OnChange} onChange
 */
export function createWorkbench(place, engine, first, onChange) {
  let draft = first;
  let queue = Promise.resolve();
  let waiting = 0;
  let message = '';
  let fault = '';
  let isStopped = false;
  /** @type {AbortController | undefined} */
  let job;
  /** @type {Map<string, Problem | null | undefined>} */
  const verdicts = new Map();
  let checks = Promise.resolve();

  /** @type {Bench} */
  const bench = {
    engine,
    game: CATALOG[draft.game],
    options: {},
    played: [],
    picks: {
      tool: 'board',
      stage: 0,
      from: '',
      brush: '',
      isFlagging: false,
      mark: 'ring',
      color: '',
      label: '',
      pasted: '',
      games: [],
      nth: 1,
    },
    tell: (text) => (message = text),
    change(changed, typing) {
      const options = { ...draft.options, ...changed };
      const stages = stagesOf(draft.options);
      if (stages.length && OF_A_STAGE.some((name) => name in changed)) {
        Object.assign(stages[bench.picks.stage], changed);
        options.stages = writeStages(stages);
        for (const name of OF_A_STAGE) options[name] = draft.options[name] ?? '';
      }
      set({ ...draft, options }, typing);
    },
    replace: (next) => set(next),
    act(edit) {
      job?.abort();
      waiting++;
      place.setAttribute('aria-busy', 'true');
      queue = queue.then(async () => {
        message = '';
        await Promise.resolve().then(edit).catch(complain);
        await refresh();
        if (!--waiting) place.removeAttribute('aria-busy');
      });
    },
    work: (run) =>
      bench.act(() => {
        const mine = (job = new AbortController());
        /** @param {() => void} report */
        const finish = (report) => mine.signal.aborted || bench.act(report);
        run(mine.signal).then(
          (result) => finish(() => bench.tell(result)),
          (error) => finish(() => complain(error)),
        );
      }),
    verdictOn(options) {
      const { game } = bench;
      const tried = inForce(game, options);
      const key = JSON.stringify([game.id, tried]);
      if (!verdicts.has(key)) {
        verdicts.set(key, undefined);
        checks = checks.then(async () => {
          verdicts.set(
            key,
            await engine.stateOf(game, tried).then(
              () => null,
              (error) => problemOf(game, error),
            ),
          );
          queue = queue.then(draw);
        });
      }
      return verdicts.get(key);
    },
  };

  /** @param {unknown} error */
  const complain = (error) => bench.tell(problemOf(bench.game, error).message);

  /** @param {Options} options */
  const stagesOf = (options) => (modeOf(options) === 'stages' ? readStages(options.stages ?? '') : []);

  /** @type {OnChange} */
  function set({ game, options }, typing) {
    draft = { game, options: Object.fromEntries(Object.entries(options).filter(([, value]) => value)) };
    onChange(draft, typing);
  }

  function tools() {
    const { game, options, start, tree } = bench;
    /** @param {Tool} tool */
    const isOffered = (tool) =>
      modeOf(options) === 'stages'
        ? tool === 'board' || (tool === 'target' && game.controls.some(({ name }) => name === tool))
        : offered(game, options).some(({ name }) => name === tool);
    const all = /** @type {Tool[]} */ (Object.keys(PANELS));
    return start ? all.filter((tool) => tool === 'board' || (tree && isOffered(tool))) : [];
  }

  /** Reads the draft into the bench, as far as it can be read. */
  async function load() {
    const { picks } = bench;
    const game = CATALOG[draft.game];
    const options = inForce(game, draft.options);
    if (game !== bench.game || modeOf(options) !== modeOf(bench.options)) {
      const tool = modeOf(options) === 'replay' ? 'moves' : 'board';
      Object.assign(picks, { tool, played: undefined, from: '', brush: '' });
    }
    const stages = stagesOf(options);
    picks.stage = Math.max(Math.min(picks.stage, stages.length - 1), 0);
    if (stages.length) {
      const { board, turn, target } = stages[picks.stage];
      Object.assign(options, { board, turn, target });
    }
    Object.assign(bench, { game, options, start: undefined, tree: undefined, position: undefined, played: [] });

    const start = (bench.start = await startOf(engine, game, options));
    if (!start) return;
    const tree = await treeOf(engine, game, options, start);
    const isStepping = picks.tool === 'moves' || (picks.tool === 'marks' && modeOf(options) === 'replay');
    bench.played = isStepping ? follow(tree, picks.played ?? movesOf(tree.line)).played : openingMoves(options, tree);
    bench.position = bench.played.length ? await engine.after(game, options, bench.played) : start;
    bench.tree = tree;
  }

  async function refresh() {
    fault = await load().then(
      () => '',
      (error) => problemOf(bench.game, error).message,
    );
    draw();
  }

  /** What the solver makes of a quiz, or of the selected stage. */
  function verdict() {
    const stage = stagesOf(bench.options)[bench.picks.stage];
    if (stage) return bench.verdictOn({ ...draft.options, stages: writeStage(stage) })?.message;
    if (modeOf(bench.options) !== 'quiz') return undefined;
    const problem = bench.verdictOn(draft.options);
    if (problem === undefined) return say('Checking…', '確認中…');
    return problem?.message ?? say('✓ This quiz has a right answer.', '✓ このクイズには正解があります。');
  }

  function ownBoardButton() {
    const { game, options } = bench;
    const own = { ...(options.seed === 'daily' ? withKind(game, options, 'game') : options), record: '' };
    const begin = () => bench.replace({ ...draft, options: { ...own, board: game.palette?.sample ?? '' } });
    const isOffered = game.palette && modeOf(options) !== 'stages';
    return isOffered && row(button(say('Draw a board of my own', '盤面を自分で描く'), () => bench.act(begin)));
  }

  /**
   * A click waits for the edits before it, which may have changed the board under it.
   * @type {(tool: Tool, cell: string) => boolean}
   */
  const isStillThere = (tool, cell) => tools().includes(tool) && !!symbolAt(PANELS[tool].board(bench).board, cell);

  function draw() {
    if (isStopped) return;
    const { game, options, picks, start } = bench;
    const usable = tools();
    const tool = usable.includes(picks.tool) ? picks.tool : usable[0];
    const panel = PANELS[tool];
    /** @param {string} tool */
    const pick = (tool) => bench.act(() => Object.assign(picks, { tool, from: '' }));
    const isWorking = job && !job.signal.aborted;
    patch(place, [
      pasteBox(bench),
      modeOf(options) === 'stages' && stageList(bench),
      usable.length > 1 &&
        radios(
          'tool',
          say('Tool', '道具'),
          usable.map((tool) => [tool, PANELS[tool].name]),
          tool,
          pick,
        ),
      panel
        ? surface(
            /** @type {Palette} */ (game.palette),
            { ...panel.board(bench), lattice: start?.lattice, felt: options.felt },
            picks.from,
            (cell) => bench.act(() => isStillThere(tool, cell) && panel.click(bench, cell)),
          )
        : ownBoardButton(),
      make(
        'p',
        { role: 'status' },
        isWorking ? say('The solver is working…', 'ソルバーが計算中…') : message || fault || verdict(),
      ),
      isWorking && row(button(say('Cancel', '中止'), () => bench.act(() => {}))),
      !!(fault && start && options.moves) &&
        row(button(say('Remove the moves', '手順を消す'), () => bench.act(() => bench.change({ moves: '' })))),
      make('div', { class: 'stack' }, ...(panel?.controls(bench) ?? [])),
    ]);
  }

  place.setAttribute('data-editor', '');
  bench.act(() => {});
  return {
    /** @param {Draft} next from outside: an undo, or a field of the form */
    show(next) {
      const isNew = effectOf(next) !== effectOf(draft);
      draft = next;
      if (isNew) bench.act(() => {});
    },
    stop() {
      job?.abort();
      isStopped = true;
      place.replaceChildren();
    },
  };
}
