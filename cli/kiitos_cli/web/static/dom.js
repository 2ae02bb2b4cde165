// Drawing. A screen describes its elements, and `redraw` changes only what differs, so that a
// finger, the focus and the caret keep their places. Text goes in only as text, never as markup.

/** @type {WeakMap<Node, Sketch>} */
const sketches = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const boxById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} selector A tag and any classes: `p.quiet`.
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {Sketch}
 */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const named = [...classes, attributes.class].filter(Boolean).join(" ");
  return { tag, attributes: { ...attributes, class: named || undefined }, children };
}

/**
 * An element with no attributes.
 * @param {string} selector
 * @param {Child[]} children
 */
export const plain = (selector, ...children) => element(selector, {}, ...children);

/**
 * @param {Element} parent
 * @param {Child[]} children One that is false or null holds its place, and shows nothing.
 */
export function redraw(parent, ...children) {
  const wanted = flattened(children);
  wanted.forEach((child, place) => {
    const old = parent.childNodes[place];
    const node = drawn(child, old);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @type {(child: Child) => Exclude<Child, Child[]>[]} */
const flattened = (child) => (Array.isArray(child) ? child.flatMap(flattened) : [child]);

/**
 * @param {Exclude<Child, Child[]>} sketch
 * @param {Node | undefined} old
 */
function drawn(sketch, old) {
  if (!sketch || typeof sketch !== "object") {
    const words = sketch || sketch === 0 ? String(sketch) : "";
    return old instanceof Text && old.data === words ? old : new Text(words);
  }
  const was = old && sketches.get(old);
  const isKept = was?.tag === sketch.tag && was.attributes.key === sketch.attributes.key;
  const node = isKept ? /** @type {HTMLElement} */ (old) : document.createElement(sketch.tag);
  redraw(node, sketch.children); // A list's options must be there before its value is set.
  for (const name of Object.keys({ ...(isKept && was.attributes), ...sketch.attributes })) {
    if (name !== "key") set(node, name, sketch.attributes[name]);
  }
  sketches.set(node, sketch);
  return node;
}

/**
 * @param {HTMLElement & Attributes} node
 * @param {string} name
 * @param {any} value
 */
function set(node, name, value) {
  if (name.startsWith("on") || name === "value" || name === "checked") {
    if (node[name] !== value) node[name] = value ?? null;
  } else if (name === "style") {
    node.style.cssText = value ?? ""; // The content policy allows no style attribute.
  } else if (typeof value === "boolean" || value === undefined) {
    node.toggleAttribute(name, Boolean(value));
  } else if (node.getAttribute(name) !== String(value)) {
    node.setAttribute(name, value);
  }
}
