// Makes pages of the site from Markdown files.
/** @import { Page } from './pages.js' */
import { existsSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';

/**
 * The anchor that GitHub gives a heading, so that the same links work there and here.
 * @param {string} heading
 */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link' && !token.href.includes('://'))
      token.href = token.href.replace(/README\.md.*/, 'index.html').replace(/\.md(?=#|$)/, '.html');
  },
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
  hooks: {
    // On a phone these scroll sideways, which the keyboard must be able to do too.
    postprocess: (html) => html.replaceAll('<table>', '<table tabindex="0">'),
  },
});

/**
 * `name.ja.md` is the Japanese twin of `name.md`.
 * @param {string} file
 * @param {string} path the file's own place in the site
 * @param {string} [text] its Markdown
 * @returns {Page}
 */
export function pageFrom(file, path, text = readFileSync(file, 'utf8')) {
  const isJapanese = file.endsWith('.ja.md');
  /** @type {(name: string, ending: string) => string} */
  const twinOf = (name, ending) => name.replace(/(\.ja)?\.md$/, isJapanese ? ending : `.ja${ending}`);
  return {
    path: path.replace(/\.md$/, '.html'),
    title: /^# (.+)/m.exec(text)?.[1] ?? 'Masume',
    main: `<main class="prose">\n${markdown.parse(text)}</main>`,
    scripts: ['site/theme-switch.js'],
    lang: isJapanese ? 'ja' : 'en',
    twin: existsSync(twinOf(file, '.md')) ? twinOf(path, '.html') : undefined,
  };
}
