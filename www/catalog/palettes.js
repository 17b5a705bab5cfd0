// How the editor draws each game, and the positions that it starts from.
/** @import { Palette } from './types.js' */
import { phrase } from './phrase.js';

const LAMPS = '00000/00100/01110/00100/00000';
const FIELD = '....../.x..../....x./....../..x.../......';
const ONE_TWO_ONE = '...../11211/00000';
const CROSS = '__...__/__.o.__/..ooo../...o.../...o.../__...__/__...__';

/** @type {Record<string, Palette>} */
export const PALETTES = {
  'lights-out': {
    cells: [
      { symbol: '0', look: 'off', name: phrase('off', '消灯') },
      { symbol: '1', look: 'red', name: phrase('red', '赤') },
      { symbol: '2', look: 'green', name: phrase('green', '緑') },
      { symbol: '3', look: 'blue', name: phrase('blue', '青') },
      { symbol: '4', look: 'yellow', name: phrase('yellow', '黄') },
      { symbol: '5', look: 'purple', name: phrase('purple', '紫') },
    ],
    ground: '#23272f',
    countedBy: 'colors',
    most: 32,
    sample: LAMPS,
    samples: { diagram: { board: LAMPS }, replay: { board: LAMPS }, quiz: { board: LAMPS } },
  },
  minesweeper: {
    cells: [
      { symbol: '.', look: 'covered', name: phrase('hidden', '閉じたマス') },
      { symbol: 'x', look: 'mine', name: phrase('mine', '地雷') },
      ...[...'012345678'].map((symbol) => ({
        symbol,
        look: 'open',
        name: phrase(`open, ${symbol}`, `開いた${symbol}`),
      })),
      { symbol: 'f', look: 'flag', name: phrase('flag', '旗') },
      { symbol: 's', look: 'safe', name: phrase('safe', '安全') },
    ],
    ground: '#6f819c',
    counted: 'x',
    moves: 'open-or-flag',
    most: 100,
    sample: FIELD,
    samples: { diagram: { board: ONE_TWO_ONE }, replay: { board: FIELD }, quiz: { board: ONE_TWO_ONE } },
  },
  reversi: {
    cells: [
      { symbol: '.', look: 'felt', name: phrase('empty', '空き') },
      { symbol: 'X', look: 'black', name: phrase('black', '黒') },
      { symbol: 'O', look: 'white', name: phrase('white', '白') },
    ],
    ground: '#2a8050',
    hasStandardStart: true,
    most: 0,
    sample: '......../......../......../...OX.../...XO.../......../......../........',
    samples: {
      daily: { mode: 'puzzle' },
      quiz: { board: '..XXXXXX/...XOOOX/O.XXOOOX/XXXXOOOX/XXOOXXOX/.OXOXXOX/.OXXXOX./OOOOOOOX', turn: 'white' },
    },
  },
  'peg-solitaire': {
    cells: [
      { symbol: '.', look: 'hole', name: phrase('hole', '穴') },
      { symbol: 'o', look: 'peg', name: phrase('peg', 'ペグ') },
      { symbol: '_', look: 'gap', name: phrase('no hole', '穴なし') },
    ],
    ground: '#e6c38d',
    hasStandardStart: true,
    moves: 'jump',
    most: 11,
    sample: CROSS,
    samples: { quiz: { board: CROSS } },
  },
};
