import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'release', 'target'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { rules: { 'no-restricted-properties': ['error', { property: 'innerHTML', message: 'Text stays text.' }] } },
  { files: ['www/**', 'wordpress/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['www/site/**', 'www/editor/**'],
    languageOptions: { globals: { CATALOG: 'readonly', RELEASE: 'readonly', Masume: 'readonly' } },
  },
  {
    files: ['wordpress/**'],
    languageOptions: {
      globals: { CATALOG: 'readonly', EDITOR_STYLE: 'readonly', wp: 'readonly', masumeEditor: 'readonly' },
    },
  },
  // These also hold functions that are sent to a browser.
  {
    files: ['scripts/**', 'tests/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser, Masume: 'readonly' } },
  },
];
