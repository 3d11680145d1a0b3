// Plays every approach of the base lore, passing and failing, and checks that each effect does what it says.
import { expect, test } from 'vitest';
import { TYPES } from '../content/almanac.ts';
import { LORE } from '../content/base.ts';
import { effectsOf } from '../content/lore-flaws.ts';
import { legamon, SMALL_ALMANAC, SMALL_LORE } from '../testing/frontier.ts';
import { DAY, meeting, PASS, trail } from './trail.fixture.ts';

/** Its one legamon has every type, outpaces any foe, and has room to be hurt and to heal. */
const almanac = {
  ...SMALL_ALMANAC,
  species: { ...SMALL_ALMANAC.species, hound: { ...SMALL_ALMANAC.species.hound, types: [...TYPES] } },
};
const HP = 30;
const MONEY = 5000;
const readyFor = ({ needs }) => ({
  money: MONEY,
  team: [legamon({ species: 'hound', stats: { hd: 15, stamina: 20 }, hp: HP })],
  pack: { syrumA: 1, ...(needs?.is === 'item' && { [needs.item]: 1 }) },
});

const xpFor = (game, cause) => game.allTold('xp').find((event) => event.cause === cause)?.amount;
const paceOf = (game) => game.trainer().expedition?.hidden.pace;

const SHOWS = {
  overcome: (game) => expect(xpFor(game, 'obstacle')).toBe(1),
  helped: (game) => expect(game.trainer().rank).toBe(5),
  remnant: (game) => expect(xpFor(game, 'remnant')).toBe(5),
  friend: (game) => expect(xpFor(game, 'character')).toBe(1),
  injury: (game, all) => expect(game.trainer().injuries).toBe(all.length),
  delay: (game) => expect(paceOf(game)).toBe(0),
  shortcut: (game) => expect(paceOf(game)).toBe(2),
  poison: (game) => expect(game.trainer().team[0].statuses).toEqual(['poison']),
  bond: (game, all) => expect(game.trainer().team[0].bond).toBe(2 + all.length),
  heal: (game) => expect(game.trainer().team[0].hp).toBe(HP + 3),
  hurt: (game, [{ hp }]) => expect(game.trainer().team[0].hp).toBe(HP - hp),
  loseItem: (game) => expect(game.trainer().pack).not.toHaveProperty(game.told('mislaid').thing),
  rumour: (game) => expect(game.told('heard')).toBeDefined(),
  manual: (game) => expect(Object.keys(game.trainer().pack).join()).toContain('manual:'),
  pit: (game) => expect(game.trainer().plight.cause).toBe('pit'),
  taken: (game) => expect(game.trainer().plight.cause).toBe('bandits'),
  money: (game, [{ amount }]) => expect(game.allTold('money').map((event) => event.amount)).toContain(amount),
  item(game, all) {
    for (const { item, count } of all) expect(game.trainer().pack[item]).toBeGreaterThanOrEqual(count);
  },
  next: (game, [{ scene }]) => expect(game.told('met').title).toBe(scene.title),
  battle: (game, [{ foe }]) => expect(game.battle().kind).toBe(foe === 'wild' ? 'calm' : foe),
};

function expectPaid(game, { needs }, effects) {
  const touched = effects.some(({ is }) => ['item', 'loseItem', 'helped'].includes(is));
  if (needs?.is === 'money') expect(game.told('money').amount).toBe(-needs.amount);
  if (needs?.is === 'item' && !touched) expect(needs.item in game.trainer().pack).toBe(!needs.spend);
}

function playEveryWay(scene, meet) {
  for (const [index, approach] of scene.approaches.entries()) {
    const ways = approach.check
      ? [
          [approach.success, 1],
          [approach.failure, 6],
        ]
      : [[approach.success]];
    for (const [{ text, effects }, ...dice] of ways) {
      const game = meet(readyFor(approach));
      const { check } = game.trainer().expedition.leg.meeting.prospects[index];
      game
        .loose()
        .play('ann', { type: 'approach', index }, ...dice.map((face) => (check.advantage ? [face, face] : face)));
      expect(game.told('approached')).toMatchObject({ label: approach.label, text });
      expectPaid(game, approach, effects);
      for (const { is } of effects)
        SHOWS[is](
          game,
          effects.filter((effect) => effect.is === is),
        );
      const ending = effects.some(({ is }) => ['battle', 'pit', 'taken', 'next'].includes(is));
      if (!ending) expect(game.trainer().expedition.leg.at).toBe('camp');
    }
  }
}

test.each(Object.entries(LORE.encounters))('every approach to %s does what it says', (_, encounter) => {
  const sequels = encounter.approaches.flatMap(effectsOf).flatMap(({ scene }) => scene ?? []);
  for (const scene of [encounter, ...sequels]) playEveryWay(scene, (ann) => meeting(scene, ann, { almanac }));
});

const onTheTrail = Object.entries(LORE.characters).filter(([, { role }]) => role !== 'townsfolk');

test.each(onTheTrail)('every approach in the scenes of %s does what it says', (id, character) => {
  const lore = { ...SMALL_LORE, characters: { [id]: character } };
  for (const [meetings, scene] of character.scenes.entries()) {
    const knows = { characters: { [id]: { meetings, friend: false } } };
    const changes = { almanac, lore, rulings: { storyWeight: 1 } };
    playEveryWay(scene, (ann) => trail('character', { ...ann, knows }, changes).play('ann', PASS, ...DAY));
  }
});
