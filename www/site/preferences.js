// Sets the language and the theme before the first paint.
import { chosenTheme } from './theme.js';

const wanted = new URLSearchParams(location.search).get('lang') ?? navigator.language;
document.documentElement.lang = /^ja\b/i.test(wanted) ? 'ja' : 'en';
document.documentElement.dataset.theme = chosenTheme();
