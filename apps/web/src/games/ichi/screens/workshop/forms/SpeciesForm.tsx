import { type Species, STATS, type Trait, type Type } from '@monster-trainer/engine/ichi';
import { diceAt, LIMITS, TRAITS, type TRIGGERS } from '@monster-trainer/engine/ichi/packs';
import { Picks, Select } from '../../../../../ui/fields.tsx';
import { count } from '../../../../../ui/text.ts';
import { SpeciesLookEditor } from '../../../art/SpeciesLookEditor.tsx';
import { LAND_NAMES, STAT_NAMES, typeName } from '../../../words/terms.ts';
import { at, merge, narrowed, type Part, set, useEditing } from '../part.ts';
import {
  byName,
  Choice,
  Group,
  type Options,
  optionsOf,
  Problem,
  Range,
  Several,
  TAG_OPTIONS,
  Text,
  Toggle,
  TYPE_OPTIONS,
} from './fields.tsx';
import type { FormProps } from './LoreForms.tsx';
import { MoveEffectFields } from './MoveForm.tsx';
import { PictureField } from './PictureField.tsx';

const STAGES = ['First', 'Second', 'Third'].map((content, index) => ({ value: index + 1, content }));

const WHEN = optionsOf<(typeof TRIGGERS)[number]>({
  attacking: 'With each attack',
  entering: 'As it comes out',
  struck: 'After a physical hit on it',
  blasted: 'After a special hit on it',
  knockout: 'When it faints a foe',
  round: 'As each round ends',
  leaving: 'As it is called back',
});

const OWN = 'own';
const GAME_TRAITS: Record<string, Trait> = TRAITS;

function TraitFields({ part }: { part: Part<Trait> }) {
  const games = Object.keys(GAME_TRAITS).find((id) => JSON.stringify(GAME_TRAITS[id]) === JSON.stringify(part.value));
  return (
    <>
      <Select
        label="Trait"
        options={[[OWN, 'One of my own…'], ...byName(GAME_TRAITS)]}
        value={games ?? OWN}
        onPick={(id) => set(part, GAME_TRAITS[id] ?? { ...part.value, name: '' })}
      />
      {!games && (
        <div class="pair workshop-box">
          <Text label="Trait’s name" part={at(part, 'name')} limit={LIMITS.name} />
          <Choice label="When" part={at(part, 'when')} options={WHEN} />
          <MoveEffectFields label="Effect" part={at(part, 'effect')} />
        </div>
      )}
    </>
  );
}

function Types({ part }: { part: Part<Species> }) {
  const { moves } = useEditing().almanac;
  const { types, move } = part.value;
  const [first = 'normal', second] = types;
  function pick(main: Type, other: Type | undefined): void {
    // A first move that only went with the old type follows it.
    const fitting = Object.keys(moves).find((id) => moves[id]?.type === main && moves[id].kind === 'physical');
    const follows = main !== first && moves[move]?.type === first && fitting;
    merge(part, { types: other && other !== main ? [main, other] : [main], move: follows || move });
  }
  return (
    <div class="pair">
      <Select label="Type" options={TYPE_OPTIONS} value={first} onPick={(type) => pick(type, second)} />
      <Select<Type | undefined>
        label="Second type"
        options={[[undefined, 'None'], ...TYPE_OPTIONS.filter(([type]) => type !== first)]}
        value={second}
        onPick={(type) => pick(first, type)}
      />
    </div>
  );
}

function Dice({ part }: { part: Part<Species> }) {
  const { stats, stage } = part.value;
  const spare = diceAt(stage) - stats.hd - stats.stamina - stats.fd;
  return (
    <div>
      {STATS.map((stat) => (
        <Range key={stat} label={STAT_NAMES[stat]} part={at(at(part, 'stats'), stat)} min={1} max={diceAt(stage) - 2} />
      ))}
      <p class={spare === 0 ? 'aside' : 'warning'} role="status">
        {spare === 0 && `All ${diceAt(stage)} dice are shared out.`}
        {spare !== 0 && `${count(Math.abs(spare), 'die', 'dice')} ${spare > 0 ? 'still to share out' : 'too many'}.`}
      </p>
      <Problem part={at(part, 'stats')} />
    </div>
  );
}

export function SpeciesForm({ part }: FormProps<'species'>) {
  const { almanac, id } = useEditing();
  const { value: species } = part;
  const { stage, stats, trait } = species;
  function growTo(next: number): void {
    const grown = (dice: number) => Math.max(1, dice + next - stage);
    const changed = { hd: grown(stats.hd), stamina: grown(stats.stamina), fd: grown(stats.fd) };
    merge(part, { stage: next, stats: changed, evolvesTo: null, starter: false });
  }
  const attacks: Options<string> = Object.entries(almanac.moves)
    .flatMap(
      ([move, { name, type, kind }]): Options<string> =>
        kind === 'status' ? [] : [[move, `${typeName(type)}: ${name}`]],
    )
    .sort(([, one], [, other]) => one.localeCompare(other));
  const later = byName(almanac.species, (each) => each.stage === stage + 1).filter(([other]) => other !== id);
  return (
    <>
      <Text label="Name" part={at(part, 'name')} limit={LIMITS.name} />
      <Text long label="Its entry in the Legamonicon" part={at(part, 'about')} limit={LIMITS.about} />
      <Types part={part} />
      <Group title="Its look">
        {!species.picture && (
          <SpeciesLookEditor
            species={species}
            line={{ species: almanac.species, id }}
            description={`${species.name} ${species.about}`}
            onChange={(look) => merge(part, { parts: undefined, ...look })}
          />
        )}
        <PictureField
          part={at(part, 'picture')}
          hint="It takes the place of the drawing. A cut-out that faces right looks best."
        />
      </Group>
      <Group title="In battle">
        <Picks label="Stage of its line" picks={STAGES} value={stage} onPick={growTo} />
        <Dice part={part} />
        <Choice label="First move" part={at(part, 'move')} options={attacks} />
        {trait && <TraitFields part={narrowed(at(part, 'trait'), trait)} />}
        {stage < LIMITS.stages && (
          <div>
            <Choice label="Evolves into" part={at(part, 'evolvesTo')} options={[[null, 'Nothing'], ...later]} />
            <p class="aside workshop-hint">
              To add a later stage, make it as a species of that stage, and then choose it here.
            </p>
          </div>
        )}
      </Group>
      <Group title="In the wild">
        <Several label="Its country" part={at(part, 'lands')} options={optionsOf(LAND_NAMES)} />
        <Several label="Checks that it helps with" part={at(part, 'tags')} options={TAG_OPTIONS} most={LIMITS.tags} />
        <Toggle label="It is rare" part={at(part, 'rare')} />
        {stage === 1 && <Toggle label="A starter, in a campaign that begins with it" part={at(part, 'starter')} />}
      </Group>
    </>
  );
}
