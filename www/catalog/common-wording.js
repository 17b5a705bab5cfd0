// The wording of the options that every game has.
/** @import { Condition, Wording } from './types.js' */
import { KINDS } from './kinds.js';
import { phrase } from './phrase.js';

/** @type {(...modes: string[]) => Condition[]} */
export const inModes = (...mode) => [{ mode }];

/** The modes in which a reader plays a whole game. Two of them are Reversi's. */
export const PLAYED = ['play', 'wipeout', 'puzzle'];
export const ILLUSTRATED = ['diagram', 'replay', 'quiz'];
export const NO_BOARD = { board: [''] };
const NOT_STILL = [...PLAYED, 'replay', 'quiz', 'stages', 'solver'];

export const ARTICLE_MODES = Object.fromEntries(
  [...ILLUSTRATED, 'stages', 'solver'].map((mode) => [mode, KINDS[mode].name]),
);

/** @type {Wording} */
export const TARGET = {
  label: phrase('Target', '目標の盤面'),
  help: phrase(
    'In `quiz`, a board to reach in any number of moves.',
    '何手かけてもよいので、この盤面にできたら正解です。',
  ),
  when: inModes('quiz'),
  isDrawn: true,
};

/** @type {Record<string, Wording>} */
export const COMMON = {
  lang: {
    label: phrase('Language', '言語'),
    help: phrase('`auto` follows the nearest `lang` attribute.', '自動では、ページの言語に合わせます。'),
    names: { auto: phrase('As the page', '自動'), ja: phrase('日本語', '日本語'), en: phrase('English', 'English') },
    isRare: true,
  },
  theme: {
    label: phrase('Theme', '配色'),
    help: phrase('`auto` follows the background behind the game.', '自動では、ページの背景色に合わせます。'),
    names: { auto: phrase('As the page', '自動'), light: phrase('Light', 'ライト'), dark: phrase('Dark', 'ダーク') },
    isRare: true,
  },
  seed: {
    label: phrase('Seed', 'シード'),
    help: phrase(
      'Any text gives every reader the same puzzle. `daily` gives a new one each day.',
      '好きな文字を入れると、全員に同じ問題が出ます。daily なら日替わりです。',
    ),
    when: [{ mode: PLAYED, ...NO_BOARD }],
  },
  board: {
    label: phrase('Your own board', '自作の盤面'),
    help: phrase('A board of your own, with `/` between rows.', '行を / で区切って書きます。'),
    when: inModes(...PLAYED, ...ILLUSTRATED, 'solver'),
    isDrawn: true,
  },
  record: {
    label: phrase('Saved game', '保存したゲーム'),
    help: phrase(
      'A game to open: the text after `#masume=` in a shared link.',
      '共有リンクの #masume= より後ろを貼ると、そのゲームを開きます。',
    ),
    when: inModes(...PLAYED, 'solver'),
    isRare: true,
  },
  save: {
    label: phrase('After a reload', '再読み込みしたとき'),
    help: phrase('Games and progress stay in the reader’s browser.', '続きと記録は、読者のブラウザに保存されます。'),
    names: { on: phrase('Resume', '続きから'), off: phrase('Start afresh', '最初から') },
    when: inModes(...NOT_STILL),
    isRare: true,
  },
  assist: {
    label: phrase('Hints and solutions', 'ヒントと解答'),
    help: phrase('Whether the reader may ask for help.', '読者がヒントや解答を見られるかどうか。'),
    names: { on: phrase('Offer', 'あり'), off: phrase('Hide', 'なし') },
    when: inModes(...NOT_STILL),
    isRare: true,
  },
  'save-id': {
    label: phrase('Name of the save', '保存の名前'),
    help: phrase(
      'Lets a reader’s save follow the widget to any page of the site.',
      '同じ名前なら、別のページに移しても読者の続きが残ります。',
    ),
    when: [{ mode: [...PLAYED, 'quiz', 'stages', 'solver'], save: ['on'] }],
    isRare: true,
  },
  title: {
    label: phrase('Title', '題名'),
    help: phrase(
      'Replaces the game’s name in the header and in shared text.',
      '見出しと共有する文で、ゲーム名の代わりに使います。',
    ),
    when: inModes(...NOT_STILL),
  },
  caption: {
    label: phrase('Caption', '説明'),
    help: phrase('Shown under the board.', '盤の下に表示します。'),
  },
  controls: {
    label: phrase('Controls', '操作部'),
    help: phrase('`minimal` leaves one row of buttons.', '最小では、ボタンが1列だけになります。'),
    names: { full: phrase('All', 'すべて'), minimal: phrase('Minimal', '最小') },
    when: inModes(...NOT_STILL),
    isRare: true,
  },
  coordinates: {
    label: phrase('Coordinates', '座標'),
    help: phrase('`auto` shows them whenever a text names a cell.', '自動では、文にマスの名前が出るときに表示します。'),
    names: { auto: phrase('When needed', '自動'), on: phrase('Show', 'あり'), off: phrase('Hide', 'なし') },
    isRare: true,
  },
  accent: {
    label: phrase('Accent colour', '強調色'),
    help: phrase('A hex colour, such as `#a83a24`.', '#a83a24 のような16進の色です。'),
    pattern: '^#?([\\da-f]{3}){1,2}$',
    isRare: true,
  },
  'share-url': {
    label: phrase('Address of the post', '記事のアドレス'),
    help: phrase(
      'Where Share leads. It starts with `https://` or `http://`.',
      '共有したときの行き先。https:// か http:// で始めます。',
    ),
    pattern: '^https?://[^\\s/]\\S*$',
    when: inModes(...NOT_STILL),
    isRare: true,
  },
  moves: {
    label: phrase('Moves', '手順'),
    help: phrase(
      'Moves from the first position. A replay shows their `{comments}` and `(variations)`.',
      '最初の局面からの手順。棋譜再生では {コメント} と (変化) も表示します。',
    ),
    when: inModes(...PLAYED, ...ILLUSTRATED, 'solver'),
    isDrawn: true,
  },
  step: {
    label: phrase('Moves made at first', '最初に進める手数'),
    help: phrase(
      'How many of the `moves` are made at first: none in `replay`, and otherwise all.',
      '空欄なら、棋譜再生では 0、ほかは最後までです。',
    ),
    when: [{ mode: ILLUSTRATED, moves: ['*'] }],
  },
  marks: {
    label: phrase('Marks', '印'),
    help: phrase(
      '`c4` rings a cell, `c4:A` labels it and `c4-e4` draws an arrow.',
      'c4 で丸、c4:A で文字、c4-e4 で矢印です。',
    ),
    when: inModes(...ILLUSTRATED),
    isDrawn: true,
  },
  shade: {
    label: phrase('Shaded cells', '塗るマス'),
    help: phrase('Cells to tint, such as `a1 b2/blue`.', 'a1 b2/blue のように書きます。'),
    when: inModes(...ILLUSTRATED),
    isDrawn: true,
  },
  numbers: {
    label: phrase('Move numbers', '手数の表示'),
    help: phrase(
      'Writes on each cell the number of the last move made there.',
      'そのマスに最後に打った手の番号を書きます。',
    ),
    names: { off: phrase('Hide', 'なし'), on: phrase('Show', 'あり') },
    when: inModes('diagram', 'replay'),
  },
  cell: {
    label: phrase('Cell size', 'マスの大きさ'),
    help: phrase(
      'The greatest size of a diagram’s cells, in pixels.',
      '最大の大きさ（px）。小さな図は横に並べられます。',
    ),
    when: inModes('diagram'),
  },
  question: {
    label: phrase('Question', '問題文'),
    help: phrase('Replaces a quiz’s usual prompt.', '空欄なら、標準の問題文になります。'),
    when: inModes('quiz'),
    isLong: true,
  },
  answer: {
    label: phrase('Right moves', '正解の手'),
    help: phrase(
      'A quiz’s right moves, with spaces between. Without any, the solver decides.',
      '空白で区切ります。空欄なら、ソルバーが判定します。',
    ),
    when: inModes('quiz'),
    isDrawn: true,
  },
  explain: {
    label: phrase('Explanation', '解説'),
    help: phrase('Shown once a quiz is solved or given up.', '正解したあと、またはあきらめたあとに表示します。'),
    when: inModes('quiz'),
    isLong: true,
  },
  stages: {
    label: phrase('Stages', 'ステージ'),
    help: phrase(
      'Your own stages, each `name=board:target`, with `;` between.',
      '名前=盤面:目標 を ; で区切ります。名前と目標は省けます。',
    ),
    when: inModes('stages'),
    isDrawn: true,
  },
};
