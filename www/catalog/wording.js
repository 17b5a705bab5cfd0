// What the builder, the block and the reference call each option. The options themselves are defined in Rust, and a
// test fails when the two differ.
/** @import { GameWording, Phrase, Wording } from './types.js' */

/** @type {(en: string, ja: string) => Phrase} */
export const phrase = (en, ja) => ({ en, ja });

const NO_BOARD = { board: [''] };
const BOARD = phrase('Your own board', '自作の盤面');
const MODE = phrase('Mode', 'モード');
const SIZE = phrase('Size', '大きさ');
const LEVEL = phrase('Level', '難易度');
const SIDES = { black: phrase('Black', '黒'), white: phrase('White', '白') };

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
    when: [NO_BOARD],
  },
  board: { label: BOARD, help: phrase('A board of your own, with `/` between rows.', '行を / で区切って書きます。') },
  record: {
    label: phrase('Saved game', '保存したゲーム'),
    help: phrase(
      'A game to open: the text after `#masume=` in a shared link.',
      '共有リンクの #masume= より後ろを貼ると、そのゲームを開きます。',
    ),
    isRare: true,
  },
  save: {
    label: phrase('After a reload', '再読み込みしたとき'),
    help: phrase('Games and progress stay in the reader’s browser.', '続きと記録は、読者のブラウザに保存されます。'),
    names: { on: phrase('Resume', '続きから'), off: phrase('Start afresh', '最初から') },
    isRare: true,
  },
  assist: {
    label: phrase('Hints and solutions', 'ヒントと解答'),
    help: phrase('Whether the reader may ask for help.', '読者がヒントや解答を見られるかどうか。'),
    names: { on: phrase('Offer', 'あり'), off: phrase('Hide', 'なし') },
    isRare: true,
  },
};

