/**
 * Offers a text to the share sheet if there is a link, and otherwise or failing that to the clipboard.
 * @param {string} text
 * @param {string} url empty for a plain copy
 * @param {(uncopied: string) => void} onCopied given the whole text if the reader must copy it by hand
 */
export async function share(text, url, onCopied) {
  if (url && navigator.share) {
    try {
      return await navigator.share({ text, url });
    } catch (error) {
      // The reader closed the sheet.
      if (/** @type {Error} */ (error).name === 'AbortError') return;
    }
  }
  const whole = url ? `${text}\n${url}` : text;
  let uncopied = '';
  try {
    await navigator.clipboard.writeText(whole);
  } catch {
    uncopied = whole;
  }
  onCopied(uncopied);
}
