// A number that explains itself, on hover, focus or touch.

/** @import * as Y from 'ysgarth' */
import { book } from './book.js';
import { h } from './dom.js';

/** The attributes that give any element its reasons. @param {Y.Step[]} steps */
export const because = (steps) => ({ tabindex: 0, 'aria-description': steps.map((step) => book.say('step', step)).join('\n') });

/** @param {number} value @param {Y.Step[] | undefined} steps */
export const explained = (value, steps) => h('span.why', steps?.length ? because(steps) : {}, value);

/** @type {Element | null} */
let source = null;
const reasons = () => (source?.isConnected && source.getAttribute('aria-description')) || '';

export function tooltip() {
  queueMicrotask(show); // The number under the pointer may be about to change.
  return h('div', { id: 'reasons', role: 'tooltip', hidden: true });
}

function show() {
  const tip = document.getElementById('reasons');
  if (!tip) return;
  tip.textContent = reasons();
  tip.hidden = !tip.textContent;
  if (!source || tip.hidden) return;
  const { left, width, top, bottom } = source.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  tip.style.left = `${Math.max(8, Math.min(left + (width - tip.offsetWidth) / 2, room))}px`;
  tip.style.top = `${top > tip.offsetHeight + 16 ? top - tip.offsetHeight - 8 : bottom + 8}px`;
}

for (const type of ['pointermove', 'pointerdown', 'focusin', 'keydown']) {
  addEventListener(type, (event) => {
    if (event instanceof KeyboardEvent && event.key !== 'Escape') return;
    source = type !== 'keydown' && event.target instanceof Element ? event.target.closest('[aria-description]') : null;
    show();
  });
}
addEventListener('scroll', show, { capture: true });
