import { byId } from './page.js';
import { remember } from './remembered.js';
import { chosenTheme, systemIsDark } from './theme.js';

const { dataset } = document.documentElement;
const button = byId('theme');

/** @param {string} theme */
function show(theme) {
  dataset.theme = theme;
  button.setAttribute('aria-pressed', String(theme === 'dark'));
}

show(chosenTheme());
systemIsDark.addEventListener('change', () => show(chosenTheme()));
button.addEventListener('click', () => {
  const theme = dataset.theme === 'dark' ? 'light' : 'dark';
  show(theme);
  remember('theme', theme);
});
