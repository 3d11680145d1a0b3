// What an outcome or an ending does to the trainer, and what an approach asks of them.
import { bodiesOf, type Effect, ITEMS, type Need, type Ware } from '@monster-trainer/engine/ichi';
import { LIMITS } from '@monster-trainer/engine/ichi/packs';
import { Button } from '../../../../../ui/Button.tsx';
import { Select } from '../../../../../ui/fields.tsx';
import { append, at, entriesOf, narrowed, type Part, removeAt, set, useEditing } from '../part.ts';
import { byName, Choice, Coins, numbers, type Options, Problem, TYPE_OPTIONS } from './fields.tsx';

const EFFECTS: [text: string, effect: Effect][] = [
  ['XP for an obstacle', { is: 'overcome' }],
  ['Rank for helping', { is: 'helped' }],
  ['A remnant, and its XP', { is: 'remnant' }],
  ['They become a friend', { is: 'friend' }],
  ['Gain money', { is: 'money', amount: 100 }],
  ['Gain an item', { is: 'item', item: 'kebble', count: 1 }],
  ['A Training Manual', { is: 'manual' }],
  ['A true rumour', { is: 'rumour' }],
  ['+1 Bond for the lead', { is: 'bond' }],
  ['The team heals', { is: 'heal' }],
  ['A day saved', { is: 'shortcut' }],
  ['A day lost', { is: 'delay' }],
  ['Lose money', { is: 'money', amount: -100 }],
  ['Lose an item', { is: 'loseItem' }],
  ['The lead is hurt', { is: 'hurt', hp: 3 }],
  ['The lead is poisoned', { is: 'poison' }],
  ['An injury', { is: 'injury' }],
];

const keyOf = (effect: Effect): string => (effect.is === 'money' && effect.amount < 0 ? 'loseMoney' : effect.is);

/** What ends a scene is chosen apart, and comes last. */
export const isSequel = ({ is }: Effect): boolean => ['next', 'ending', 'battle', 'pit', 'taken'].includes(is);

function ItemChoice({ part }: { part: Part<Ware> }) {
  const made = byName(bodiesOf(useEditing().creations, 'item')).map(([id, name]) => [`curio:${id}`, name]);
  return <Choice label="Which item" part={part} options={[...made, ...byName(ITEMS)] as Options<Ware>} />;
}

function Amounts({ part }: { part: Part<Effect> }) {
  const { value: effect } = part;
  if (effect.is === 'hurt')
    return (
      <Choice
        label="By"
        part={at(narrowed(part, effect), 'hp')}
        options={numbers(1, LIMITS.hurt, (hp) => `${hp} hp`)}
      />
    );
  if (effect.is === 'money') {
    const pay = (coins: number) => set<Effect>(part, { is: 'money', amount: effect.amount < 0 ? -coins : coins });
    return <Coins label="Coins" value={Math.abs(effect.amount)} max={LIMITS.money} onChange={pay} />;
  }
  return (
    effect.is === 'item' && (
      <>
        <ItemChoice part={at(narrowed(part, effect), 'item')} />
        <Choice label="How many" part={at(narrowed(part, effect), 'count')} options={numbers(1, LIMITS.count)} />
      </>
    )
  );
}

export function Effects({ part, allows }: { part: Part<Effect[]>; allows(is: Effect['is']): boolean }) {
  const offered = EFFECTS.filter(([, { is }]) => allows(is));
  const options = offered.map(([text, effect]): [string, string] => [keyOf(effect), text]);
  const effectFor = (key: string) => offered.find(([, effect]) => keyOf(effect) === key)?.[1];
  function add(key: string): void {
    const effect = effectFor(key);
    const sequel = part.value.findIndex(isSequel);
    if (effect && sequel < 0) append(part, effect);
    else if (effect) part.change((latest) => latest.toSpliced(sequel, 0, effect));
  }
  return (
    <>
      {entriesOf(part).map(
        (entry, index) =>
          !isSequel(entry.value) && (
            <div key={index} class="workshop-line">
              <div>
                <Select
                  label={`Effect ${index + 1}`}
                  options={options}
                  value={keyOf(entry.value)}
                  onPick={(key) => set(entry, effectFor(key) ?? entry.value)}
                />
                <Amounts part={entry} />
                <Problem part={entry} />
              </div>
              <button
                type="button"
                class="button quiet round close"
                aria-label={`Remove effect ${index + 1}`}
                onClick={() => removeAt(part, index)}
              />
            </div>
          ),
      )}
      {part.value.length < LIMITS.effects && (
        <div>
          <Button look="quiet" icon="special" onClick={() => add(options[0]?.[0] ?? '')}>
            Add an effect
          </Button>
        </div>
      )}
    </>
  );
}

const NEEDS = {
  nothing: ['Nothing', undefined],
  money: ['Money', { is: 'money', amount: 100 }],
  item: ['An item carried', { is: 'item', item: 'rope', spend: false }],
  spend: ['An item used up', { is: 'item', item: 'kebble', spend: true }],
  type: ['A legamon of a type', { is: 'type', type: 'fire' }],
} satisfies Record<string, [string, Need | undefined]>;

type NeedKey = keyof typeof NEEDS;

export function Needs({ part }: { part: Part<Need | undefined> }) {
  const { value: need } = part;
  const key = !need || need.is === 'soothed' ? 'nothing' : need.is === 'item' && need.spend ? 'spend' : need.is;
  const options = Object.entries(NEEDS).map(([each, [text]]) => [each, text]) as Options<NeedKey>;
  const pay = (amount: number) => set<Need | undefined>(part, { is: 'money', amount });
  return (
    <>
      <Select<NeedKey>
        label="It needs"
        options={options}
        value={key}
        onPick={(picked) => set(part, NEEDS[picked][1])}
      />
      {need?.is === 'money' && <Coins label="Coins" value={need.amount} max={LIMITS.money} onChange={pay} />}
      {need?.is === 'item' && <ItemChoice part={at(narrowed(part, need), 'item')} />}
      {need?.is === 'type' && (
        <Choice label="Which type" part={at(narrowed(part, need), 'type')} options={TYPE_OPTIONS} />
      )}
    </>
  );
}
