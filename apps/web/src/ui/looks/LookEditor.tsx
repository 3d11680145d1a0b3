// A creature's look, from pictures, dice or words.
import {
  between,
  knownParts,
  LOOK_PARTS,
  type Look,
  type LookPart,
  type LookParts,
  pick,
} from '@monster-trainer/engine/core';
import { useMemo } from 'preact/hooks';
import { bodiesOf, type Plan } from '../../art/creature/bodies.ts';
import { closeUp } from '../../art/creature/close-up.ts';
import { type Genes, partsShown } from '../../art/creature/genes.ts';
import type { Rig } from '../../art/creature/index.ts';
import { paletteNamed } from '../../art/creature/palettes.ts';
import type { PieceKind } from '../../art/creature/pieces.ts';
import { partsFromWords } from '../../art/creature/words/index.ts';
import { playCry } from '../../stage/play-cry.ts';
import { Button } from '../Button.tsx';
import { svgUrl } from '../Picture.tsx';
import { type Groups, PartPicker, type Tile, useLocks } from './PartPicker.tsx';
import { useProposal } from './use-proposal.ts';

const GROUPS: Groups<LookPart> = {
  Body: { body: 'Body' },
  Head: { muzzle: 'Muzzle', skull: 'Shape' },
  Ears: { ears: 'Ears' },
  Eyes: { eyes: 'Eyes' },
  Horns: { horns: 'Horns' },
  Wings: { wings: 'Wings' },
  Tail: { tail: 'Tail' },
  Pattern: { marking: 'Markings', mask: 'Face', fur: 'Fur', armour: 'Armour' },
  Colours: { coat: 'Coat', accent: 'Trim', belly: 'Belly', markColour: 'Marks', iris: 'Iris' },
};

/** The layer that shows a part best. Any other part is shown on the whole creature. */
const SHOWN_ON: Partial<Record<LookPart, PieceKind>> = {
  muzzle: 'head',
  skull: 'head',
  ears: 'head',
  eyes: 'head',
  horns: 'head',
  mask: 'head',
  wings: 'wing',
  tail: 'tail',
  marking: 'body',
  armour: 'body',
};

const SEEDS = 65_536;

interface LookEditorProps {
  look: Look;
  /** Which bodies are offered, and whether the wings may go. */
  plan: Plan;
  /** Whenever it changes, its words propose parts for every group that is not locked. */
  description: string;
  /** Changes whenever `rigOf` would draw the same look differently. */
  subject: string;
  genesOf(look: Look): Genes;
  rigOf(look: Look): Rig;
  onChange(look: Look): void;
}

export function LookEditor({ look, plan, description, subject, genesOf, rigOf, onChange }: LookEditorProps) {
  const locks = useLocks(GROUPS);
  const current = partsShown(genesOf(look));
  const withParts = (parts: object): Look => ({ look: look.look, parts: knownParts({ ...look.parts, ...parts }) });
  useProposal(description, JSON.stringify(look), partsFromWords, locks.parts, (parts) => onChange(withParts(parts)));

  const valuesOf = (part: LookPart): string[] =>
    part === 'body'
      ? bodiesOf(plan)
      : LOOK_PARTS[part].filter((value) => part !== 'wings' || plan !== 'flying' || value !== 'none');
  const another = (part: LookPart) =>
    pick(
      Math.random,
      valuesOf(part).filter((value) => value !== current[part]),
    );

  function tile(part: LookPart, value: string): Tile {
    const colour = knownParts({ coat: value }).coat;
    if (colour) {
      const { coat, accent } = paletteNamed(colour);
      return { value, swatch: part === 'coat' ? `linear-gradient(135deg, ${coat} 72%, ${accent} 0)` : coat };
    }
    const kind = SHOWN_ON[part];
    if (value === 'none' && kind !== 'head') return { value };
    return { value, picture: svgUrl(closeUp(rigOf(withParts({ [part]: value })), kind)) };
  }
  const drawn = useMemo(() => new Map<LookPart, Tile[]>(), [subject, JSON.stringify(look)]);
  function tilesOf(part: LookPart): Tile[] {
    const tiles = drawn.get(part) ?? valuesOf(part).map((value) => tile(part, value));
    drawn.set(part, tiles);
    return tiles;
  }

  /** A coat comes with trim that suits it, which five colours at random would not. */
  const reroll = (parts: LookPart[]) =>
    onChange(
      withParts(
        Object.fromEntries(
          parts.map((part) => [part, parts.includes('coat') && part !== 'coat' ? undefined : another(part)]),
        ),
      ),
    );

  function changeAloud(changed: Look) {
    onChange(changed);
    playCry({ genes: genesOf(changed), age: 0.3 });
  }

  function renew() {
    const kept: LookParts = Object.fromEntries(locks.parts.map((part) => [part, current[part]]));
    changeAloud({ look: between(Math.random, 0, SEEDS - 1), parts: knownParts({ body: another('body'), ...kept }) });
  }

  return (
    <PartPicker
      label="Part of the look"
      groups={GROUPS}
      locks={locks}
      current={current}
      tilesOf={tilesOf}
      onPick={(part, value) => (part === 'muzzle' ? changeAloud : onChange)(withParts({ [part]: value }))}
      onReroll={reroll}
    >
      <Button icon="special" onClick={renew}>
        New look
      </Button>
    </PartPicker>
  );
}
