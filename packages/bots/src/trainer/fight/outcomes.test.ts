import { seededDice, streamOf } from '@monster-trainer/engine/core';
import { clashOdds, findFighter, movesOf, newBattle, RULINGS, rollWild } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { eachOutcome } from './outcomes.ts';
import { modelOf } from './position.ts';

test('the bots’ model of a round has the rules’ own odds', () => {
  const roll = streamOf(seededDice(3), 'ann');
  const fighter = (index, special) => {
    const rolled = rollWild(roll, 'id', 3);
    const monster = { ...rolled, special, health: 1 + ((index * 5) % rolled.stats.health), legendary: index % 4 === 0 };
    return {
      ...findFighter({ monster, rival: null }),
      suffered: index % 2,
      wearied: index % 3,
      specialUses: index % 2,
    };
  };
  const specials = ['stunning', 'skinning', 'catching', 'predator', 'riding'];
  for (let index = 0; index < 25; index++) {
    const home = { ...fighter(index, specials[index % 5]), seat: 'ann', training: 5 };
    const away = fighter(index + 1, specials[Math.floor(index / 5)]);
    const battle = { ...newBattle('ann', 0, home, away), advantage: [null, 'home', 'away'][index % 3] };
    const [matchup, position] = modelOf(RULINGS, 'best', battle, 'home');
    for (const move of movesOf(battle, 'home')) {
      for (const met of movesOf(battle, 'away')) {
        const sum = { dealt: 0, taken: 0, knockout: 0, knockedOut: 0, left: 0 };
        eachOutcome(matchup, position, move, 0, met, 0, (chance, _, health, foeHealth, ending) => {
          sum.dealt += chance * (position.foeHealth - foeHealth);
          sum.taken += chance * (position.health - health);
          sum.knockout += chance * (foeHealth === 0);
          sum.knockedOut += chance * (health === 0);
          sum.left += chance * (ending === 'caught' || ending === 'escaped');
        });
        const odds = clashOdds(RULINGS, battle, 'home', { type: move }, met);
        const { left, ...harm } = sum;
        for (const [figure, value] of Object.entries(harm))
          expect(value, `${index} ${move} ${met} ${figure}`).toBeCloseTo(odds[figure], 9);
        if (move === 'capture') expect(left).toBeCloseTo(odds.chance, 9);
      }
    }
  }
});
