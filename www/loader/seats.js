// Tells a page's widgets of one game apart, for their saves and links.
/** @import { Bindings, Texts } from './types.js' */
import { formerAddresses, fragment, post } from './address.js';

/**
 * @typedef {object} Seat
 * @property {Texts} options
 * @property {string} mode
 * @property {number} at its place among the widgets of its game, which is all that version 1 knew
 * @property {number} [identity] the same for widgets whose options give the same board
 * @property {number} [twin] its place among those
 */

/** @type {Record<string, Set<Seat>>} */
const seatsByGame = {};

export const isAnySeated = () => Object.values(seatsByGame).some((seats) => seats.size);

/** @param {(number | undefined)[]} taken */
function firstFree(taken) {
  const known = new Set(taken);
  let place = 0;
  while (known.has(place)) place++;
  return place;
}

/** @param {Seat} seat */
const nameOf = ({ options, identity, twin }) => options['save-id'] || `${identity}-${twin}`;

/**
 * @param {Texts} options
 * @param {string} mode
 */
export function takeSeat(options, mode) {
  const seats = (seatsByGame[options.game] ??= new Set());
  /** @type {Seat} */
  const mine = { options, mode, at: firstFree([...seats].map(({ at }) => at)) };
  seats.add(mine);
  /** @param {Seat} seat */
  const twinsOf = (seat) => [...seats].filter(({ identity }) => identity === seat.identity);

  /**
   * Names every seat in the page's order, whichever widget starts first.
   * @param {Bindings} bindings
   */
  function named(bindings) {
    const playing = [...seats].filter((seat) => seat.mode !== 'diagram');
    for (const seat of playing) {
      seat.identity ??= bindings.Live.identify(seat.options);
      seat.twin ??= firstFree(twinsOf(seat).map(({ twin }) => twin));
    }
    return playing;
  }

  return {
    leave: () => seats.delete(mine),
    /** What a link adds to find this widget. */
    address: () => `${mine.at ? `&at=${mine.at}` : ''}&w=${encodeURIComponent(nameOf(mine))}`,
    /**
     * Where its save is kept, and where version 1 may have kept it. A widget with no twin cannot take another's.
     * @param {Bindings} bindings
     */
    places(bindings) {
      if (mode === 'diagram') return { place: '', former: '' };
      named(bindings);
      const places = new Set([mine.at, ...(twinsOf(mine).length > 1 ? [] : Array(seats.size + 1).keys())]);
      const former = formerAddresses().flatMap((address) => [...places].map((at) => `${address}#${at}`));
      return { place: `${post()}#${mine.twin}`, former: former.join('\n') };
    },
    /**
     * Whether the link in the address is for this widget. One to a widget that is gone opens in the first.
     * @param {Bindings} bindings
     */
    isLinked(bindings) {
      const [playing, link] = [named(bindings), fragment()];
      const open = playing.filter((seat) => !['quiz', 'replay'].includes(seat.mode)).sort((a, b) => a.at - b.at);
      const linked = playing.find((seat) => nameOf(seat) === link.get('w'));
      return mine === (linked ?? open.find(({ at }) => at >= Number(link.get('at'))) ?? open[0] ?? playing[0]);
    },
  };
}
