// A picture of a draft, for hosts that allow neither scripts nor frames.
/** @import { GameEntry, Options, Palette } from '../../catalog/types.js' */
/** @import { Engine } from '../../editor/engine.js' */
/** @import { Figure } from '../../editor/picture.js' */
import { modeOf } from '../../catalog/kinds.js';
import { readStages } from '../../catalog/stages.js';
import { lang, make, say } from '../../editor/dom.js';
import { setupOf } from '../../editor/engine.js';
import { follow } from '../../editor/line.js';
import { readMarks } from '../../editor/marks.js';
import { drawPicture, layOut } from '../../editor/picture.js';
import { openingMoves, startOf, treeOf } from '../../editor/position.js';

/** Pixels for each unit of the SVG, which keeps it sharp on a phone. */
const PNG_SCALE = 3;
/** Safari draws nothing on a canvas with a longer side. */
const LONGEST_PNG_SIDE = 4096;

/**
 * The position that a widget opens on. One that deals its own has only an example.
 * @type {(engine: Engine, game: GameEntry, options: Options) => Promise<Figure>}
 */
async function figureOf(engine, game, given) {
  const [stage] = readStages(given.stages ?? '');
  const options = stage ? { ...given, board: stage.board, turn: stage.turn } : given;
  const { felt, shade, coordinates } = options;
  const start = await startOf(engine, game, options);
  if (!start) {
    const { board, lattice } = await engine.stateOf(game, options);
    return { board, lattice, felt, hasCoordinates: coordinates === 'on' };
  }
  const tree = await treeOf(engine, game, options, start);
  const moves = openingMoves(options, tree);
  // A diagram shows a minefield's mines, and anything that is played must not.
  const { board, lattice } =
    options.mode === 'diagram' && !moves.length ? start : await engine.after(game, options, moves);
  const numbered = options.numbers === 'on' ? moves.map((move, index) => [move.replace(/^.*[-!]/, ''), index + 1]) : [];
  const marks = `${options.marks ?? ''} ${follow(tree, moves).note.marks}`;
  return {
    board,
    lattice,
    felt,
    shade,
    marks,
    numbers: Object.fromEntries(numbered),
    hasCoordinates: coordinates !== 'off',
  };
}

/** @type {(game: GameEntry, options: Options, figure: Figure) => string} */
function describe(game, { title, caption, question }, figure) {
  const palette = /** @type {Palette} */ (game.palette);
  const { cells } = layOut(palette, figure);
  const pieces = palette.cells.slice(1).map((kind) => {
    const names = cells.filter((cell) => cell.kind === kind).map(({ name }) => name);
    return names.length ? `${kind.name[lang]}: ${names.join(' ')}` : '';
  });
  const marks = readMarks(figure.marks ?? '').map(
    ({ cell, to, label }) => cell + (to ? `→${to}` : label ? `=${label}` : ''),
  );
  const marked = marks.length ? `${say('marked', '印')}: ${marks.join(' ')}` : '';
  const sentences = [title || game.title[lang], caption, question, ...pieces, marked].filter(Boolean);
  return sentences.map((sentence) => sentence.replace(/[.。]$/, '')).join(say('. ', '。'));
}

/**
 * The options of the page that the picture links to. A diagram leads to its position, to play on from.
 * @type {(engine: Engine, game: GameEntry, options: Options, figure: Figure) => Promise<Options>}
 */
async function playable(engine, game, options, { board }) {
  if (modeOf(options) !== 'diagram') return options;
  const start = await startOf(engine, game, options);
  const moves = start ? openingMoves(options, await treeOf(engine, game, options, start)).join(' ') : '';
  const played = { ...setupOf(options), ...(moves && { moves }) };
  // A minefield as seen, or a drawing that is no game, can still be put to the solver.
  return engine.stateOf(game, played).then(
    () => played,
    () => ({ ...setupOf(options), mode: 'solver', board: board.replaceAll('s', '.') }),
  );
}

/** @type {(engine: Engine, game: GameEntry, options: Options) => Promise<{ svg: Blob, alt: string, link: Options }>} */
export async function stillOf(engine, game, options) {
  const figure = await figureOf(engine, game, options);
  const text = new XMLSerializer().serializeToString(drawPicture(/** @type {Palette} */ (game.palette), figure));
  return {
    svg: new Blob([text], { type: 'image/svg+xml' }),
    alt: describe(game, options, figure),
    link: await playable(engine, game, options, figure),
  };
}

/**
 * @param {Blob} svg
 * @returns {Promise<Blob>}
 */
export async function pngOf(svg) {
  const image = make('img', { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = make('canvas', { width: Math.round(image.width * scale), height: Math.round(image.height * scale) });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob((png) => resolve(/** @type {Blob} */ (png))));
}
