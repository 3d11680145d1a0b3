// A pack's bytes as text.

const SAVE_AGAIN = 'Save the pack as plain text in UTF-8, and load it again.';

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export function decode(bytes: Uint8Array): { text: string } | { problems: string[] } {
  // Text copied from a web page or a chat brings no-break spaces and code fences with it.
  const text = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*$/gm, '');
  if (text.includes('\0'))
    return { problems: [`The file is not text in UTF-8 or in UTF-16 with a BOM. ${SAVE_AGAIN}`] };
  const garbled = text.indexOf('\ufffd');
  if (garbled < 0) return { text };
  const line = text.slice(0, garbled).split('\n').length;
  return {
    problems: [`Line ${line}: a character here is in some other encoding, such as Windows-1252. ${SAVE_AGAIN}`],
  };
}
