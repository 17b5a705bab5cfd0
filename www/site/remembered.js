// What the site keeps between pages. Where storage is closed or full, a choice lasts as long as its page.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`masume-site-${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(`masume-site-${name}`, value);
  } catch {
    // The page goes on without it.
  }
}
