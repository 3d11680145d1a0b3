// A bar chart as an SVG file, for the docs.
import { percent } from '../sim/statistics.ts';

export interface Bar {
  label: string;
  value: number;
  /** A confidence interval, drawn as whiskers. */
  low?: number;
  high?: number;
}

export interface Chart {
  title: string;
  bars: Bar[];
  /** The values that are aimed at. The band is shaded, and a bar outside it is drawn in a warning colour. */
  target?: { from: number; to: number };
  /** How a value is written. As a percentage, unless given. */
  word?: (value: number) => string;
}

const WIDTH = 640;
const PLOT = { left: 230, width: 330, top: 44 };
const ROW = 24;
const INK = { text: '#26221c', bar: '#3f7cac', miss: '#c8553d', band: '#e1efdc', paper: '#fffdf8' };

const asText = (words: string): string => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function barChart({ title, bars, target, word = percent }: Chart): string {
  const most = 1.08 * Math.max(target?.to ?? 0, ...bars.map(({ value, high }) => high ?? value)) || 1;
  const x = (value: number) => Math.round(PLOT.left + (PLOT.width * value) / most);
  const bottom = PLOT.top + bars.length * ROW;
  const height = bottom + (target ? 32 : 14);
  const band = target && [
    `<path d="M${x(target.from)} ${PLOT.top - 4}H${x(target.to)}V${bottom + 4}H${x(target.from)}z" fill="${INK.band}"/>`,
    `<text x="${Math.round((x(target.from) + x(target.to)) / 2)}" y="${bottom + 20}" text-anchor="middle">Target: ${word(target.from)} to ${word(target.to)}</text>`,
  ];
  const rows = bars.map(({ label, value, low, high }, index) => {
    const y = PLOT.top + index * ROW + ROW / 2;
    const missed = target && (value < target.from || value > target.to);
    return [
      `<text x="${PLOT.left - 10}" y="${y + 4}" text-anchor="end">${asText(label)}</text>`,
      `<path d="M${PLOT.left} ${y}H${x(value)}" stroke="${missed ? INK.miss : INK.bar}" stroke-width="14"/>`,
      low === undefined || high === undefined
        ? ''
        : `<path d="M${x(low)} ${y - 4}v8m0 -4H${x(high)}m0 -4v8" stroke="${INK.text}" fill="none"/>`,
      `<text x="${WIDTH - 16}" y="${y + 4}" text-anchor="end">${word(value)}</text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" role="img" font-family="sans-serif" font-size="13" fill="${INK.text}">`,
    `<title>${asText(title)}</title>`,
    `<rect width="${WIDTH}" height="${height}" rx="6" fill="${INK.paper}"/>`,
    `<text x="16" y="26" font-size="15" font-weight="bold">${asText(title)}</text>`,
    ...(band ?? []),
    ...rows,
    '</svg>\n',
  ].join('\n');
}
