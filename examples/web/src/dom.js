// All of the framework: describe the page with `h`, and `patch` it in place, so that focus, scroll
// and half-typed text survive. Strings become text nodes, and are never parsed as HTML.

/** @typedef {(field: HTMLInputElement) => void} Handler It is given the element that it is on. */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Props */
/** @typedef {{ tag: string, props: Props, children: Child[] }} Tag */
/** @typedef {Tag | string | number | false | null | undefined} Child */

/**
 * @param {string} tag A name and its classes, as in `p.note`.
 * @param {Props} props Attributes, `value`, `checked` and handlers.
 * @param {(Child | Child[])[]} children
 * @returns {Tag}
 */
export const h = (tag, props = {}, ...children) => ({ tag, props, children: children.flat() });

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = child && typeof child === 'object' ? element(parent, old, child) : text(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node | undefined} old @param {Exclude<Child, Tag>} child */
function text(old, child) {
  const words = child === false ? '' : String(child ?? '');
  return old instanceof Text && old.data === words ? old : new Text(words);
}

/** @param {Element} parent @param {Node | undefined} old @param {Tag} next */
function element(parent, old, next) {
  const [name = '', ...classes] = next.tag.split('.');
  const last = old && drawn.get(old);
  const same = old instanceof Element && last?.tag === next.tag && last.props.id === next.props.id;
  const node = same ? old : document.createElementNS(name === 'svg' ? 'http://www.w3.org/2000/svg' : parent.namespaceURI, name);
  if (!same) node.classList.add(...classes);
  patch(node, next.children);

  for (const key of Object.keys({ ...(same && last.props), ...next.props })) {
    const value = next.props[key];
    if (key.startsWith('on')) {
      const handle = (/** @type {Event} */ event) => {
        if (event.type === 'submit') event.preventDefault();
        if (typeof value === 'function') value(/** @type {HTMLInputElement} */ (node));
      };
      Reflect.set(node, key, handle);
    } else if (key === 'value' || key === 'checked') {
      if (Reflect.get(node, key) !== value) Reflect.set(node, key, value);
    } else if (typeof value === 'string' || typeof value === 'number') node.setAttribute(key, String(value));
    else node.toggleAttribute(key, value === true);
  }
  drawn.set(node, next);
  return node;
}

/** @type {() => Child[]} */
let page = () => [];

/** Draws the page, or the last one again. If the focused control is gone, `data-home` takes the focus. */
export function draw(next = page) {
  page = next;
  const focused = document.activeElement;
  patch(document.body, page());
  if (!focused || focused.isConnected) return;
  const heir = document.getElementById(focused.id) ?? document.querySelector('[data-home]');
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
