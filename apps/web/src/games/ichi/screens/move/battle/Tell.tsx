// What can be seen of the round to come: who is faster, and what the foe is about to do.
import { type Arena, activeOf, comingOdds, otherSide, type SideName } from '@monster-trainer/engine/ichi';
import { wordComing } from '../../../words/actions/battle-odds.ts';
import { wordEffects } from '../../../words/effects.ts';
import { moveName } from '../../../words/terms.ts';

export function Tell({ arena, side }: { arena: Arena; side: SideName }) {
  const { almanac, rulings, battle } = arena;
  const foe = battle[otherSide(side)];
  const { intent } = foe;
  const odds = comingOdds(arena, side);
  const speed = battle.first === side ? 'You are faster.' : 'It is faster.';
  const target = battle.allies?.find(({ seat }) => seat === battle.aim);
  if (target) {
    return (
      <p class="battle-tell" data-read>
        <bdi>{activeOf(foe).name}</bdi> is going for your friend’s <bdi>{activeOf(target).name}</bdi>.{' '}
        <b>You have a free hand this round.</b>
      </p>
    );
  }
  if (!intent) {
    return (
      <p class="battle-tell">
        <b>{speed}</b> {foe.seat ? 'You both choose unseen.' : 'Its choice is unseen.'} Odds assume that it stays and
        evades.
      </p>
    );
  }
  const name = <bdi>{activeOf(foe).name}</bdi>;
  if (!odds) {
    return (
      <p class="battle-tell" data-read>
        {name} {intent.type === 'wait' ? 'is asleep' : 'is catching its breath'}.
      </p>
    );
  }
  const { move, kind, effects, element } = odds.weapon;
  const does = wordEffects(effects, element, rulings);
  return (
    <p class="battle-tell" data-read>
      <b>{speed}</b> {name} {foe.form.winding ? 'has wound up' : 'readies'}{' '}
      <b>{move ? moveName(almanac, move) : 'a Strike'}</b> ({kind}
      {kind !== 'status' && `, ${odds.dice} ${odds.dice === 1 ? 'die' : 'dice'}`}
      {'guard' in intent && intent.guard === 'clash' && ', set to Clash'}): {wordComing(odds, !!foe.form.winding)}.
      {does && ` ${does}.`}
    </p>
  );
}
