// A round of battle in the log, told with the descriptors of the Monsters that fight it.
import {
  type BattleEvent,
  type Blow,
  type Event,
  isSpecialAttack,
  otherSide,
  rollsIn,
  type Side,
  SPECIAL_ATTACKS,
  type Stat,
} from '@monster-trainer/engine/trainer';
import { listOf, named } from '../../../ui/text.ts';
import type { LogContext } from './actions/action.ts';
import { rolled, score, scoreAgainst } from './actions/dice.ts';
import { narrateMonster, narrateTrainer, varyBy } from './descriptors.ts';
import { MOVE_NAMES, SPECIAL_VERBS, TERMS } from './terms.ts';

type Told<Type extends BattleEvent['type']> = BattleEvent & { type: Type };

/** The two Monsters of a blow, each ready to be the subject of a sentence about one of its stats. */
function castOf(event: Event & Blow, { battle }: LogContext) {
  const vary = varyBy(...rollsIn(event));
  return {
    vary,
    name: named(event.name),
    foe: named(event.foe),
    own: (stat: Stat) => narrateMonster(event.name, battle?.[event.side].monster, stat, vary),
    theirs: (stat: Stat) => narrateMonster(event.foe, battle?.[otherSide(event.side)].monster, stat, vary),
  };
}

const HEAVY_DAMAGE = 4;

export function wordAttack(event: Told<'attacked'>, context: LogContext): string {
  const { damage, guarded, contest } = event;
  const { vary, name, foe, own, theirs } = castOf(event, context);
  if (damage === 0) {
    const { subject, means } = theirs('defending');
    const verb = vary(guarded ? ['blocks', 'holds off', 'stops'] : ['shrugs off', 'holds off', 'weathers']);
    return `${subject} ${verb} ${name}${means} (${scoreAgainst(contest)}).`;
  }
  const { subject, means } = own('attacking');
  const verb = vary(damage >= HEAVY_DAMAGE ? ['wallops', 'tears into', 'batters'] : ['hits', 'strikes', 'clips']);
  const deed = guarded ? `breaks through ${foe}’s Guard` : `${verb} ${foe}`;
  return `${subject} ${deed} for ${damage}${means} (${score(contest)}).`;
}

/** It is plain, since the line before it has used a descriptor already. */
export const wordCounter = ({ name, damage }: Told<'countered'>): string => `${named(name)} hits back for ${damage}.`;

export function wordOutflank(event: Told<'outflanked'>, context: LogContext): string {
  const { won, damage, contest } = event;
  const { vary, name, foe, own, theirs } = castOf(event, context);
  const { subject, means } = (won ? own : theirs)('dashing');
  if (!won) return `${subject} ${vary(['is too quick for', 'heads off'])} ${name}${means} (${scoreAgainst(contest)}).`;
  const verb = vary(['outflanks', 'darts round', 'gets behind']);
  return `${subject} ${verb} ${foe}${means}: ${damage ? `${damage} damage and ` : ''}the Advantage (${score(contest)}).`;
}

export function wordSpecial(event: Told<'usedSpecial'>, context: LogContext): string {
  const { special, dice, damage, roll } = event;
  const { foe, own } = castOf(event, context);
  const { subject, means } = own('special');
  if (!isSpecialAttack(special) || dice + damage === 0)
    return `${subject} goes for ${foe}${means}, and nothing comes of it (${rolled(roll)}).`;
  const effects = [
    dice > 0 ? `${special === 'provoking' ? '+' : '−'}${dice}d ${TERMS[SPECIAL_ATTACKS[special]]}` : [],
    damage > 0 ? `${damage} damage` : [],
  ].flat();
  return `${subject} ${SPECIAL_VERBS[special].toLowerCase()}s ${foe}${means}: ${listOf(effects)} (${rolled(roll)}).`;
}

export function wordEscape(event: Told<'triedEscape'>, context: LogContext): string {
  const { subject, means } = castOf(event, context).own('dashing');
  return `${subject} ${event.won ? `gets away${means}` : 'tries to run, and is cut off'} (${score(event.contest)}).`;
}

export function wordCapture(event: Told<'triedCapture'>, who: string, { trainers }: LogContext): string {
  const { seat, foe, won, contest } = event;
  if (!won) return `${named(foe)} slips ${who}’s net (${scoreAgainst(contest)}).`;
  const { subject, means } = narrateTrainer(who, trainers?.[seat]?.lore.training, varyBy(contest.own));
  return `${subject} nets ${named(foe)}${means} (${score(contest)}).`;
}

export function wordDisobedience(event: Told<'obedience'>, context: LogContext): string | null {
  if (event.obeyed) return null;
  return `${castOf(event, context).own('wildness').subject} will not obey, and its move is lost (Wildness wins ${score(event.contest)}).`;
}

const SIDES: Side[] = ['home', 'away'];

/** The blows that follow tell most moves. This tells what they cannot: a bluff, and going wild. */
export function wordReveal({ plays, names, bluff }: Told<'revealed'>, { battle }: LogContext): string | null {
  const [own, foe] = [named(names.home), named(names.away)];
  const move = MOVE_NAMES[plays.away.type];
  const wild = SIDES.filter((side) => plays[side].wild).map((side) => {
    const { subject, means } = narrateMonster(names[side], battle?.[side].monster, 'wildness', varyBy());
    return `${subject} goes wild${means}!`;
  });
  const sentences = [
    bluff === 'feint' && `A feint! ${foe} switches to ${move}.`,
    bluff === 'read' && `${own} has been read: ${foe} switches to ${move}.`,
    ...wild,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

export function wordEnding(event: Told<'battleEnded'>, who: string, { battle }: LogContext): string {
  const { result } = event;
  switch (result.how) {
    case 'caught':
      return `${who} catches ${named(event.away)}!`;
    case 'undecided':
      return 'The battle ends undecided.';
    case 'escaped':
      return `${named(event[result.side])} is gone.`;
    case 'outscored':
      return `Time! ${named(event[result.side])} has taken more damage.`;
    case 'fainted': {
      const side = otherSide(result.side);
      const { subject, means } = narrateMonster(event[side], battle?.[side].monster, 'health', varyBy());
      const outlasts = battle?.[side].monster.lore?.health ? ` ${subject} outlasts it${means}.` : '';
      return `${named(event[result.side])} faints.${outlasts}`;
    }
  }
}
