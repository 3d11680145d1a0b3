// Spending XP on a level: the stat to raise, and whether to roll for evolution.
import { entryOf, evolveChance, type Legamon, STATS, type Stat } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks, Switch } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { percent } from '../../../../ui/text.ts';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { STAT_NAMES } from '../../words/terms.ts';
import { Deed } from '../Deed.tsx';
import { type UiState, whyNot } from '../ui-state.ts';

const USES: Record<Stat, string> = { hd: '+3 hp', stamina: 'Strikes, speed, dodging', fd: 'Moves, resisting' };

export function LevelUp({ ui, legamon }: { ui: UiState; legamon: Legamon }) {
  const { campaign } = ui;
  const { almanac } = campaign.open;
  const [stat, setStat] = useState<Stat>('hd');
  const [wanted, setWanted] = useState(true);
  const levelling = { type: 'levelUp', legamon: legamon.id, stat } as const;
  const { evolvesTo } = entryOf(almanac.species, legamon.species);
  const evolve = wanted && !whyNot(campaign, { ...levelling, evolve: true });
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
      {evolvesTo && (
        <div class="evolution">
          <LegamonPicture
            almanac={almanac}
            species={evolvesTo}
            silhouette={!campaign.trainer?.legamonicon.includes(evolvesTo)}
            class="likeness"
          />
          <div>
            <Switch label={`Roll to evolve: ${percent(evolveChance(legamon))}`} on={wanted} onChange={setWanted} />
            <p class="aside">
              A d6 under its new Bond of {legamon.bond + 1}. It gains a move and a die in every pool, and its Bond falls
              by the roll less your badges.
            </p>
          </div>
        </div>
      )}
      {/* An evolution plays out on the board, which the dialog would hide. */}
      <Deed campaign={campaign} command={{ ...levelling, evolve }} main onDone={() => evolve && ui.show(null)}>
        <Icon name="upgrade" />
        Level up
      </Deed>
    </section>
  );
}
