import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { between, pick, seededRandom } from '../../core/random.ts';
import { ALMANAC, LORE } from './base.ts';
import { does } from './effects.ts';
import { LIMITS } from './limits.ts';
import type { Pack } from './pack.ts';
import { PACK_BYTES, readPack } from './read-pack.ts';
import { validate } from './validate.ts';

const docs = (name: string) => readFileSync(new URL(`../../../../../docs/${name}`, import.meta.url), 'utf8');
const EXAMPLE = docs('examples/pack.yaml');

const read = (file: string | Uint8Array) => readPack(typeof file === 'string' ? Buffer.from(file) : file);

function packOf(file: string | Uint8Array): Pack {
  const result = read(file);
  if ('problems' in result) throw new Error(result.problems.join('\n'));
  return result.pack;
}

function problemsOf(file: string | Uint8Array): string[] {
  const result = read(file);
  return 'problems' in result ? result.problems : [];
}

const flawsWith = ({ species, moves, encounters }: Pack) =>
  validate(
    { ...ALMANAC, species: { ...ALMANAC.species, ...species }, moves: { ...ALMANAC.moves, ...moves } },
    { ...LORE, encounters },
  );

const withSpecies = (...entries: string[]) => `name: P\nspecies:\n${entries.map((entry) => `- {${entry}}\n`).join('')}`;
const withMove = (entry: string) => `name: P\nmoves: [{name: M, type: fire, ${entry}}]`;
const withApproach = (entry: string) =>
  `name: P\nencounters: [{title: T, text: X, approaches: [{label: L, ${entry}}]}]`;
const withEffects = (effects: string) => withApproach(`success: {text: S, effects: [${effects}]}`);

