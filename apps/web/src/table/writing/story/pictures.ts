// Making a page carry its own pictures and faces, so that it asks no server for anything.

const SVG = 'http://www.w3.org/2000/svg';

export async function dataUrlOf(address: string): Promise<string> {
  if (address.startsWith('data:')) return address;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched`);
  const blob = await response.blob();
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsDataURL(blob);
  });
}

function shape(name: string, attributes: Record<string, string>, ...children: Element[]): Element {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** Each picture is stored once, however often it is shown. */
export async function embedPictures(page: Element): Promise<void> {
  const ids = new Map<string, string>();
  for (const image of page.querySelectorAll('img')) {
    const id = ids.get(image.src) ?? `picture-${ids.size}`;
    ids.set(image.src, id);
    image.replaceWith(
      shape('svg', { class: image.className, 'aria-hidden': 'true' }, shape('use', { href: `#${id}` })),
    );
  }
  const fill = { width: '100%', height: '100%', preserveAspectRatio: 'xMidYMid slice' };
  const symbols = [...ids].map(async ([address, id]) =>
    shape('symbol', { id }, shape('image', { ...fill, href: await dataUrlOf(address) })),
  );
  page.append(shape('svg', { class: 'unseen', 'aria-hidden': 'true' }, ...(await Promise.all(symbols))));
}
