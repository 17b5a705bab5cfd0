// Sets the language and the theme before the first paint.
import { recall, remember } from './remembered.js';
import { chosenTheme } from './theme.js';

const page = document.documentElement;
const asked = new URLSearchParams(location.search).get('lang');
if (asked) remember('lang', asked);
if (!page.hasAttribute('data-one-language'))
  page.lang = /^ja\b/i.test(asked ?? recall('lang') ?? navigator.language) ? 'ja' : 'en';
page.dataset.theme = chosenTheme();
