// Keeping text live under a browser's page translation. A translator swaps text nodes for its own, so Preact goes on
// writing to nodes that are no longer on the page. When an element's text changes, Preact's nodes are put back, and the
// translator, which watches the page, translates them afresh. Text that has not changed stays translated.
import { options, type VNode } from 'preact';

/** Preact's private fields, by the fixed names that its own add-ons use. */
interface Rendered extends VNode<{ __P?: Element }> {
  /** Parent. */
  __: Rendered | null;
  /** Children. */
  __k: (Rendered | null)[] | null;
  /** The DOM node. */
  __e: ChildNode | null;
}

interface Child {
  node: ChildNode;
  /** Null for an element. */
  text: string | null;
}

/** What Preact last put in each element that holds text. */
const written = new WeakMap<Node, Child[]>();
/** Changed elements that a translator has replaced with copies, as it may a word in bold. */
const displaced: Rendered[] = [];

const isElement = ({ type }: Rendered): boolean => typeof type === 'string';
/** A portal's children are in another element. */
const isPortal = ({ props }: Rendered): boolean => !!props.__P;

function childrenOf(parent: Rendered, found: Child[] = []): Child[] {
  for (const child of parent.__k ?? []) {
    if (!child) continue;
    if (typeof child.type === 'function') {
      if (!isPortal(child)) childrenOf(child, found);
    } else if (child.__e) found.push({ node: child.__e, text: isElement(child) ? null : String(child.props) });
  }
  return found;
}

const areSame = (a: Child[], b: Child[]): boolean =>
  a.length === b.length && a.every(({ node, text }, at) => node === b[at]?.node && text === b[at].text);

/** Moves only what is out of place, since an element that is moved loses focus. */
function putBack(element: Node, children: Child[]): void {
  const own = new Set(children.map(({ node }) => node));
  // The stage's canvas is the one node that the app adds without Preact.
  for (const node of [...element.childNodes]) if (!own.has(node) && node.nodeName !== 'CANVAS') node.remove();
  let next = element.firstChild;
  for (const { node, text } of children) {
    while (next && !own.has(next)) next = next.nextSibling;
    // Some translators write a whole sentence into its first node, and empty the rest.
    if (text !== null && node.nodeValue !== text) node.nodeValue = text;
    if (node === next) next = node.nextSibling;
    else element.insertBefore(node, next);
  }
}

function elementAbove(vnode: Rendered): Rendered | null {
  let above = vnode.__;
  while (above && !isElement(above) && !isPortal(above)) above = above.__;
  return above && isElement(above) ? above : null;
}

function sync(vnode: Rendered | null): void {
  const element = vnode?.__e;
  if (!vnode || !element) return;
  const before = written.get(element);
  const children = childrenOf(vnode);
  if (!before && children.every(({ text }) => text === null)) return;
  written.set(element, children);
  if (!before || areSame(before, children)) return;
  putBack(element, children);
  if (!element.isConnected) displaced.push(vnode);
}

function reattach(vnode: Rendered): void {
  for (let above = elementAbove(vnode); above?.__e && !vnode.__e?.isConnected; above = elementAbove(above))
    putBack(above.__e, childrenOf(above));
}

/** Preact names a neighbour to insert before, which a translator may have wrapped. `sync` then corrects the order. */
function forgiveWrappedNeighbours(method: 'insertBefore' | 'moveBefore'): void {
  const elements = Element.prototype as unknown as Record<string, (node: Node, before: Node | null) => Node>;
  const original = elements[method];
  if (!original) return;
  elements[method] = function (this: Node, node, before) {
    return original.call(this, node, before && before.parentNode !== this && written.has(this) ? null : before);
  };
}

export function surviveTranslation(): void {
  const hooks = options as typeof options & { __b?(vnode: VNode): void; __c?(root: Rendered, queue: unknown): void };
  const { __b: diffing, diffed, __c: committed } = hooks;
  hooks.__b = (vnode) => {
    // Preact writes the number 0 again at every render, over whatever a translator has put in its node.
    if (typeof vnode.props === 'number') Object.assign(vnode, { props: String(vnode.props) });
    diffing?.(vnode);
  };
  hooks.diffed = (vnode) => {
    if (typeof vnode.type === 'string') sync(vnode as Rendered);
    diffed?.(vnode);
  };
  hooks.__c = (root, queue) => {
    // A component that renders by itself can change the children of the element round it.
    sync(elementAbove(root));
    for (const vnode of displaced.splice(0)) reattach(vnode);
    committed?.(root, queue);
  };
  forgiveWrappedNeighbours('insertBefore');
  forgiveWrappedNeighbours('moveBefore');
}
