// The faces of `DISPLAY_FACE`, for a thread that the page's style sheets do not reach.
import hebrew from '@fontsource-variable/fredoka/files/fredoka-hebrew-wght-normal.woff2?url';
import latinExt from '@fontsource-variable/fredoka/files/fredoka-latin-ext-wght-normal.woff2?url';
import latin from '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2?url';
import fredoka from '@fontsource-variable/fredoka/unicode.json';
import cyrillicExt from '@fontsource-variable/nunito/files/nunito-cyrillic-ext-wght-normal.woff2?url';
import cyrillic from '@fontsource-variable/nunito/files/nunito-cyrillic-wght-normal.woff2?url';
import moreLatinExt from '@fontsource-variable/nunito/files/nunito-latin-ext-wght-normal.woff2?url';
import vietnamese from '@fontsource-variable/nunito/files/nunito-vietnamese-wght-normal.woff2?url';
import nunito from '@fontsource-variable/nunito/unicode.json';

const FILES = {
  'Fredoka Variable': { [hebrew]: fredoka.hebrew, [latinExt]: fredoka['latin-ext'], [latin]: fredoka.latin },
  'Nunito Variable': {
    [cyrillicExt]: nunito['cyrillic-ext'],
    [cyrillic]: nunito.cyrillic,
    [vietnamese]: nunito.vietnamese,
    [moreLatinExt]: nunito['latin-ext'],
  },
};

declare const fonts: FontFaceSet;

/** None is fetched yet. */
export function declareFonts(): FontFaceSet {
  for (const [family, files] of Object.entries(FILES))
    for (const [url, unicodeRange] of Object.entries(files))
      fonts.add(new FontFace(family, `url("${url}")`, { unicodeRange, weight: '300 700' }));
  return fonts;
}