describe('a sound pack', () => {
  test('the documented example loads as plain JSON, and is sound beside the base', () => {
    const pack = packOf(EXAMPLE);
    expect(pack.name).toBe('Piñon Country');
    expect([pack.species, pack.moves, pack.encounters].map((table) => Object.keys(table).length)).toEqual([3, 3, 2]);
    expect(JSON.parse(JSON.stringify(pack))).toStrictEqual(pack);
    expect(flawsWith(pack)).toEqual([]);
    expect(pack.moves['pack-1']).toMatchObject({ power: 2, effects: [does.last, does.sap('focus', 2)] });
    expect(pack.moves['pack-2']?.effects).toEqual([does.inflict('burn'), does.trap]);
    expect(Object.values(pack.species).map(({ trait }) => trait?.name)).toEqual([
      'Buried Nuts',
      'Tin Hide',
      'Buried Nuts',
    ]);
    expect(pack.encounters['pack-1']?.approaches[0]).toMatchObject({
      check: 'climb',
      success: { effects: [{ is: 'overcome' }, { is: 'item', item: 'kebble', count: 2 }] },
      failure: { effects: [{ is: 'injury' }, { is: 'money', amount: -100 }] },
    });
    expect(pack.encounters['pack-2']?.approaches[0]?.needs).toEqual({ is: 'item', item: 'yummyJuice', spend: true });
  });

  test('a move with no word of power or effects gets some, and a line with no trait that of its type', () => {
    const effectsOf = (entry: string) => packOf(withMove(entry)).moves['pack-1']?.effects;
    expect([effectsOf(''), effectsOf('kind: special')].map((effects) => effects?.length)).toEqual([1, 1]);
    expect(effectsOf('status: burn')).toEqual([does.first, does.inflict('burn')]);
    expect(effectsOf('kind: weather')).toEqual([does.first, does.weather]);
    expect([effectsOf('power: 2'), effectsOf('effects: Wind-up')]).toEqual([[], [does.windUp]]);
    expect(packOf(withSpecies('name: A, types: grass')).species['pack-1']?.trait?.name).toBe('Burrs');
  });

  test('every effect in the docs’ table loads', () => {
    const table = docs('packs.md').split('### Effects')[1]?.split('\n#')[0] ?? '';
    const written = [...table.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell = '']) => cell.slice(1, -1).split('`, `'));
    const loaded = written.flatMap((effect) => packOf(withMove(`effects: [${effect}]`)).moves['pack-1']?.effects ?? []);
    expect([...new Set(loaded.map(({ is }) => is))].sort()).toEqual(Object.keys(does).sort());
  });

  test('a later stage takes after the one before, with a die more in each pool, in whichever order they come', () => {
    const first = 'name: A, types: fire, stats: {hd: 4, stamina: 1, fd: 1}, tags: dig, starter: yes, evolvesTo: b';
    const { species } = packOf(withSpecies('name: B', first));
    expect(species['pack-2']).toMatchObject({ stage: 1, move: 'hotIron', evolvesTo: 'pack-1', starter: true });
    const grown = { name: 'B', stage: 2, stats: { hd: 5, stamina: 2, fd: 2 }, evolvesTo: null, starter: false };
    expect(species['pack-1']).toEqual({ ...species['pack-2'], ...grown });
  });

  test('the base is referred to by name or id, and any word may be in any case', () => {
    const { species } = packOf(withSpecies('name: A, types: [FIRE, Dark], move: cinderSpit, evolvesTo: old MULCH'));
    expect(species['pack-1']).toMatchObject({ types: ['fire', 'dark'], move: 'cinderSpit', evolvesTo: 'oldMulch' });
    const { encounters } = packOf(withEffects('Lose Item, {item: jalapeño}'));
    expect(encounters['pack-1']?.approaches[0]?.success.effects).toEqual([
      { is: 'loseItem' },
      { is: 'item', item: 'jalapeno', count: 1 },
    ]);
  });

  test('text is tidied, and stays text even if it looks like a number or markup', () => {
    const { species } = packOf(withSpecies('name: 007, types: fire, about: " <b>a\\u202e\\n  b "'));
    expect(species['pack-1']).toMatchObject({ name: '007', about: '<b>a b' });
  });

  test('an alias repeats what its anchor holds', () => {
    const { species } = packOf(withSpecies('name: A, types: &both [fire, dark]', 'name: B, types: *both'));
    expect(species['pack-2']?.types).toEqual(['fire', 'dark']);
  });

  const utf16 = Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le');
  const json = JSON.stringify(parse(EXAMPLE), null, '\t');

  test.each<[string, string | Uint8Array]>([
    ['a BOM', `\ufeff${EXAMPLE}`],
    ['UTF-16 LE', utf16],
    ['UTF-16 BE', Buffer.from(utf16).swap16()],
    ['CRLF', EXAMPLE.replaceAll('\n', '\r\n')],
    ['CR', EXAMPLE.replaceAll('\n', '\r')],
    ['NFD', EXAMPLE.normalize('NFD')],
    ['no-break spaces', EXAMPLE.replaceAll(' ', '\u00a0')],
    ['a code fence', ['```yaml', EXAMPLE, '```'].join('\n')],
    ['JSON numbers with a point', json.replace('-100', '-100.0')],
    ['JSON with tabs', json],
    ['JSON with tabs, a BOM and CRLF', `\ufeff${json.replaceAll('\n', '\r\n')}`],
    ['JSON on one line', JSON.stringify(parse(EXAMPLE))],
  ])('the example loads alike with %s', (_, file) => {
    expect(packOf(file)).toEqual(packOf(EXAMPLE));
  });
});

