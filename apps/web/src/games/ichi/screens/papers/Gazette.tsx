// The monthly newspaper.
import { useMemo } from 'preact/hooks';
import { Face } from '../../art/Face.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { type Edition, editionOf, GAZETTE } from '../../words/gazette.ts';
import { gazetteMarkdown } from '../../words/markdown.ts';
import { wordMonth } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Bound } from './Bound.tsx';
import { useChronicle } from './chronicle.ts';
import { TrainerName } from './parts.tsx';

/** A trainer is pictured by the legamon that leads their team. */
function Engraving({ campaign: { open }, cut }: { campaign: CampaignContext; cut: Edition['cut'] }) {
  if (cut && 'look' in cut) return <Face look={cut.look} />;
  const species = cut && ('species' in cut ? cut.species : open.trainers[cut.seat]?.team[0]?.species);
  return species ? <LegamonPicture almanac={open.almanac} species={species} /> : <Glyph name="paper:cactus" />;
}

function Broadsheet({ campaign, edition }: { campaign: CampaignContext; edition: Edition }) {
  const { month, headline, standfirst, cut, reports, notices } = edition;
  const unfinished = month === campaign.open.month && campaign.open.phase === 'month';
  return (
    <article class="broadsheet">
      <header>
        <p class="masthead">{GAZETTE}</p>
        <p class="dateline">
          <span>No. {month}</span>
          <span>{wordMonth(month)}</span>
          <span>{unfinished ? 'Early edition' : 'Price 1c'}</span>
        </p>
      </header>
      <div class="front-page">
        <h3>{headline}</h3>
        <div class="engraving">
          <Engraving campaign={campaign} cut={cut} />
        </div>
        <p>{standfirst}</p>
      </div>
      <div class="newsprint">
        {reports.map(({ seat, name, text }) => (
          <section key={seat}>
            <h4>
              <TrainerName campaign={campaign} seat={seat} name={name} />
            </h4>
            <p>{text}</p>
          </section>
        ))}
        {notices.length > 0 && (
          <section class="small-ads">
            <h4>Notices</h4>
            <ul>
              {notices.map((notice, index) => (
                <li key={index}>{notice}</li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </article>
  );
}

export function Gazette({ campaign }: { campaign: CampaignContext }) {
  const chronicle = useChronicle(campaign);
  const editions = useMemo(() => chronicle.chapters?.map(editionOf) ?? [], [chronicle.chapters]);
  return (
    <div class="papers">
      <Bound
        campaign={campaign}
        chronicle={chronicle}
        name="gazette"
        leaves={editions}
        first={editions.findLast(({ month }) => month < campaign.open.month || campaign.open.phase !== 'month')}
        markdown={gazetteMarkdown}
      >
        {(edition) => <Broadsheet campaign={campaign} edition={edition} />}
      </Bound>
    </div>
  );
}
