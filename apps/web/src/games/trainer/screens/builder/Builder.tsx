// Designing a Trainer and a starter. The creature changes as its dice are assigned.
import {
  type Build,
  PRINTED,
  SKILLS,
  SPECIALS,
  STARTER_STATS,
  STATS,
  starterOf,
  TEXT_LIMITS,
  TYPES,
} from '@monster-trainer/engine/trainer';
import { myName } from '../../../../table/credentials.ts';
import { useFaceDraft } from '../../../../table/face/my-face.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Form, Picks, TextField } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { FaceEditor } from '../../../../ui/looks/FaceEditor.tsx';
import { LookEditor } from '../../../../ui/looks/LookEditor.tsx';
import { describe } from '../../art/describe.ts';
import { creatureKey, monsterGenes, monsterRig } from '../../art/monster.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { preyOf, SKILL_USES, SPECIAL_EFFECTS, STAT_USES, TERMS, TYPE_NAMES } from '../../words/terms.ts';
import { StatLine } from '../sheets/Traits.tsx';
import { Favourites } from './Favourites.tsx';
import './builder.css';

const SKILL_EXAMPLES = {
  urban: 'Knows every shortcut',
  country: 'Raised on a hill farm',
  training: 'Endlessly patient',
};

const TYPE_PICKS = TYPES.map((value) => ({
  value,
  content: (
    <>
      <Icon name={value} />
      {TYPE_NAMES[value]}
      <span class="aside">beats {TYPE_NAMES[preyOf(value)]}</span>
    </>
  ),
}));

const SPECIAL_PICKS = SPECIALS.map((value) => ({ value, content: TERMS[value] }));

interface AssignProps<Key extends keyof typeof TERMS> {
  keys: readonly Key[];
  pools: readonly number[];
  uses: Record<Key, string>;
  assigned: Record<Key, number>;
  onChange(assigned: Record<Key, number>): void;
}

/** Giving a pool to one key swaps it with whichever had it, so the assignment is always a legal one. */
function Assign<Key extends keyof typeof TERMS>({ keys, pools, uses, assigned, onChange }: AssignProps<Key>) {
  const picks = pools.map((value) => ({ value, content: `${value}d` }));
  const give = (key: Key, dice: number) => {
    const holder = keys.find((other) => assigned[other] === dice) ?? key;
    onChange({ ...assigned, [holder]: assigned[key], [key]: dice });
  };
  return (
    <div class="assign">
      {keys.map((key) => (
        <div key={key}>
          <p>
            <b>{TERMS[key]}</b> <span class="aside">{uses[key]}</span>
          </p>
          <Picks hideLabel label={TERMS[key]} picks={picks} value={assigned[key]} onPick={(dice) => give(key, dice)} />
        </div>
      ))}
    </div>
  );
}

function Words({ build, change }: { build: Build; change(part: Partial<Build>): void }) {
  const { trainerLore, monsterLore } = build;
  const generated = describe(starterOf(build, ''));
  const { descriptor } = TEXT_LIMITS;
  return (
    <>
      <h3>In your own words</h3>
      <p class="aside">All optional. Whatever you leave blank about your Monster is filled in to fit it.</p>
      <div class="stack">
        {SKILLS.map((skill) => (
          <TextField
            key={skill}
            label={`${TERMS[skill]} descriptor`}
            value={trainerLore[skill]}
            limit={descriptor}
            placeholder={SKILL_EXAMPLES[skill]}
            onInput={(text) => change({ trainerLore: { ...trainerLore, [skill]: text } })}
          />
        ))}
        {STATS.map((stat) => (
          <TextField
            key={stat}
            label={`${TERMS[stat]} descriptor`}
            value={monsterLore[stat]}
            limit={descriptor}
            placeholder={generated[stat]}
            onInput={(text) => change({ monsterLore: { ...monsterLore, [stat]: text } })}
          />
        ))}
      </div>
    </>
  );
}

interface BuilderProps {
  build: Build;
  timed: boolean;
  onChange(build: Build): void;
  onClose(): void;
}

/** Closing the dialog keeps the design too: nothing is sent until the player confirms where to begin. */
export function Builder({ build, timed, onChange, onClose }: BuilderProps) {
  const change = (part: Partial<Build>) => onChange({ ...build, ...part });
  const [face, setFace] = useFaceDraft(myName.value);
  const starter = starterOf({ ...build, name: '' }, '');
  return (
    <Dialog title="Design your own" wide onClose={onClose}>
      <Form class="builder" onSubmit={onClose}>
        <div class="builder-preview">
          <Portrait monster={starter} alt={describe(starter).description} />
          <div class="stack">
            <TextField
              label="Monster’s name"
              value={build.name}
              limit={TEXT_LIMITS.name}
              placeholder={starter.name}
              onInput={(name) => change({ name })}
            />
            <StatLine monster={starter} />
            <Button submit look="main">
              Done
            </Button>
          </div>
        </div>
        <div class="stack">
          {timed && <p class="aside">If time runs out, you begin with this design as it stands.</p>}
          <Favourites build={build} onPick={onChange} />
          <TextField
            label="Monster’s description"
            value={build.monsterLore.description}
            limit={TEXT_LIMITS.description}
            placeholder="Try “a shaggy green owl with antlers”"
            onInput={(description) => change({ monsterLore: { ...build.monsterLore, description } })}
          />
          <LookEditor
            look={{ look: build.look, parts: build.parts }}
            plan={build.monsterType}
            description={build.monsterLore.description}
            subject={creatureKey(starter)}
            genesOf={(look) => monsterGenes({ ...starter, ...look })}
            rigOf={(look) => monsterRig({ ...starter, ...look })}
            onChange={change}
          />
          <h3>Your starter</h3>
          <Picks
            label="Type"
            look="tiles"
            picks={TYPE_PICKS}
            value={build.monsterType}
            onPick={(monsterType) => change({ monsterType })}
          />
          <Assign
            keys={STARTER_STATS}
            pools={PRINTED.starterDice}
            uses={STAT_USES}
            assigned={build.stats}
            onChange={(stats) => change({ stats })}
          />
          <Picks
            label="Special"
            look="tiles"
            picks={SPECIAL_PICKS}
            value={build.special}
            onPick={(special) => change({ special })}
          />
          <p class="warning" aria-live="polite">
            {SPECIAL_EFFECTS[build.special]}
          </p>
          <h3>Your Trainer</h3>
          <TextField
            label="Looks and personality"
            value={build.trainerLore.about}
            limit={TEXT_LIMITS.description}
            placeholder="Try “curly red hair and glasses”"
            onInput={(about) => change({ trainerLore: { ...build.trainerLore, about } })}
          />
          <FaceEditor folded face={face} description={build.trainerLore.about} onChange={setFace} />
          <Assign
            keys={SKILLS}
            pools={PRINTED.skillDice}
            uses={SKILL_USES}
            assigned={build.skills}
            onChange={(skills) => change({ skills })}
          />
          <Words build={build} change={change} />
        </div>
      </Form>
    </Dialog>
  );
}
