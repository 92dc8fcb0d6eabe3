// Making elements, and bringing those on the page up to date. Strings only ever become text nodes.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/**
 * `true` is an empty attribute; `false` and null are none. A function is a handler (`onclick`), and
 * an object is the `style`, which is set through the CSSOM because the page's policy allows no other.
 * @typedef {Record<string, string | number | boolean | null | undefined |
 *     ((event: any) => unknown) | Record<string, string>>} Attributes
 */

/** @type {WeakMap<Element, Record<string, unknown>>} */
const handlers = new WeakMap();

// A control character shows as a box or not at all, and one of direction turns round what follows.
const UNSEEN = /(?![\t\n\r])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** @param {string} text */
function spelled(text) {
  return text.replace(UNSEEN, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x80
      ? `\\x${code.toString(16).padStart(2, '0')}`
      : `\\u${code.toString(16).padStart(4, '0')}`;
  });
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : new Text(spelled(String(child)))));
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (typeof value === 'function') {
      handlers.set(element, { ...handlers.get(element), [name]: value });
    } else if (typeof value === 'object') {
      for (const [property, text] of Object.entries(value))
        element.style.setProperty(property, text);
    } else {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  Object.assign(element, handlers.get(element));
  for (const node of nodes(children)) element.append(node);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @param {HTMLElement | SVGElement} shown
 * @param {HTMLElement | SVGElement} fresh
 */
function patchAttributes(shown, fresh) {
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Whether a <details> is open is the reader's choice.
    if (name === 'open' || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else if (name === 'style') shown.style.cssText = fresh.style.cssText;
    else shown.setAttribute(name, value);
  }
  for (const name of Object.keys(handlers.get(shown) ?? {})) Object.assign(shown, { [name]: null });
  handlers.set(shown, handlers.get(fresh) ?? {});
  Object.assign(shown, handlers.get(shown));
}

/**
 * @param {Node} shown
 * @param {Node} fresh
 */
function patchNode(shown, fresh) {
  if (shown === fresh) return;
  if (shown instanceof HTMLElement || shown instanceof SVGElement) {
    patchAttributes(shown, /** @type {HTMLElement} */ (fresh));
    // An element that draws itself, such as a chart, takes its twin's data instead.
    if ('follow' in shown && typeof shown.follow === 'function') shown.follow(fresh);
    else patch(shown, [...fresh.childNodes]);
  } else if (shown.nodeValue !== fresh.nodeValue) {
    shown.nodeValue = fresh.nodeValue;
  }
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof Element ? (node.getAttribute('data-key') ?? '') : ''}`;
}

/**
 * Makes `children` the content of `parent`, keeping the nodes that are there where it can, so that
 * focus, selection and scrolling survive. Nodes are matched by tag and `data-key`, then by order.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...parent.childNodes].reverse()) {
    const alike = spare.get(identity(node));
    if (alike) alike.push(node);
    else spare.set(identity(node), [node]);
  }
  const wanted = nodes(children).map((fresh) => {
    const shown = spare.get(identity(fresh))?.pop();
    if (shown) patchNode(shown, fresh);
    return shown ?? fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}