describe('a pack with mistakes', () => {
  test('all are told at once, by line, path and cause, as the docs show', () => {
    const spoiled = EXAMPLE.replace('fd: 1', 'fd: 2').replace('rare: true', 'rair: true').replace('Kebble', 'Kibble');
    const problems = problemsOf(spoiled);
    expect(problems).toEqual([
      'Line 8, species[1].stats: these add up to 7 dice, and stage 1 of a line has 6.',
      expect.stringMatching(/^Line 26, species\[3\]\.rair: unknown key; the keys here are name, about, /),
      'Line 58, encounters[1].approaches[1].success.effects[2].item: “Kibble” is not an item that shops sell.',
    ]);
    expect(docs('packs.md')).toContain(`${problems[0]}\n${problems[2]}`);
  });

  const A = 'name: A, types: fire';

  test.each([
    ['', 'The file is empty'],
    ['just words', 'Line 1: this should be a set of keys'],
    ['name: P', 'no species, moves or encounters'],
    ['moves: {name: M, type: fire}', 'Line 1, name: this is missing'],
    [`${withMove('')}\nname: Q`, 'Line 3, name: this key is given twice'],
    [`${withMove('')}\n---\nname: Q`, 'Line 3: a second document'],
    ['name: P\nmoves:\n\t- name: M', 'Line 3: YAML is indented with spaces'],
    ['name: Part two: the hills', 'Line 1: check the indentation, and put quotes'],
    ['// Mine\n{\n"name": "P"\n}', 'Line 1: a comment starts with #'],
    ['name: *bold*', 'Line 1: no anchor is called “bold*”'],
    ['name: !!binary UA==', 'Line 1: YAML tags are not read'],
    [withMove('about: Hot, and loud'), 'moves[1].and loud: unknown key'],
    [withMove(`about: ${'x'.repeat(LIMITS.about + 1)}`), 'about: this is longer than 200 characters'],
    [withMove('about: " "'), 'about: this is blank'],
    [withMove('kind: status'), 'kind: a status move needs a status'],
    [withMove('kind: special, status: burn'), 'kind: a special move cannot inflict a status'],
    [withSpecies('name: A'), 'species[1].types: this is missing'],
    [withSpecies('name: A, types: ice'), '“ice” is not one of fire, light'],
    [withSpecies('name: A, types: [fire, dark, wind]'), 'types: this has more than 2'],
    [withSpecies('name: matchkit, types: fire'), 'name: the game already has “matchkit”'],
    [withSpecies(A, 'name: a, types: fire'), 'Line 4, species[2].name: this pack already has “a”'],
    [withSpecies(`${A}, move: constructor`), 'move: “constructor” is not a move'],
    [withSpecies(`${A}, move: Creek Song`), 'move: Creek Song deals no damage'],
    [withMove('effects: explode'), 'effects[1]: “explode” is not an effect: an effect is one of first, last'],
    [withMove('effects: [first, raise]'), 'effects[2]: raise needs more, as in {raise: attack}'],
    [withMove('effects: {raise: speed}'), 'effects[1].raise: “speed” is not one of attack, defence'],
    [withMove('effects: {sap: focus, by: 9}'), 'by: “9” is not a whole number from 1 to 3'],
    [withMove('effects: {payoff: 3}'), 'effects[1].when: this is missing'],
    [withMove('effects: [first, last]'), 'effects: a move cannot go both first and last'],
    [withMove('effects: [trap, trap]'), 'effects[2]: trap is given twice'],
    [withMove('effects: [first, trap, twice, leech]'), 'effects: this has more than 3'],
    [withMove('power: 9'), 'power: “9” is not a whole number from -8 to 8'],
    [withMove('status: burn, power: 2'), 'power: a status move deals no damage'],
    [withMove('status: burn, effects: twice'), 'effects[1]: twice needs a blow'],
    [withSpecies(`${A}, trait: Lucky`), 'trait: “Lucky” is not a trait of the game'],
    [withSpecies(`${A}, trait: {name: T, when: dawn, effect: trap}`), 'trait.when: “dawn” is not one of attacking'],
    [withSpecies(`${A}, trait: {name: T, when: round, effect: first}`), 'trait.effect: first shapes a move'],
    [withSpecies(`${A}, trait: {name: T, when: attacking, effect: once}`), 'once belongs to one move'],
    [withSpecies(`${A}, stats: {hd: 2.5, stamina: 2, fd: 2}`), 'hd: “2.5” is not a whole number from 1 to 10'],
    [withSpecies(`${A}, rare: true, starter: true`), 'starter: a rare species cannot be a starter'],
    [withSpecies(`${A}, evolvesTo: B`, 'name: B, starter: true'), 'only the first of a line can be a starter'],
    [withSpecies(`${A}, evolvesTo: Matchkit`), 'evolvesTo: Matchkit is stage 1 of its line'],
    [withSpecies(`${A}, evolvesTo: A`), 'evolvesTo: this line goes round in a circle'],
    [
      withSpecies(`${A}, evolvesTo: B`, 'name: B, evolvesTo: C', 'name: C, evolvesTo: D', 'name: D'),
      'at most 3 stages',
    ],
    [withSpecies(`${A}, tags: fly, evolvesTo: B`, 'name: B'), 'species[1].tags[1]: “fly” is not one of'],
    [withApproach(''), 'approaches[1].success: this is missing'],
    [withApproach('success: S, check: dig'), 'check: a check can be failed'],
    [withApproach('success: S, failure: F'), 'failure: this can never happen'],
    [withApproach('success: S, needs: Rope'), 'needs: write a need like'],
    [withApproach('success: S, needs: {item: Rope}'), 'approaches: at least one approach must need nothing'],
    [withEffects('pit'), 'risk neither pit nor taken'],
    [withEffects('friend'), '“friend” is not one of'],
    [withEffects('money'), 'effects[1]: write an effect like'],
    [withEffects('{money: 9999}'), '“9999” is not a whole number from -2000 to 2000'],
    [withEffects('{battle: wild}, delay'), 'effects[1]: battle ends the encounter'],
    [withEffects('').replace('title', 'kind: bandits, plant: true, title'), 'plant: only an obstacle or a trap'],
  ])('mistake %# is told once, with its cause', (file, problem) => {
    expect(problemsOf(file)).toEqual([expect.stringContaining(problem)]);
  });

  test.each(['__proto__', 'constructor', 'prototype'])('the key %s is refused', (key) => {
    expect(problemsOf(withMove(`${key}: {a: b}`))).toEqual([`Line 2, moves[1].${key}: this key is not allowed.`]);
  });

  test('another encoding is named as the cause', () => {
    expect(problemsOf(Buffer.from(EXAMPLE, 'latin1'))).toEqual([expect.stringMatching(/^Line 2: .*encoding.*UTF-8/)]);
    expect(problemsOf(Buffer.from(EXAMPLE, 'utf16le'))).toEqual([expect.stringContaining('not text in UTF-8')]);
  });

  test('a pack may reach its limits, and not pass them', () => {
    const moves = (length: number) =>
      JSON.stringify({ name: 'P', moves: Array.from({ length }, (_, at) => ({ name: `M${at}`, type: 'fire' })) });
    expect(problemsOf(moves(LIMITS.entries).padEnd(PACK_BYTES))).toEqual([]);
    expect(problemsOf(moves(LIMITS.entries).padEnd(PACK_BYTES + 1))).toEqual(['The file is larger than 256 KB.']);
    expect(problemsOf(moves(LIMITS.entries + 1))).toEqual(['Line 1, moves: this has more than 100.']);
  });

  test('alias bombs, endless text, loops and bottomless nesting are refused', () => {
    const levels = Array.from({ length: 9 }, (_, at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`);
    expect(problemsOf(['k0: &k0 x', ...levels].join('\n'))).toEqual([expect.stringContaining('too many parts')]);
    expect(problemsOf(`name: ${'x'.repeat(5000)}`)).toEqual(['Line 1: no text may be longer than 600 characters.']);
    const long = `a: &a ${'x'.repeat(3000)}\nb: [${'*a,'.repeat(200)}]`;
    expect(problemsOf(long)).toEqual([expect.stringContaining('too many parts')]);
    expect(problemsOf('moves: &a [*a]')).toEqual([expect.stringContaining('stands for itself')]);
    expect(problemsOf('['.repeat(20_000) + ']'.repeat(20_000))).toEqual([expect.stringContaining('nested too deeply')]);
  });

  test('only the first thirty are listed', () => {
    const problems = problemsOf(withSpecies(...Array.from({ length: 40 }, (_, at) => `name: S${at}`)));
    expect([problems.length, problems.at(-1)]).toEqual([31, 'And 10 more.']);
  });

  test('however the example is mangled, it is either refused with a reason or sound', () => {
    const random = seededRandom(5);
    const scraps = ['', '', ':', '- ', '[', '}', '"', '\n', '#', '&a ', '*a', '? ', '0', 'null', '  '];
    const verdicts = Array.from({ length: 120 }, () => {
      const at = between(random, 0, EXAMPLE.length);
      const result = read(EXAMPLE.slice(0, at) + pick(random, scraps) + EXAMPLE.slice(at + between(random, 0, 12)));
      if ('pack' in result) expect(flawsWith(result.pack)).toEqual([]);
      else expect(result.problems[0]).toMatch(/^Line \d+/);
      return 'pack' in result;
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});
