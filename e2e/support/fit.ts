// What does not fit a screen, or the person at it. Each of these runs in the page, and lists what it finds.

/** Text that a box or the window cuts, or that ends in an ellipsis. What can be scrolled to is not cut. */
export function cutText(longName) {
  const isSpokenOnly = (box) => box.clientWidth <= 1 || box.clientHeight <= 1;
  const AXES = [
    ['overflowX', 'left', 'right', () => 1],
    // A line's box is taller than its letters.
    ['overflowY', 'top', 'bottom', (line) => line.height / 4],
  ];

  function stateOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    let [axes, state] = [AXES, lines.length > 0 ? 'whole' : 'unseen'];
    const outside = (edges) =>
      axes.filter(([, from, to, slack]) =>
        lines.some((line) => line[from] < edges[from] - slack(line) || line[to] > edges[to] + slack(line)),
      );
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === 'contents' || style.display === 'inline') continue;
      if (!box.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return 'unseen';
      if (style.overflow === 'hidden' && isSpokenOnly(box)) return 'unseen';
      axes = axes.filter(([overflow]) => !/auto|scroll/.test(style[overflow]));
      // The recap is the tail of a log: older lines leave by its top, and a press shows them all.
      if (box.matches('.recap-lines')) axes = axes.filter(([overflow]) => overflow === 'overflowX');
      if (outside(box.getBoundingClientRect()).some(([overflow]) => style[overflow] !== 'visible')) state = 'cut';
      if (style.position === 'fixed') break;
    }
    const pastTheWindow = outside({ left: 0, right: innerWidth, top: -Infinity, bottom: Infinity }).length > 0;
    return pastTheWindow ? 'cut' : state;
  }

  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const text = node.data.trim();
    if (text && !node.parentElement.closest('svg, textarea, select'))
      texts.push({ text, holder: node.parentElement, state: stateOf(node) });
  }
  const isLongNameWholeElsewhere = ({ text, holder }) =>
    holder.closest('bdi') &&
    text.length >= longName &&
    texts.some((other) => other.state === 'whole' && other.text.includes(text));

  // A field's own words have no boxes to measure.
  const pen = document.createElement('canvas').getContext('2d');
  const fields = [...top.querySelectorAll('select, input[placeholder]')].flatMap((field) => {
    const text = field.selectedOptions?.[0]?.label ?? (field.value ? '' : field.placeholder);
    if (!text || !field.checkVisibility()) return [];
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    return pen.measureText(text).width > room + 1 ? [{ text, holder: field }] : [];
  });

  return [...texts.filter((each) => each.state === 'cut' && !isLongNameWholeElsewhere(each)), ...fields].map(
    ({ text, holder }) => `“${text}” in ${holder.localName} of .${holder.closest('[class]')?.className}`,
  );
}

/** Buttons that a dock leaves on a row by themselves. */
export const loneButtons = () =>
  [...document.querySelectorAll('.dock')].flatMap((dock) => {
    const buttons = [...dock.querySelectorAll('button')].filter((button) => button.checkVisibility());
    const rows = Map.groupBy(buttons, ({ offsetTop }) => offsetTop);
    return rows.size > 1 ? [...rows.values()].flatMap((row) => (row.length === 1 ? row[0].textContent : [])) : [];
  });

/** Cards and routes in reach that are too small for a thumb, or so close that one lies over another's share. */
export function smallCards(least) {
  const cards = [...document.querySelectorAll('[role="gridcell"][data-target], .stage-cell[aria-selected="true"]')]
    .filter((card) => card.checkVisibility())
    .map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return { name: card.ariaLabel.split('.')[0], x: x + width / 2, y: y + height / 2, side: Math.min(width, height) };
    });
  return cards.flatMap((card) => {
    const gaps = cards.map((other) =>
      other === card ? card.side : Math.max(Math.abs(other.x - card.x), Math.abs(other.y - card.y)),
    );
    const room = Math.round(Math.min(...gaps));
    return room < least ? `${room} px for ${card.name}` : [];
  });
}

/** What is animated although the person has asked for reduced motion. */
export function stillMoving() {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
  return [...document.body.querySelectorAll('*')].flatMap((element) => {
    const { animationName, transitionProperty, transitionDuration } = getComputedStyle(element);
    const glides = transitionProperty !== 'none' && Number.parseFloat(transitionDuration) > 0;
    return animationName !== 'none' || glides ? element.outerHTML.slice(0, 80) : [];
  });
}

/** What invites a click and cannot take the keyboard's focus. A map's trails have their signposts for that. */
export function pointerOnly() {
  const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';
  const invites = (element) => getComputedStyle(element).cursor === 'pointer';
  return [...document.body.querySelectorAll(':not(.region-trails *)')]
    .filter((element) => invites(element) && !invites(element.parentElement) && element.checkVisibility())
    .map((element) => element.closest('label')?.control ?? element)
    .filter((element) => !element.matches(FOCUSABLE) || !element.checkVisibility())
    .map((element) => element.outerHTML.slice(0, 80));
}
