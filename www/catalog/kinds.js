// What an author can make: the modes for articles, a daily puzzle, and a game in any of its own modes.
/** @import { GameEntry, Options, Phrase } from './types.js' */
import { phrase } from './phrase.js';
import { writeStage } from './stages.js';

/** @type {Record<string, { name: Phrase, help: Phrase }>} */
export const KINDS = {
  game: { name: phrase('Game', 'ゲーム'), help: phrase('Readers play it in the post.', '記事の中で遊べます。') },
  daily: {
    name: phrase('Daily', '日替わり'),
    help: phrase('A new puzzle each day, the same for everyone.', '全員共通の問題が、毎日ひとつ出ます。'),
  },
  diagram: {
    name: phrase('Diagram', '図'),
    help: phrase('A still picture, with marks and a caption.', '印と説明を付けられる、動かない図です。'),
  },
  replay: {
    name: phrase('Replay', '棋譜再生'),
    help: phrase(
      'Your moves, to step through with comments and variations.',
      '手順を、コメントや変化と一緒にたどれます。',
    ),
  },
  quiz: {
    name: phrase('Quiz', 'クイズ'),
    help: phrase('A position and a question, judged at once.', '局面を出題し、答えをその場で判定します。'),
  },
  stages: {
    name: phrase('Stages', 'ステージ'),
    help: phrase('A run of puzzles, with stars and progress.', '星を集めながら、順に解いていく問題集です。'),
  },
  solver: {
    name: phrase('Solver', 'ソルバー'),
    help: phrase('Readers enter a position, and get its answer.', '読者が入力した局面の答えを示します。'),
  },
};

/** @param {Options} options */
export const modeOf = (options) => options.mode || 'play';

/** @param {Options} options */
export const kindOf = (options) =>
  options.mode in KINDS ? options.mode : options.seed === 'daily' && !options.board ? 'daily' : 'game';

/**
 * Options for another kind of thing. The author's position comes along. Without one, it starts from an example.
 * @param {GameEntry} game
 * @param {Options} options
 * @param {string} kind
 * @returns {Options}
 */
export function withKind(game, options, kind) {
  const samples = game.palette?.samples ?? {};
  const next = { ...options };
  const sample = Object.entries(samples[kindOf(options)] ?? {});
  if (sample.every(([name, value]) => next[name] === value)) for (const [name] of sample) delete next[name];
  delete next.mode;
  delete next.step;
  if (next.seed === 'daily') delete next.seed;

  if (kind === 'game') return next;
  if (kind === 'daily') {
    for (const name of ['board', 'moves', 'record']) delete next[name];
    return { ...next, ...samples.daily, seed: 'daily' };
  }
  if (kind === 'stages' && next.board)
    next.stages ||= writeStage({ name: '', board: next.board, turn: next.turn, target: next.target ?? '' });
  return { ...(!next.board && !next.moves && samples[kind]), ...next, mode: kind };
}
