import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { skirmish, strike } from '../../../../../../packages/engine/src/ichi/battle/testing/skirmish.ts';
import { speed } from '../../../stage/speed.ts';
import { followedIn, STALLED_MS } from './follow.ts';
import { CampaignPlayback } from './playback.ts';
import { revealOf } from './reveal.ts';

const match = (id, kind, rival = 'bob') => ({ id, kind, home: { seat: 'ann' }, away: { seat: rival } });
const table = (...battles) => ({ battles: Object.fromEntries(battles.map((battle) => [battle.id, battle])) });
const moveIn = (battle) => [{ type: 'roundBegan', battle }];

describe('whom an onlooker follows', () => {
  const [duel, second, league] = [match('duel', 'duel'), match('second', 'duel'), match('league', 'league', null)];
  const watching = { battle: 'duel', stirred: 0 };

  test('IPRIC comes before a duel, and two players before one', () => {
    expect(followedIn(table(duel, league), null, [], 0)?.battle).toBe('league');
    expect(followedIn(table(league, match('pair', 'league')), null, [], 0)?.battle).toBe('pair');
    expect(followedIn(table(duel, league), watching, moveIn('league'), 1)?.battle).toBe('league');
  });

  test('a battle keeps the stage from its equal, until it stalls or ends', () => {
    expect(followedIn(table(second, duel), watching, moveIn('second'), STALLED_MS - 1)?.battle).toBe('duel');
    expect(followedIn(table(second, duel), watching, [], STALLED_MS)?.battle).toBe('duel');
    expect(followedIn(table(second, duel), watching, moveIn('second'), STALLED_MS)?.battle).toBe('second');
    expect(followedIn(table(second), watching, [], 1)?.battle).toBe('second');
    expect(followedIn(table(), watching, [], 1)).toBeNull();
  });
});

describe('on the stage', () => {
  beforeEach(() => {
    vi.useFakeTimers();
    speed.value = 'normal';
  });
  afterEach(() => vi.useRealTimers());

  function spectating(fight) {
    const playback = new CampaignPlayback();
    playback.attach();
    playback.jump(ichiPlains.view(fight.game, null), []);
    return playback;
  }

  /** Ann strikes, and Bob takes a Breather. */
  function round() {
    const fight = skirmish({ kind: 'duel', theirs: { focus: 0 } }).take(strike());
    const [battle, playback] = [fight.state, spectating(fight)];
    fight.loose().take({ type: 'breather', pool: 'focus' });
    return {
      battle,
      playback,
      events: fight.events,
      view: ichiPlains.view(fight.game, null),
    };
  }

  test('a spectator is shown a duel unasked, but no private battle, and may choose the map', () => {
    expect(spectating(skirmish({ kind: 'gym' })).display.value.battle).toBeNull();
    const playback = spectating(skirmish({ kind: 'duel' }));
    expect(playback.display.value.battle?.id).toBe('fight');
    playback.watch('map');
    expect(playback.display.value.battle).toBeNull();
  });

  test('both choices are shown together before any die, and nothing is logged twice', () => {
    const { playback, events, view } = round();
    playback.play({ move: 1, events }, view);
    expect(playback.display.value).toMatchObject({ beat: null, dice: null });
    expect(playback.display.value.reveal?.choices).toEqual([
      { side: 'home', ally: null, choice: { is: 'strike' } },
      { side: 'away', ally: null, choice: { is: 'breather' } },
    ]);
    expect(playback.log.value).toEqual([]);
    vi.runAllTimers();
    expect(playback.display.value.reveal).toBeNull();
    expect(playback.log.value.map(({ event }) => event)).toEqual(events);
  });

  test('there is nothing to reveal of a foe whose intent was plain', () => {
    const { battle, events } = round();
    expect(revealOf({ ...battle, away: { ...battle.away, readable: true } }, events)).toBeNull();
  });

  test('a spectator sees anybody win a badge, unless they have chosen the map', () => {
    const fight = skirmish({ kind: 'gym' });
    const events = [{ type: 'gymDecided', seat: 'ann', place: 0, leader: 'Ida', won: true }];
    const shown = [null, 'map'].map((watching) => {
      const playback = spectating(fight);
      playback.watch(watching);
      playback.play({ move: 1, events }, ichiPlains.view(fight.game, null));
      return playback.display.value.beat?.event.type;
    });
    expect(shown).toEqual(['gymDecided', undefined]);
  });
});
