import { expect, test } from 'vitest';
import { format } from './format.tsx';
import { inserted, prefixed, wrapped } from './marks.ts';

/** Elements as `tag(children)`, with a link's address. */
function outline(node) {
  if (Array.isArray(node)) return node.map(outline).join('');
  if (typeof node !== 'object') return node ?? '';
  return `${node.type}${node.props.href ? `=${node.props.href}` : ''}(${outline(node.props.children)})`;
}

test.each([
  ['**Bold** and *not*\nso', 'p(strong(Bold) and em(not)\nso)'],
  ['> Quoth\n\n- one\n- `two`', 'blockquote(p(Quoth))ul(li(p(one))li(p(code(two))))'],
  ['See https://example.org/a_b_c.', 'p(See a=https://example.org/a_b_c(https://example.org/a_b_c).)'],
  ['Over to @bo, not @Cy', 'p(Over to mark(@bo), not @Cy)'],
])('%j is formatted', (text, drawn) => {
  expect(outline(format(text, ['Bo']))).toBe(drawn);
});

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)> &lt; &#65;',
  '![cat](//example.org/cat.png)',
  '[bank](javascript:alert(1)) <javascript:alert(1)>',
  '[note]: kept',
  `${'>'.repeat(4000)} deep`,
  '- a\n'.repeat(1200).trim(),
  `${'*'.repeat(2400)}a${'*'.repeat(2400)}`,
  '*a '.repeat(1600).trim(),
])('markup, pictures, disguised links and floods of marks stay text: %#', (text) => {
  expect(outline(format(text))).toBe(`p(${text})`);
});

test('the buttons put marks on, and take them off again', () => {
  const plain = { text: 'a wet day', start: 1, end: 6 };
  const bold = wrapped(plain, '**');
  expect([bold, wrapped(bold, '*'), wrapped(bold, '**')].map(({ text }) => text)).toEqual([
    'a **wet** day',
    'a ***wet*** day',
    'a wet day',
  ]);
  const list = prefixed({ text: 'x\nrope\ntent', start: 3, end: 8 }, '- ');
  expect([list.text, prefixed(list, '- ').text]).toEqual(['x\n- rope\n- tent', 'x\n- rope\ntent']);
  expect(inserted({ text: 'Go', start: 2, end: 2 }, '/roll 2d6')).toEqual({ text: 'Go /roll 2d6', start: 12, end: 12 });
});
