// Small parts that both pages use.

/** @import { Child, Props } from './dom.js' */
import { h } from './dom.js';

/** `left-arm` as "Left arm". @param {string} key */
export const words = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll('-', ' ');

/** @param {string} label @param {() => void} onclick @param {Props} [props] */
export const button = (label, onclick, props) => h('button', { type: 'button', onclick, ...props }, label);

/** @param {string} title @param {(Child | Child[])[]} children */
export const panel = (title, ...children) => h('section.panel', {}, h('h2', {}, title), ...children);

/** @param {string} label @param {Child} control */
export const field = (label, control) => h('label.field', {}, h('span', {}, label), control);

/**
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export const select = (label, options, value, choose) =>
  field(label, h('select', { id: label.replaceAll(' ', '-'), value, onchange: (it) => { choose(it.value); } },
    options.map(([value, text]) => h('option', { value }, text))));

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} set */
export const checkbox = (label, checked, set) =>
  h('label.check', {}, h('input', { type: 'checkbox', checked, onchange: (it) => { set(it.checked); } }), label);

/** A labelled bar. @param {string} label @param {number} value @param {number} max @param {string} [kind] */
export const meter = (label, value, max, kind) =>
  h('div.meter', { role: 'meter', 'aria-label': label, 'aria-valuenow': value, 'aria-valuemax': max, 'data-kind': kind },
    h('span', {}, label),
    h('span.count', {}, h('b', {}, value), ` / ${max}`),
    h('span.track', {}, h('i', { style: `--part: ${max && value / max}` })));
