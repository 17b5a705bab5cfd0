// The list of an author's stages, each with the solver's verdict.
/** @import { Stage } from '../../catalog/types.js' */
/** @import { Bench } from '../types.js' */
import { readStages, writeStage, writeStages } from '../../catalog/stages.js';
import { button, field, row } from '../controls.js';
import { make, say } from '../dom.js';

/** @param {Bench} bench */
export function stageList(bench) {
  const { game, picks, options } = bench;
  const stages = readStages(options.stages ?? '');
  const selected = stages[picks.stage];

  /** @type {(edit: (stages: Stage[]) => unknown, typing?: string) => void} */
  const editStages = (edit, typing) =>
    bench.act(() => {
      const stages = readStages(bench.options.stages ?? '');
      edit(stages);
      bench.change({ stages: writeStages(stages) }, typing);
    });
  const add = () =>
    editStages((stages) => {
      const copy = stages[picks.stage] ?? { board: game.palette?.samples.quiz.board, turn: '', target: '' };
      stages.splice(picks.stage + 1, 0, { ...copy, name: '' });
      picks.stage = Math.min(picks.stage + 1, stages.length - 1);
    });
  /** @param {number} step */
  const moveBy = (step) =>
    !!stages[picks.stage + step] &&
    (() => editStages((stages) => stages.splice((picks.stage += step), 0, ...stages.splice(picks.stage - step, 1))));

  if (!selected) {
    const note = say('Readers get the built-in stages.', '組み込みのステージが出ます。');
    return make(
      'div',
      { class: 'stack' },
      make('small', {}, note),
      row(button(say('Make stages of my own', 'ステージを自作する'), add)),
    );
  }

  const items = stages.map((stage, index) => {
    const problem = bench.verdictOn({ ...options, board: '', turn: '', target: '', stages: writeStage(stage) });
    const verdict =
      problem === undefined
        ? say('checking…', '確認中…')
        : problem
          ? say('✗ has a problem', '✗ 要修正')
          : say('✓ can be solved', '✓ 解けます');
    const select = () => bench.act(() => (picks.stage = index));
    const name = button(`${index + 1}. ${stage.name}`, select, {
      class: 'move',
      'aria-current': index === picks.stage && 'true',
    });
    return make('li', {}, name, make('small', { class: !!problem && 'problem' }, verdict));
  });
  const name = field({
    name: 'stage-name',
    label: say('Name of this stage', 'このステージの名前'),
    value: selected.name,
    help: say('It cannot hold ; or =.', '「;」と「=」は使えません。'),
    onChange: (text) =>
      editStages((stages) => (stages[picks.stage].name = text.replace(/[;；=＝]/g, '')), `name ${picks.stage}`),
  });
  const turn = game.controls.find((control) => control.name === 'turn');
  const side =
    turn &&
    field({
      name: 'stage-turn',
      label: say('To move', '手番'),
      value: selected.turn,
      choices: [
        ['', say('Black', '黒')],
        ['white', say('White', '白')],
      ],
      onChange: (side) => editStages((stages) => (stages[picks.stage].turn = side)),
    });
  return make(
    'div',
    { class: 'stack' },
    make('ol', { class: 'stages' }, ...items),
    row(
      button(say('Add a stage', 'ステージを追加'), add),
      button(say('Earlier', '前へ移す'), moveBy(-1)),
      button(say('Later', '後ろへ移す'), moveBy(1)),
      button(say('Delete', '削除'), () => editStages((stages) => stages.splice(picks.stage, 1))),
    ),
    make('div', { class: 'fields' }, name, side),
  );
}
