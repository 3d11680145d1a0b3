// Which legamon should be out.
import {
  arsenalOf,
  type Command,
  combatantOf,
  evadedOdds,
  harmIn,
  isAble,
  type Legamon,
  onlyWinds,
  otherSide,
  prospectOf,
  threatsOf,
  totalTurns,
  weaponOf,
} from '@monster-trainer/engine/ichi';
import { bestOf } from '../../core/best.ts';
import { blowOf, isReeling, type Position } from './position.ts';

/** What a switch must gain, in hp, before it is worth showing the foe another legamon. */
const WORTH_A_SWITCH = 2;

/** A Struggling legamon risks its life, so it goes last. */
const fittest = (position: Position, among: Legamon[]): Legamon =>
  bestOf(among, (legamon) => prospectOf(position, position.side, legamon) * (legamon.struggling ? 0.05 : 1)).item;

/** Those that the orders let out now. */
function available({ able, orders }: Position): Legamon[] {
  const free = able.filter(({ id }) => id !== orders.saved);
  return free.length > 0 ? free : able;
}

/** The hp a round by which one legamon outhits another. */
function leadOver(position: Position, legamon: Legamon, foe: Legamon): number {
  const by = combatantOf(position, position.side, legamon);
  const on = combatantOf(position, otherSide(position.side), foe);
  return arsenalOf(position, by, on).pace - arsenalOf(position, on, by).pace;
}

/** Each will have its turn, so a lead over this foe counts for as much as it is better than a lead over the rest. */
function leadLater(position: Position, legamon: Legamon): number {
  const others = position.foes.filter((each) => each !== position.foe);
  return others.reduce((sum, each) => sum + leadOver(position, legamon, each) / others.length, 0);
}

/** Who comes out after a faint or a retreat. */
export function reliefFor(position: Position): Legamon {
  const { orders, keen, foe, foes } = position;
  const among = available(position);
  const [next] = among;
  if (orders.relief === 'inOrder' && next) return next;
  if (!keen || !isAble(foe) || foes.length === 1 || among.some(({ struggling }) => struggling))
    return fittest(position, among);
  return bestOf(among, (each) => leadOver(position, each, foe) - leadLater(position, each) / 2 + each.hp / 10).item;
}

const maySwitch = ({ own, orders }: Position): boolean => own.form.trapped === 0 && orders.switches === 'freely';

/** Calls back a legamon whose life is at risk, or whose faint can be spared in a battle that is as good as won. */
export function rescuing(position: Position): Command | null {
  const { legamon, chance, battle, foe, outlook } = position;
  if (!maySwitch(position) || !isReeling(position)) return null;
  const onTrail = battle.scenery !== 'gym' && battle.scenery !== 'arena';
  const finishes = battle.first === position.side && foe.hp <= outlook.own.pace - 2;
  if (!legamon.struggling && !(onTrail && chance > 0.8 && foe.hp > 3 && !finishes)) return null;
  const blow = blowOf(position);
  const bench = available(position).filter((each) => each !== legamon && !each.struggling && each.hp > 1.5 * blow + 2);
  return bench.length > 0 ? { type: 'switch', legamon: fittest(position, bench).id } : null;
}

/** Each switch, by the hp that it gains over the rest of this foe's fight, less the blow that it walks into. */
export function switchesWeighed(position: Position): { action: Command; worth: number }[] {
  const { legamon, outlook, side } = position;
  const { own, foe, foeStands } = outlook;
  if (!maySwitch(position) || position.able.length === 1) return [];
  const threats = threatsOf(position, foe);
  const rounds = Math.min(3, 1 + totalTurns(foeStands));
  const lead = own.pace - foe.pace - leadLater(position, legamon);
  return available(position)
    .filter((each) => each !== legamon && !each.struggling)
    .map((each) => {
      const relief = combatantOf(position, side, each);
      let harm = 0;
      for (const { blow, chance } of threats) {
        const weapon = weaponOf(position, blow.by, relief, blow.weapon.move);
        if (!onlyWinds(weapon, blow.by.form))
          harm += chance * harmIn(evadedOdds(position, { ...blow, on: relief, weapon }));
      }
      const [mine, theirs] = [arsenalOf(position, relief, foe.by), arsenalOf(position, foe.by, relief)];
      const lasts = Math.min(rounds, Math.max(0, each.hp - harm) / theirs.pace + 0.5);
      const worth = lasts * (mine.pace - theirs.pace - leadLater(position, each) - lead) - harm - WORTH_A_SWITCH;
      return { action: { type: 'switch', legamon: each.id }, worth };
    });
}
