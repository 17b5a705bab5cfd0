// Scrolling. It waits for the next frame, whose layout it needs. Only a hint, which the reader asked for, moves the page.

/**
 * Brings an element to the middle of the list or sheet that holds it.
 * @param {HTMLElement} element
 */
export function reveal(element) {
  requestAnimationFrame(() => {
    const holder = element.offsetParent;
    if (holder) holder.scrollTop = element.offsetTop - Math.max(holder.clientHeight - element.clientHeight, 0) / 2;
  });
}

/**
 * Scrolls the page just far enough to show a cell.
 * @param {HTMLElement} cell
 */
export function scrollPageTo(cell) {
  requestAnimationFrame(() => cell.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
}

/**
 * Pans a board's frame to a cell, or else by so many pixels.
 * @param {HTMLElement} frame
 * @param {HTMLElement | undefined} cell
 * @param {number} left
 * @param {number} top
 */
export function pan(frame, cell, left, top) {
  requestAnimationFrame(() => {
    if (cell) {
      left = cell.offsetLeft + (cell.offsetWidth - frame.clientWidth) / 2;
      top = cell.offsetTop + (cell.offsetHeight - frame.clientHeight) / 2;
    }
    frame.scrollTo(left, top);
    showOverflow(frame);
    frame.onscroll = () => showOverflow(frame);
  });
}

/**
 * Tells the style sheet on which sides a frame has more to show.
 * @param {HTMLElement} frame
 */
function showOverflow(frame) {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = frame;
  frame.dataset.more = [
    scrollLeft > 2 ? 'left' : '',
    scrollLeft + clientWidth + 2 < scrollWidth ? 'right' : '',
    scrollTop + clientHeight + 2 < scrollHeight ? 'below' : '',
  ]
    .join(' ')
    .trim();
}
