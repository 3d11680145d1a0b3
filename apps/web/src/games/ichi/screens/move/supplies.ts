// What to fetch and buy so that a plan has no warnings, as far as the purse and the pack allow.
import {
  type Command,
  countOf,
  ITEMS,
  type ItemId,
  type OwnTrainer,
  type Plan,
  roomFor,
  stock,
  type Warning,
} from '@monster-trainer/engine/ichi';

const REMEDIES: Record<Exclude<Warning, 'hurt'>, ItemId> = {
  food: 'kebble',
  shelter: 'tent',
  light: 'flashlight',
  rope: 'rope',
  fire: 'matches',
};

export interface Supplies {
  commands: Command[];
  cost: number;
  /** What would still be lacking, and for want of what. */
  lacking: { thing: ItemId; want: 'money' | 'room' }[];
}

/** The gravest warning is met first, and storage is drawn on before the shop. */
export function suppliesFor(
  { warnings, kebbleShort }: Pick<Plan, 'warnings' | 'kebbleShort'>,
  trainer: Pick<OwnTrainer, 'pack' | 'stored' | 'money'>,
): Supplies {
  const pack = { ...trainer.pack };
  const supplies: Supplies = { commands: [], cost: 0, lacking: [] };
  for (const warning of warnings) {
    if (warning === 'hurt') {
      supplies.commands.push({ type: 'clinic' });
      continue;
    }
    const thing = REMEDIES[warning];
    const { price, bundle = 1 } = ITEMS[thing];
    const needed = warning === 'food' ? kebbleShort : 1;
    const fetched = Math.min(needed * bundle, countOf(trainer.stored, thing), roomFor(pack, thing));
    stock(pack, thing, fetched);
    const wanted = Math.max(0, needed - fetched);
    const affordable = Math.floor((trainer.money - supplies.cost) / price);
    const bought = Math.min(wanted, affordable, Math.floor(roomFor(pack, thing) / bundle));
    stock(pack, thing, bought * bundle);
    if (fetched > 0) supplies.commands.push({ type: 'fetch', thing, count: fetched });
    if (bought > 0) supplies.commands.push({ type: 'buy', thing, count: bought });
    if (bought < wanted) supplies.lacking.push({ thing, want: bought < affordable ? 'room' : 'money' });
    supplies.cost += bought * price;
  }
  return supplies;
}
