// The skill that one legamon is drilled in, and in town the way to change it.
import type { Tag } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Select } from '../../../../ui/fields.tsx';
import { TAG_NAMES, wordMoney } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { optionsOf } from '../legal.ts';

export function DrillForm({ campaign, id }: { campaign: CampaignContext; id: string }) {
  const [picked, pick] = useState<Tag | null>(null);
  const drilled = campaign.trainer?.drills[id];
  const drills = optionsOf(campaign.choices, 'drill').flatMap(({ command }) => (command.legamon === id ? command : []));
  const drill = drills.find(({ tag }) => tag === picked) ?? drills[0];
  return (
    <>
      {drilled && <p class="aside">It is drilled in {TAG_NAMES[drilled]}, and gives +1 to those checks too.</p>}
      {drill && (
        <div class="inline-form">
          <Select
            label={drilled ? 'Drill it instead in' : 'Drill it in'}
            options={drills.map(({ tag }) => [tag, TAG_NAMES[tag]])}
            value={drill.tag}
            onPick={pick}
          />
          <Deed campaign={campaign} command={drill}>
            Drill for {wordMoney(campaign.open.rulings.drillPrice)}
          </Deed>
        </div>
      )}
    </>
  );
}
