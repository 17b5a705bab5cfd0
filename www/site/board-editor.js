// Draws a board of one's own, in step with its board text.
/** @import { Control, Options, Palette } from '../catalog/types.js' */
import { legendOf, plain } from '../catalog/options.js';
import { lang, make, say } from './page.js';

/** A larger board is only edited as text. */
const MOST_DRAWN = 32;

/**
 * @param {Palette} palette
 * @param {Control} control
 * @param {Options} options the builder's present choices
 * @param {(board: string) => void} onChange
 */
export function createBoardEditor(palette, control, options, onChange) {
  const symbols = palette.cells.map(({ symbol }) => symbol);
  const most = Math.min(palette.most, MOST_DRAWN);
  const toggle = make('input', { type: 'checkbox', name: 'draw' });
  const text = make('textarea', { id: 'option-board', name: 'board', rows: 2, spellcheck: 'false' });
  const grid = make('div', { class: 'drawing', role: 'group', 'aria-label': control.label[lang] });
  const [width, height] = ['width', 'height'].map((name) => make('input', { type: 'number', name, min: 1, max: most }));
  /** @type {string[][]} */
  let rows = [];

  /** @param {string} typed */
  const known = (typed) =>
    symbols.find((symbol) => symbol.toLowerCase() === typed.toLowerCase()) ??
    (palette.counts && /\d/.test(typed) ? palette.counts.as : undefined);

  /** Text in a form that only the widget reads is left alone, and not drawn. */
  function readText() {
    const lines = text.value
      .normalize('NFKC')
      .split(/[/\n]/)
      .map((line) => [...line.replace(/\s/g, '')])
      .filter((line) => line.length);
    const isPlain =
      lines.length <= MOST_DRAWN &&
      lines.every((line) => line.length === lines[0].length && line.length <= MOST_DRAWN && line.every(known));
    rows = isPlain ? lines.map((line) => line.map((typed) => known(typed) ?? '')) : [];
    drawGrid();
  }

  /** @type {(x: number, y: number) => string} */
  function written(x, y) {
    const { counts } = palette;
    if (rows[y][x] !== counts?.as) return rows[y][x];
    const around = rows.slice(Math.max(y - 1, 0), y + 2).flatMap((row) => row.slice(Math.max(x - 1, 0), x + 2));
    return String(around.filter((symbol) => symbol === counts.of).length);
  }

  function writeText() {
    text.value = rows.map((row, y) => row.map((_, x) => written(x, y)).join('')).join('/');
    onChange(text.value);
  }

  function paint() {
    for (const [index, button] of [...grid.children].entries()) {
      const [x, y] = [index % rows[0].length, Math.floor(index / rows[0].length)];
      const { symbol, name, look } = palette.cells[symbols.indexOf(rows[y][x])];
      button.className = look;
      button.textContent = symbol === palette.counts?.as ? written(x, y) : '';
      button.setAttribute('aria-label', `${columnName(x)}${y + 1}, ${name[lang]}`);
    }
  }

  function drawGrid() {
    const cells = rows.flatMap((row, y) =>
      row.map((_, x) => {
        const button = make('button', { type: 'button', tabindex: x || y ? -1 : 0 });
        button.addEventListener('click', () => {
          const count = palette.countedBy ? Number(options[palette.countedBy]) || 2 : symbols.length;
          const next = symbols.indexOf(rows[y][x]) + 1;
          rows[y][x] = (next < count && symbols[next]) || symbols[0];
          paint();
          writeText();
        });
        return button;
      }),
    );
    grid.replaceChildren(...cells);
    grid.style.setProperty('--columns', String(rows[0]?.length ?? 1));
    if (rows.length) [width.value, height.value] = [String(rows[0].length), String(rows.length)];
    paint();
  }

  function resize() {
    if (![width, height].every((input) => input.value && input.validity.valid)) return;
    rows = Array.from({ length: height.valueAsNumber }, (_, y) =>
      Array.from({ length: width.valueAsNumber }, (_, x) => rows[y]?.[x] ?? symbols[0]),
    );
    drawGrid();
    writeText();
  }

  grid.addEventListener('keydown', (event) => {
    const columns = rows[0].length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...grid.querySelectorAll('button')];
    buttons[buttons.findIndex((button) => button === event.target) + step]?.focus();
  });
  for (const input of [width, height]) input.addEventListener('input', resize);
  text.addEventListener('input', () => {
    readText();
    onChange(text.value);
  });

  const sizes = make(
    'div',
    { class: 'sizes' },
    make('label', {}, say('Width', '横'), width),
    make('label', {}, say('Height', '縦'), height),
  );
  const legend = legendOf(palette, lang);
  const panel = make(
    'div',
    { class: 'editor', hidden: '' },
    most ? sizes : '',
    make('small', {}, say('Click a cell to change it.', 'マスを押すたびに中身が変わります。')),
    grid,
    make(
      'div',
      { class: 'field' },
      make('label', { for: text.id }, say('Board text', '盤面の文字列')),
      text,
      make('small', {}, `${plain(control.help[lang])} ${legend}`),
    ),
  );
  toggle.addEventListener('change', () => {
    panel.hidden = !toggle.checked;
    text.value ||= palette.sample;
    readText();
    onChange(toggle.checked ? text.value : '');
  });
  return make(
    'div',
    { class: 'own-board' },
    make('label', { class: 'check' }, toggle, say('Draw a board of your own', '盤面を自分で描く')),
    panel,
  );
}

/** @type {(x: number) => string} */
const columnName = (x) => (x < 26 ? '' : 'a') + String.fromCharCode(97 + (x % 26));
