// A move, and the effects that moves and traits share.
import { type MoveEffect, type MoveKind, STATUSES } from '@monster-trainer/engine/ichi';
import { BATTLE_STATS, CONDITIONS, does, LIMITS, POOLS } from '@monster-trainer/engine/ichi/packs';
import { Button } from '../../../../../ui/Button.tsx';
import { Picks, picksOf, Select } from '../../../../../ui/fields.tsx';
import { capital } from '../../../../../ui/text.ts';
import { append, at, entriesOf, merge, narrowed, type Part, removeAt, set } from '../part.ts';
import {
  Choice,
  Group,
  numbers,
  type Options,
  Problem,
  Range,
  Several,
  TAG_OPTIONS,
  Text,
  TYPE_OPTIONS,
} from './fields.tsx';
import type { FormProps } from './LoreForms.tsx';

const EFFECTS: Record<MoveEffect['is'], [text: string, effect: MoveEffect, most?: number]> = {
  inflict: ['Inflicts a status', does.inflict('burn')],
  raise: ['Raises its own', does.raise('attack', 2), LIMITS.points],
  lower: ['Lowers the foe’s', does.lower('defence', 2), LIMITS.points],
  sap: ['Saps the foe’s dice', does.sap('stamina', 1), LIMITS.dice],
  regain: ['Regains dice', does.regain('stamina', 1), LIMITS.dice],
  heal: ['Heals itself', does.heal(3), LIMITS.hp],
  sting: ['Stings the foe', does.sting(2), LIMITS.hp],
  trap: ['Traps the foe', does.trap],
  weather: ['Brings weather', does.weather],
  first: ['Goes first', does.first],
  pierce: ['Pierces', does.pierce],
  twice: ['Hits twice', does.twice],
  leech: ['Leeches', does.leech],
  retreat: ['Lets it retreat', does.retreat],
  payoff: ['Deals more when', does.payoff('status', 3), LIMITS.power],
  last: ['Goes last', does.last],
  windUp: ['Winds up', does.windUp],
  once: ['Once a battle', does.once],
  recoil: ['Hurts itself', does.recoil(2), LIMITS.hp],
  expose: ['Lowers its own', does.expose('defence', 2), LIMITS.points],
};

const EFFECT_OPTIONS = Object.values(EFFECTS).map(([text, { is }]): [MoveEffect['is'], string] => [is, text]);

const WHEN: Record<(typeof CONDITIONS)[number], string> = {
  weather: 'In its own weather',
  status: 'The foe has a status',
  fresh: 'It is fresh out',
  desperate: 'It is at half hp',
  weakened: 'The foe is at half hp',
  slower: 'It is the slower',
};

const plainly = <T extends string>(words: readonly T[]): Options<T> => words.map((word) => [word, capital(word)]);

export function MoveEffectFields({ label, part }: { label: string; part: Part<MoveEffect> }) {
  const { value: effect } = part;
  const [, , most = 1] = EFFECTS[effect.is];
  return (
    <>
      <Select label={label} options={EFFECT_OPTIONS} value={effect.is} onPick={(is) => set(part, EFFECTS[is][1])} />
      {'stat' in effect && (
        <Choice label="Which" part={at(narrowed(part, effect), 'stat')} options={plainly(BATTLE_STATS)} />
      )}
      {'pool' in effect && <Choice label="Which" part={at(narrowed(part, effect), 'pool')} options={plainly(POOLS)} />}
      {'status' in effect && (
        <Choice label="Which" part={at(narrowed(part, effect), 'status')} options={plainly(STATUSES)} />
      )}
      {'when' in effect && (
        <Choice
          label="Condition"
          part={at(narrowed(part, effect), 'when')}
          options={CONDITIONS.map((each) => [each, WHEN[each]])}
        />
      )}
      {'amount' in effect && (
        <Choice label="By" part={at(narrowed(part, effect), 'amount')} options={numbers(1, most)} />
      )}
      <Problem part={part} />
    </>
  );
}

const KIND_PICKS = picksOf<MoveKind>({ physical: 'Physical', special: 'Special', status: 'Status' });

export function MoveForm({ part }: FormProps<'move'>) {
  const { kind, power } = part.value;
  const effects = at(part, 'effects');
  return (
    <>
      <Text label="Name" part={at(part, 'name')} limit={LIMITS.name} />
      <Text long label="Description" part={at(part, 'about')} limit={LIMITS.about} />
      <Choice label="Type" part={at(part, 'type')} options={TYPE_OPTIONS} />
      <div>
        <Picks
          label="Kind"
          picks={KIND_PICKS}
          value={kind}
          onPick={(picked) => merge(part, { kind: picked, power: picked === 'status' ? 0 : power })}
        />
        <Problem part={at(part, 'kind')} />
      </div>
      {kind !== 'status' && (
        <div>
          <Range label="Power" part={at(part, 'power')} min={-LIMITS.power} max={LIMITS.power} />
          <p class="aside">The game’s own run from −2, with a strong effect, to 6, with a drawback.</p>
        </div>
      )}
      <Group title="Effects">
        {entriesOf(effects).map((effect, index) => (
          <div key={index} class="workshop-line">
            <div>
              <MoveEffectFields label={`Effect ${index + 1}`} part={effect} />
            </div>
            <button
              type="button"
              class="button quiet round close"
              aria-label={`Remove effect ${index + 1}`}
              onClick={() => removeAt(effects, index)}
            />
          </div>
        ))}
        <Problem part={effects} />
        {effects.value.length < LIMITS.moveEffects && (
          <Button onClick={() => append(effects, EFFECTS.inflict[1])}>Add an effect</Button>
        )}
      </Group>
      <Several label="Checks that it helps with" part={at(part, 'tags')} options={TAG_OPTIONS} most={LIMITS.tags} />
    </>
  );
}
