// Naming a device well enough for its owner to pick it out of a list. Nothing else of a User-Agent is kept.

/** In order, since each browser also claims to be those after it. */
const BROWSERS: [RegExp, string][] = [
  [/FBAN|FBAV|Instagram|Line\/|MicroMessenger|; wv\)/, 'An app’s browser'],
  [/Edg(e|A|iOS)?\//, 'Edge'],
  [/OPR\//, 'Opera'],
  [/SamsungBrowser\//, 'Samsung Internet'],
  [/Firefox\/|FxiOS\//, 'Firefox'],
  [/Chrome\/|CriOS\//, 'Chrome'],
  [/Safari\//, 'Safari'],
];

const SYSTEMS: [RegExp, string][] = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/Windows/, 'Windows'],
  [/CrOS/, 'ChromeOS'],
  [/Macintosh/, 'Mac'],
  [/Linux/, 'Linux'],
];

export function deviceLabel(userAgent = ''): string {
  const [browser = 'A browser', system] = [BROWSERS, SYSTEMS].map(
    (names) => names.find(([mark]) => mark.test(userAgent))?.[1],
  );
  return system ? `${browser} on ${system}` : browser;
}
