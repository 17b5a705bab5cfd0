// One widget for an iframe, with its options in the query: embed.html?game=reversi&level=3

const query = new URLSearchParams(location.search.replaceAll('&amp;', '&'));
const [firstGame] = Object.keys(CATALOG);
const typed = query.get('game') ?? '';
const game = Object.values(CATALOG).find(({ id }) => id === typed.normalize('NFKC').trim().toLowerCase());
const lang = /^ja\b/i.test(/^(ja|en)$/i.exec(query.get('lang') ?? '')?.[0] ?? navigator.language) ? 'ja' : 'en';

document.documentElement.lang = lang;
if (game) document.title = game.title[lang];

const host = document.createElement('div');
for (const [name, value] of query) if (/^[a-z]+$/i.test(name)) host.dataset[name.toLowerCase()] = value;
host.dataset.masume = typed;
document.querySelector('main')?.append(host);

// Any game's script can say that there is no such game.
const script = document.createElement('script');
script.src = `masume-${game?.id ?? firstGame}.min.js`;
script.onerror = () => {
  host.setAttribute('role', 'alert');
  host.textContent = lang === 'ja' ? `${script.src} を読み込めませんでした。` : `${script.src} could not be loaded.`;
};
document.head.append(script);
