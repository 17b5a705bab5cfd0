import { make, say } from './page.js';

const COPIED_FOR_MS = 2000;

/** Code to paste, with a button that copies it. Where the clipboard is closed, the button selects it. */
export function createCodeBox() {
  const code = make('code');
  const label = say('Copy', 'コピー');
  const button = make('button', { type: 'button', class: 'button copy', 'aria-live': 'polite' }, label);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? '');
      button.textContent = say('Copied', 'コピーしました');
    } catch {
      getSelection()?.selectAllChildren(code);
      button.textContent = say('Selected: now copy it', '選択しました。コピーしてください');
    }
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = label), COPIED_FOR_MS);
  });
  return { element: make('div', { class: 'code' }, make('pre', {}, code), button), code };
}
