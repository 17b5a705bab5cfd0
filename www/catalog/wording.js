// What the builder, the block and the reference call each option. The options themselves are defined in Rust, and a
// test fails when the two differ.
/** @import { GameWording } from './types.js' */
import { ARTICLE_MODES, ILLUSTRATED, inModes, NO_BOARD, PLAYED, TARGET } from './common-wording.js';
import { phrase } from './phrase.js';

const POSITIONED = ['play', ...ILLUSTRATED, 'solver'];
const DEALT = [{ mode: ['play'], ...NO_BOARD }];
const MODE = phrase('Mode', 'モード');
const SIZE = phrase('Size', '大きさ');
const LEVEL = phrase('Level', '難易度');
const SIDES = { black: phrase('Black', '黒'), white: phrase('White', '白') };

const PLAYER = { help: phrase('The player’s name.', '対局者の名前。'), when: inModes('play', 'replay') };
/** @type {(en: string, ja: string) => import('./types.js').Wording} */
const modes = (en, ja) => ({
  label: MODE,
  help: phrase('A game, or one of the modes for articles.', 'ゲームとして遊ぶか、記事向けの表示にするか。'),
  names: { play: phrase(en, ja), ...ARTICLE_MODES },
});

/** @type {Record<string, GameWording>} */
export const GAMES = {
  'lights-out': {
    title: phrase('Lights Puzzle', '点灯パズル'),
    options: {
      mode: modes('Puzzles', 'パズル'),
      size: {
        label: SIZE,
        help: phrase('`4x4` in `play`, otherwise `5x5`.', '横x縦。パズルでは 4x4、ほかは 5x5 が標準です。'),
        when: [{ ...NO_BOARD, stages: [''] }],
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
        when: DEALT,
      },
      target: TARGET,
    },
  },
  minesweeper: {
    title: phrase('Minesweeper', 'マインスイーパー'),
    options: {
      mode: modes('Game', 'ゲーム'),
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
        when: DEALT,
      },
      size: {
        label: SIZE,
        help: phrase('A custom field, such as `12x10`.', '12x10 のように、横x縦で指定します。'),
        when: [{ mode: ['play', 'solver'], ...NO_BOARD }],
      },
      mines: {
        label: phrase('Mines', '地雷の数'),
        help: phrase(
          'By default, the level’s share of the cells. For a field as seen, its total if that is known.',
          '空欄なら、難易度と同じ割合です。途中の局面では、わかっていれば総数を入れます。',
        ),
        when: [...DEALT, { mode: [...ILLUSTRATED, 'solver'] }],
      },
      guessing: {
        label: phrase('Guessing', '運の要素'),
        help: phrase(
          '`off` deals fields that logic alone wins. `on` is random but for a safe first click.',
          '「なし」なら、必ず推理だけで解ける盤面を出します。',
        ),
        names: { off: phrase('Never needed', 'なし'), on: phrase('May be needed', 'あり') },
        when: DEALT,
      },
    },
  },
  reversi: {
    title: phrase('Reversi', 'リバーシ'),
    options: {
      mode: {
        label: MODE,
        help: phrase(
          'A game, the solo challenge to wipe out one colour, an endgame puzzle, or one of the modes for articles.',
          'ふつうの対局、ひとりで片方の色を消す挑戦、終盤の問題、または記事向けの表示。',
        ),
        names: {
          play: phrase('Game', '対局'),
          wipeout: phrase('Wipe-out', '全滅チャレンジ'),
          puzzle: phrase('Endgame puzzle', '終盤パズル'),
          ...ARTICLE_MODES,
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
      black: { label: phrase('Black’s name', '黒の名前'), ...PLAYER },
      white: { label: phrase('White’s name', '白の名前'), ...PLAYER },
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
  },
  'peg-solitaire': {
    title: phrase('Peg Solitaire', 'ペグ・ソリティア'),
    options: {
      mode: modes('Game', 'ゲーム'),
      target: TARGET,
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
        when: [{ mode: POSITIONED, ...NO_BOARD }],
      },
      lattice: {
        label: phrase('Lattice', '穴の並び'),
        help: phrase('How the holes of your own board are joined.', '三角では、右下がりの斜めにも跳べます。'),
        names: { square: phrase('Square', '四角'), triangle: phrase('Triangular', '三角') },
        when: [{ board: ['*'] }, { stages: ['*'] }],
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
        when: [{ mode: POSITIONED, layout: ['english'], seed: [''], ...NO_BOARD }],
      },
      verdict: {
        label: phrase('Live verdict', '毎手判定'),
        help: phrase(
          'Says after each jump whether the game can still be won.',
          '跳ぶたびに、まだ解けるかを知らせます。',
        ),
        names: { off: phrase('Off at first', '最初はオフ'), on: phrase('On at first', '最初からオン') },
        when: [{ mode: PLAYED, assist: ['on'] }],
      },
    },
  },
};
