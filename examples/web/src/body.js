// The body diagram. It faces the reader, so its right side is on the left.

/** @import * as Y from 'ysgarth' */
/** @import { Props } from './dom.js' */
import { AREAS } from 'ysgarth';
import { h } from './dom.js';

/**
 * Each part's outline, and where its number goes. Left limbs are the right ones, mirrored.
 * @type {Record<string, [outline: string, x: number, y: number]>}
 */
const PARTS = {
  head: ['M0 3C9 3 14 9.5 14 18 14 27 8 37 0 37S-14 27-14 18C-14 9.5-9 3 0 3Z', 0, 20],
  chest: ['M-7 38Q0 42 7 38Q9 44 23 46Q22 58 25 66Q23 79 19.5 88Q8 86 0 81Q-8 86-19.5 88Q-23 79-25 66Q-22 58-23 46Q-9 44-7 38Z', 0, 63],
  abdomen: ['M0 83.5Q8 88.5 19 90.5Q18 101 22 113Q9 118 3 129H-3Q-9 118-22 113Q-18 101-19 90.5Q-8 88.5 0 83.5Z', 0, 104],
  arm: ['M-25.5 46.5C-35 47-40 54-40.5 64Q-44 76-44.5 87Q-51 99-52 119L-43 121.5Q-35 106-32.5 92Q-28 80-27.5 66Q-24.5 58-25.5 46.5Z', -36, 77],
  hand: ['M-52.5 121.5L-43.5 124Q-41.5 129-42.5 137Q-44 146-49 148Q-54.5 148-55.5 142L-56 133Q-59.5 136.5-61 134.5Q-58.5 125.5-52.5 121.5Z', -49.3, 134],
  leg: ['M-22.8 115.3Q-11 120-4.5 131.5Q-5 152-9.5 170Q-8 184-11 196L-13 215H-23Q-29 192-26.5 180Q-25 172-25.5 166Q-30 138-22.8 115.3Z', -16, 146],
  foot: ['M-23 217.5H-13Q-10.5 226-11.5 232Q-12 235-16 235H-35Q-39.5 234.5-37 230.5Q-26 225-23 217.5Z', -20, 228],
};

/**
 * @param {string} label
 * @param {(area: Y.Area) => { number?: number | undefined, props: Props }} describe
 */
export function body(label, describe) {
  return h('svg.body', { viewBox: '-66 0 132 238', role: 'group', 'aria-label': label },
    AREAS.map((area) => {
      const [d, x, y] = PARTS[area.replace(/^(left|right)-/, '')] ?? ['', 0, 0];
      const flip = area.startsWith('left-') ? -1 : 1;
      const { number, props } = describe(area);
      return h('g', { role: 'img', 'data-area': area, ...props },
        h('path', { d, transform: `scale(${flip} 1)` }),
        h('text', { x: x * flip, y }, number));
    }));
}
