// A legamon's moves and its trait, wherever one is picked, faced or looked after.
import {
  type Almanac,
  entryOf,
  type Legamon,
  type MoveId,
  READY_MOVES,
  type SpeciesId,
} from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../../ui/Button.tsx';
import { Glyph } from '../../../art/Glyph.tsx';
import { typeTint } from '../../../art/TypeTag.tsx';
import { wordEffects, wordPower, wordTrait } from '../../../words/effects.ts';
import { moveName, TAG_NAMES, typeName } from '../../../words/terms.ts';
import type { CampaignContext } from '../../context.ts';
import { whyNot } from '../../ui-state.ts';
import './move-list.css';

export function TraitNote({
  almanac,
  species,
  whose = 'Trait',
}: {
  almanac: Almanac;
  species: SpeciesId;
  whose?: string;
}) {
  const { trait, types } = entryOf(almanac.species, species);
  if (!trait) return null;
  return (
    <p class="trait-note">
      <span>{whose}</span> <b>{trait.name}.</b> {wordTrait(trait, types[0] ?? null)}
    </p>
  );
}

interface RowProps {
  almanac: Almanac;
  id: MoveId;
  /** With the checks that it helps with, and with its flavour. */
  helps?: boolean;
  about?: boolean;
  children?: ComponentChildren;
}

export function MoveRow({ almanac, id, helps, about, children }: RowProps) {
  const move = entryOf(almanac.moves, id);
  return (
    <li>
      <span class="move-type" role="img" aria-label={typeName(move.type)} style={{ background: typeTint(move.type) }}>
        <Glyph name={`type:${move.type}`} />
      </span>
      <span class="move-words">
        <span>
          <b>{move.name}</b> <small>{wordPower(move)}</small>
        </span>
        <span>
          {wordEffects(move.effects, move.type)}
          {helps && move.tags.map((tag) => <small key={tag}> · +1&nbsp;{TAG_NAMES[tag]}</small>)}
        </span>
        {about && <i class="move-about">{move.about}</i>}
      </span>
      {children}
    </li>
  );
}

/** The moves that are ready, and those in reserve. One in reserve is picked, and then the one that it replaces. */
export function MoveList({ campaign, legamon }: { campaign: CampaignContext; legamon: Legamon }) {
  const { almanac } = campaign.open;
  const [picked, setPicked] = useState<MoveId | null>(null);
  const [ready, reserve] = [legamon.moves.slice(0, READY_MOVES), legamon.moves.slice(READY_MOVES)];
  const swap = (move = '', instead = '') => ({ type: 'readyMove', legamon: legamon.id, move, instead }) as const;
  const maySwap = !whyNot(campaign, swap(reserve[0], ready[0]));
  const row = (id: MoveId, button: ComponentChildren) => (
    <MoveRow key={id} almanac={almanac} id={id} helps about={reserve.length === 0}>
      {legamon.forgotten.includes(id) && <span class="tag bad">Forgotten</span>}
      {maySwap && button}
    </MoveRow>
  );
  async function replace(move: MoveId, instead: MoveId): Promise<void> {
    if (await campaign.play(swap(move, instead))) setPicked(null);
  }
  return (
    <section class="known-move-lists">
      {reserve.length > 0 && (
        <h4 aria-live="polite">{picked ? `${moveName(almanac, picked)} takes the place of…` : 'Ready for battle'}</h4>
      )}
      <ul class="move-list" aria-label="Moves">
        {ready.map((id) =>
          row(
            id,
            picked && (
              <Button label={`Replace ${moveName(almanac, id)}`} onClick={() => replace(picked, id)}>
                Replace
              </Button>
            ),
          ),
        )}
      </ul>
      {reserve.length > 0 && (
        <>
          <h4>In reserve, but still a help on checks</h4>
          <ul class="move-list" aria-label="Moves in reserve">
            {reserve.map((id) =>
              row(
                id,
                <Button
                  label={`${picked === id ? 'Do not ready' : 'Ready'} ${moveName(almanac, id)}`}
                  onClick={() => setPicked(picked === id ? null : id)}
                >
                  {picked === id ? 'Cancel' : 'Ready'}
                </Button>,
              ),
            )}
          </ul>
        </>
      )}
    </section>
  );
}
