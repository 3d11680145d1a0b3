// Works that have been built, each under its givers' names.
import type { Work } from '@monster-trainer/engine/ichi';
import { capital } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { atSite, wordGivers, workName, workUses } from '../../words/story.ts';
import type { CampaignContext } from '../context.ts';
import './story.css';

export const Plaques = ({ campaign, works, uses }: { campaign: CampaignContext; works: Work[]; uses?: boolean }) => (
  <ul class="plaques">
    {works.map((work) => (
      <li key={work.kind + work.site}>
        <Glyph name={`work:${work.kind}`} />
        <span>
          <b>{workName(campaign, work)}</b>
          {uses ? workUses(campaign.open.rulings)[work.kind] : `${capital(atSite(campaign.open, work.site))}.`} The gift
          of {wordGivers(campaign, work)}.
        </span>
      </li>
    ))}
  </ul>
);
