const KEY = 'masume-site-theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** The reader's choice, or else the system's. */
export function chosenTheme() {
  const usual = systemIsDark.matches ? 'dark' : 'light';
  try {
    return localStorage.getItem(KEY) ?? usual;
  } catch {
    return usual;
  }
}

/** @param {HTMLElement} button */
export function switchThemeWith(button) {
  const { dataset } = document.documentElement;
  /** @param {string} theme */
  const show = (theme) => {
    dataset.theme = theme;
    button.setAttribute('aria-pressed', String(theme === 'dark'));
  };
  show(chosenTheme());
  systemIsDark.addEventListener('change', () => show(chosenTheme()));
  button.addEventListener('click', () => {
    const theme = dataset.theme === 'dark' ? 'light' : 'dark';
    show(theme);
    try {
      localStorage.setItem(KEY, theme);
    } catch {
      // The choice lasts for this visit.
    }
  });
}
