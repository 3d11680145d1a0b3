// Spending XP on a level: the stat to raise, and whether to roll for evolution.
import { entryOf, evolveChance, type Legamon, STATS, type Stat } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks } from '../../../../ui/fields.tsx';
import { percent } from '../../../../ui/text.ts';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { wordBondRise, wordEvolutionCost } from '../../words/bond.ts';
import { STAT_NAMES } from '../../words/terms.ts';
import { Deed } from '../Deed.tsx';
import type { UiState } from '../ui-state.ts';

const USES: Record<Stat, string> = { hd: '+3 hp', stamina: 'Strikes, speed, dodging', fd: 'Moves, resisting' };

export function LevelUp({ ui, legamon }: { ui: UiState; legamon: Legamon }) {
  const { campaign } = ui;
  const { almanac } = campaign.open;
  const [stat, setStat] = useState<Stat>('hd');
  const levelling = { type: 'levelUp', legamon: legamon.id, stat } as const;
  const { evolvesTo } = entryOf(almanac.species, legamon.species);
  const picks = STATS.map((value) => ({
    value,
    content: (
      <>
        {STAT_NAMES[value]} {legamon.stats[value] + 1}
        <span class="aside">{USES[value]}</span>
      </>
    ),
  }));
  return (
    <section class="level-up stack" aria-label="Level up">
      <Picks
        label={`Level ${legamon.level + 1}: add a die to`}
        look="tiles"
        picks={picks}
        value={stat}
        onPick={setStat}
      />
      <p class="aside">{wordBondRise(legamon.bond)}.</p>
      {evolvesTo && (
        <div class="evolution">
          <LegamonPicture
            almanac={almanac}
            species={evolvesTo}
            silhouette={!campaign.trainer?.legamonicon.includes(evolvesTo)}
            class="likeness"
          />
          <p class="aside">
            Evolving takes a d6 under its new Bond of {legamon.bond + 1}. It gains a move and a die in every pool, and
            its Bond falls by the roll less your badges. It can try at any level.
          </p>
        </div>
      )}
      <div class="level-up-deeds">
        {evolvesTo && (
          // An evolution plays out on the board, which the dialog would hide.
          <Deed campaign={campaign} command={{ ...levelling, evolve: true }} onDone={() => ui.show(null)}>
            <span>
              Level up and roll to evolve: {percent(evolveChance(legamon))}
              <small>{wordEvolutionCost(legamon, campaign.trainer?.badges.length ?? 0)}</small>
            </span>
          </Deed>
        )}
        <Deed campaign={campaign} command={{ ...levelling, evolve: false }} main={!evolvesTo}>
          <span>
            Level up
            {evolvesTo && <small>It stays as it is, and keeps Bond {legamon.bond + 1}</small>}
          </span>
        </Deed>
      </div>
    </section>
  );
}
