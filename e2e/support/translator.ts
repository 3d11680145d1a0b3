// A stand-in for a browser's page translation. It changes nodes as they do, and leaves the words alone.

/**
 * Runs in the page, and goes on translating whatever is added. `fonts` is Chrome's way: each run of text nodes becomes
 * a pair of <font> elements. The others are rougher: wrapping a whole sentence, copying its inline elements, and
 * writing each run into its first node.
 */
export function translatePage(manner) {
  const done = new WeakMap();
  const isFresh = (node) =>
    node.nodeType === Node.TEXT_NODE &&
    node.data.trim() &&
    done.get(node) !== node.data &&
    !node.parentElement.closest('svg, textarea, option, [translate="no"]') &&
    node.parentElement.localName !== 'font';
  const font = (...children) => {
    const element = document.createElement('font');
    element.append(...children);
    return element;
  };
  const translate = (first) => {
    const parent = first.parentElement;
    const run = [first];
    while (run.at(-1).nextSibling?.nodeType === Node.TEXT_NODE) run.push(run.at(-1).nextSibling);
    const words = run.map(({ data }) => data).join('');
    if (manner === 'inPlace') {
      for (const node of run) {
        node.data = node === first ? words : '';
        done.set(node, node.data);
      }
      return;
    }
    first.before(font(font(words)));
    for (const node of run) node.remove();
    const inline = [...parent.querySelectorAll(':scope > :is(b, bdi)')];
    if (manner === 'copies') for (const element of inline) element.replaceWith(element.cloneNode(true));
    if (manner === 'wraps' && inline.length > 0) parent.append(font(...parent.childNodes));
  };
  const sweep = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) if (node.isConnected && isFresh(node)) translate(node);
  };
  new MutationObserver(sweep).observe(document.body, { childList: true, characterData: true, subtree: true });
  sweep();
}

/** Runs in the page. What the app last rendered, read off Preact's own tree, beside what the page shows. */
export function meantAndShown() {
  const dialogs = [];
  const textOf = (vnode) => {
    if (!vnode) return '';
    if (vnode.type === null) return String(vnode.props);
    const text = (vnode.__k ?? []).map(textOf).join('');
    if (!vnode.props.__P) return text;
    dialogs.push(text);
    return '';
  };
  const meant = textOf(document.body.__k);
  const shown = [...document.querySelectorAll('body > :not(dialog, noscript, #old-browser)')];
  const open = [...document.querySelectorAll('body > dialog')];
  const joined = (nodes) => nodes.map((node) => node.textContent).join('');
  return { meant: meant + dialogs.join(''), shown: joined(shown) + joined(open) };
}
