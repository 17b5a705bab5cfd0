import { recall } from './remembered.js';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** The reader's choice, or else the system's. */
export const chosenTheme = () => recall('theme') ?? (systemIsDark.matches ? 'dark' : 'light');