/** @type {Record<string, GameWording>} */
export const GAMES = {
  'lights-out': {
    title: phrase('Lights Puzzle', '点灯パズル'),
    options: {
      mode: {
        label: MODE,
        help: phrase(
          'Dealt puzzles, a run of stages, or the solver and editor.',
          '毎回ちがう問題、ステージ、または解答と作問のツール。',
        ),
        names: {
          play: phrase('Puzzles', 'パズル'),
          stages: phrase('Stages', 'ステージ'),
          solver: phrase('Solver', 'ソルバー'),
        },
      },
      size: {
        label: SIZE,
        help: phrase('`4x4` in `play`, otherwise `5x5`.', '横x縦。パズルでは 4x4、ほかは 5x5 が標準です。'),
        when: [NO_BOARD],
      },
      colors: {
        label: phrase('Colours', '色の数'),
        help: phrase(
          'Counting off. 3 in `play`, otherwise 2; with a board, its highest digit plus one.',
          '消灯も数えます。パズルでは 3、ほかは 2 が標準です。',
        ),
      },
      level: {
        label: phrase('Presses', '最短手数'),
        help: phrase('The fewest presses that solve the puzzle.', 'ちょうどこの手数で解ける問題を出します。'),
        hint: '6',
        when: [{ mode: ['play'], ...NO_BOARD }],
      },
    },
    palette: {
      cells: [
        { symbol: '0', look: 'off', name: phrase('off', '消灯') },
        { symbol: '1', look: 'red', name: phrase('red', '赤') },
        { symbol: '2', look: 'green', name: phrase('green', '緑') },
        { symbol: '3', look: 'blue', name: phrase('blue', '青') },
        { symbol: '4', look: 'yellow', name: phrase('yellow', '黄') },
        { symbol: '5', look: 'purple', name: phrase('purple', '紫') },
      ],
      countedBy: 'colors',
      most: 32,
      sample: '00000/00100/01110/00100/00000',
    },
  },
  minesweeper: {
    title: phrase('Minesweeper', 'マインスイーパー'),
    options: {
      level: {
        label: LEVEL,
        help: phrase(
          '8x8 with 10 mines, 9x9 with 10, 16x16 with 40, or 30x16 with 99.',
          '順に 8x8 に 10 個、9x9 に 10 個、16x16 に 40 個、30x16 に 99 個。',
        ),
        names: {
          classic: phrase('Classic', 'クラシック'),
          beginner: phrase('Beginner', '初級'),
          intermediate: phrase('Intermediate', '中級'),
          expert: phrase('Expert', '上級'),
        },
        when: [NO_BOARD],
      },
      size: {
        label: SIZE,
        help: phrase('A custom field, such as `12x10`.', '12x10 のように、横x縦で指定します。'),
        when: [NO_BOARD],
      },
      mines: {
        label: phrase('Mines', '地雷の数'),
        help: phrase('By default, the level’s share of the cells.', '空欄なら、難易度と同じ割合になります。'),
        when: [NO_BOARD],
      },
      guessing: {
        label: phrase('Guessing', '運の要素'),
        help: phrase(
          '`off` deals fields that logic alone wins. `on` is random but for a safe first click.',
          '「なし」なら、必ず推理だけで解ける盤面を出します。',
        ),
        names: { off: phrase('Never needed', 'なし'), on: phrase('May be needed', 'あり') },
        when: [NO_BOARD],
      },
    },
    palette: {
      cells: [
        { symbol: '.', look: 'covered', name: phrase('safe', '安全') },
        { symbol: 'x', look: 'mine', name: phrase('mine', '地雷') },
        { symbol: '0', look: 'open', name: phrase('already open, as its number', '開いたマス（周りの地雷の数）') },
      ],
      counts: { as: '0', of: 'x' },
      most: 100,
      sample: '....../.x..../....x./....../..x.../......',
    },
  },
  reversi: {
    title: phrase('Reversi', 'リバーシ'),
    options: {
      mode: {
        label: MODE,
        help: phrase(
          'A game, the solo challenge to wipe out one colour, or an endgame puzzle.',
          'ふつうの対局、ひとりで片方の色を消す挑戦、または終盤の問題。',
        ),
        names: {
          play: phrase('Game', '対局'),
          wipeout: phrase('Wipe-out', '全滅チャレンジ'),
          puzzle: phrase('Endgame puzzle', '終盤パズル'),
        },
      },
      opponent: {
        label: phrase('Opponent', '対戦相手'),
        help: phrase('Who plays at first. The reader can change it.', '読者があとから変えることもできます。'),
        names: { human: phrase('Two players', '2人で対戦'), computer: phrase('Computer', 'コンピューター') },
        when: [{ mode: ['play'] }],
      },
      level: {
        label: LEVEL,
        help: phrase(
          'The computer’s strength, or how hard the puzzle is.',
          'コンピューターの強さ、または問題の難しさ。',
        ),
        hint: '3',
        when: [
          { mode: ['play'], opponent: ['computer'] },
          { mode: ['puzzle'], ...NO_BOARD },
        ],
      },
      side: {
        label: phrase('The reader plays', '読者の色'),
        help: phrase('The reader’s colour against the computer.', '黒が先手です。'),
        names: SIDES,
        when: [{ mode: ['play'], opponent: ['computer'] }],
      },
      turn: {
        label: phrase('To move', '手番'),
        help: phrase('Who moves first on your own board.', '自作の盤面で、次に打つ側。'),
        names: SIDES,
        when: [{ board: ['*'] }],
      },
      moves: {
        label: phrase('Transcript', '棋譜'),
        help: phrase('Moves already made, such as `f5d6c3`.', 'f5d6c3 のように書くと、その局面から始まります。'),
      },
      felt: {
        label: phrase('Board colour', '盤の色'),
        help: phrase('Changing it keeps readers’ saved games.', 'あとから変えても、読者の続きは消えません。'),
        names: {
          green: phrase('Green', '緑'),
          blue: phrase('Blue', '青'),
          orange: phrase('Orange', 'オレンジ'),
          black: phrase('Black', '黒'),
        },
      },
    },
    palette: {
      cells: [
        { symbol: '.', look: 'felt', name: phrase('empty', '空き') },
        { symbol: 'X', look: 'black', name: phrase('black', '黒') },
        { symbol: 'O', look: 'white', name: phrase('white', '白') },
      ],
      most: 0,
      sample: '......../......../......../...OX.../...XO.../......../......../........',
    },
  },
  'peg-solitaire': {
    title: phrase('Peg Solitaire', 'ペグ・ソリティア'),
    options: {
      layout: {
        label: phrase('Board', '盤の形'),
        help: phrase('33, 37, 45, 41 or 15 holes.', '穴の数は順に 33、37、45、41、15。'),
        names: {
          english: phrase('English', 'イギリス式'),
          french: phrase('French', 'フランス式'),
          wiegleb: phrase('Wiegleb', 'ヴィーグレプ'),
          diamond: phrase('Diamond', 'ひし形'),
          triangle: phrase('Triangle', '三角形'),
        },
        when: [NO_BOARD],
      },
      lattice: {
        label: phrase('Lattice', '穴の並び'),
        help: phrase('How the holes of your own board are joined.', '三角では、右下がりの斜めにも跳べます。'),
        names: { square: phrase('Square', '四角'), triangle: phrase('Triangular', '三角') },
        when: [{ board: ['*'] }],
      },
      figure: {
        label: phrase('Figure', '最初の形'),
        help: phrase('The classic starting figures of the English board.', 'イギリス式の盤に昔からある問題です。'),
        names: {
          full: phrase('Full board', '標準'),
          cross: phrase('Cross', '十字架'),
          plus: phrase('Plus', 'プラス'),
          fireplace: phrase('Fireplace', '暖炉'),
          pyramid: phrase('Pyramid', 'ピラミッド'),
          arrow: phrase('Arrow', '矢印'),
          diamond: phrase('Diamond', 'ダイヤ'),
        },
        when: [{ layout: ['english'], seed: [''], ...NO_BOARD }],
      },
      verdict: {
        label: phrase('Live verdict', '毎手判定'),
        help: phrase(
          'Says after each jump whether the game can still be won.',
          '跳ぶたびに、まだ解けるかを知らせます。',
        ),
        names: { off: phrase('Off at first', '最初はオフ'), on: phrase('On at first', '最初からオン') },
        when: [{ assist: ['on'] }],
      },
    },
    palette: {
      cells: [
        { symbol: '.', look: 'hole', name: phrase('hole', '穴') },
        { symbol: 'o', look: 'peg', name: phrase('peg', 'ペグ') },
        { symbol: '_', look: 'gap', name: phrase('no hole', '穴なし') },
      ],
      most: 11,
      sample: '__...__/__.o.__/..ooo../...o.../...o.../__...__/__...__',
    },
  },
};
