// The builder: the editor and its form on one side, and the live widget and its code on the other.
/** @import { Draft, OnChange, Problem } from '../../editor/types.js' */
import { kindOf, KINDS, withKind } from '../../catalog/kinds.js';
import { inForce } from '../../catalog/options.js';
import { button, radios } from '../../editor/controls.js';
import { lang, make, patch, say } from '../../editor/dom.js';
import { createEngine } from '../../editor/engine.js';
import { createPreview } from '../../editor/preview.js';
import { createWorkbench } from '../../editor/workbench.js';
import { byId } from '../page.js';
import { createDrafts } from './drafts.js';
import { form } from './form.js';
import { createOutput } from './output.js';

const drafts = createDrafts();
const engine = createEngine(document, async () => Masume);
/** @type {Problem | null | undefined} */
let problem;

/** @type {OnChange} */
function change(draft, typing) {
  drafts.set(draft, typing);
  show();
}

/** @param {-1 | 1} step */
function travel(step) {
  drafts.travel(step);
  show();
}

const workbench = createWorkbench(byId('workbench'), engine, drafts.now(), change);
const output = createOutput(byId('output'), engine, { onChange: change, onCopied: drafts.noteCopied });
const preview = createPreview(byId('preview'), engine, change, (verdict) => {
  problem = verdict;
  draw();
});

/** @type {(game: string, options: Draft['options'], kind: string) => void} */
const turnTo = (game, options, kind) =>
  change({ game, options: kindOf(options) === kind ? options : withKind(CATALOG[game], options, kind) });

/** @param {Draft} draft */
function choices({ game: id, options }) {
  const kind = kindOf(options);
  const games = Object.values(CATALOG).map(({ id, title }) => /** @type {[string, string]} */ ([id, title[lang]]));
  const kinds = Object.entries(KINDS).map(([id, { name }]) => /** @type {[string, string]} */ ([id, name[lang]]));
  return [
    radios('game', say('Which game', 'ゲーム'), games, id, (game) => turnTo(game, drafts.optionsFor(game), kind)),
    radios('kind', say('What to make', '作るもの'), kinds, kind, (kind) => turnTo(id, options, kind)),
    make('small', {}, KINDS[kind].help[lang]),
  ];
}

/** @param {Draft} draft */
const historyButtons = ({ game, options }) => [
  button(say('Undo', '元に戻す'), drafts.canTravel(-1) && (() => travel(-1))),
  button(say('Redo', 'やり直す'), drafts.canTravel(1) && (() => travel(1))),
  button(say('Start a new one', '新しく作る'), () => turnTo(game, {}, kindOf(options))),
];

function draw() {
  const draft = drafts.now();
  const game = CATALOG[draft.game];
  patch(byId('choices'), choices(draft));
  patch(byId('history'), historyButtons(draft));
  patch(byId('form'), form(draft, problem, change));
  output.show(draft, inForce(game, draft.options), problem);
}

function show() {
  workbench.show(drafts.now());
  preview.show(drafts.now());
  draw();
}

// A text field has an undo of its own, and so has the game in the preview.
document.addEventListener('keydown', (event) => {
  const isElsewhere = /** @type {Element} */ (event.target).closest('input:not([type=radio]), textarea, #preview');
  if (isElsewhere || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
  event.preventDefault();
  travel(event.shiftKey ? 1 : -1);
});
show();
