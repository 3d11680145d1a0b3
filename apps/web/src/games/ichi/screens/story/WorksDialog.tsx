// Building the frontier: what there is to build, what others have begun, and what stands already.
import {
  type CommandOf,
  gatesOf,
  raisedFor,
  type Site,
  sitesForWork,
  stillNeeded,
  WORK_KINDS,
  type WorkKind,
  workId,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Select } from '../../../../ui/fields.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { wordCommand } from '../../words/actions/index.ts';
import { sideName, WORK_NAMES, wordGivers, wordSite, workUses } from '../../words/story.ts';
import { placeName, wordMoney } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { guardOf } from '../guard.ts';
import { isOffered } from '../legal.ts';
import { OfferButton } from '../move/OfferButton.tsx';
import { type UiState, whyNot } from '../ui-state.ts';
import { Plaques } from './Plaques.tsx';
import '../papers/papers.css';

const ROUND_SUMS = [100, 250, 500, 1000, 2000, 5000];

/** Those that others have begun come first, then those that are closed, and then those nearest to hand. */
function sitesInOrder({ open, trainer }: CampaignContext, kind: WorkKind): Site[] {
  const weight = (site: Site) =>
    raisedFor(open.story.works[workId(kind, site)]) +
    2 * Number(site in open.story.closures) +
    Number(gatesOf(open.region, site).includes(trainer?.place ?? -1));
  return sitesForWork(open, kind).sort((one, other) => weight(other) - weight(one));
}

function wordOption({ open }: CampaignContext, site: Site): string {
  const ends = site in open.region.settlements ? [] : gatesOf(open.region, site).map((gate) => placeName(open, gate));
  return `${wordSite(open, site)}${ends.length > 0 ? ` (${ends.join(' to ')})` : ''}${site in open.story.closures ? ', closed' : ''}`;
}

function Gift({ campaign, kind, site }: { campaign: CampaignContext; kind: WorkKind; site: Site }) {
  const { open, trainer } = campaign;
  const { leastGift } = open.rulings;
  const most = Math.max(leastGift, Math.min(trainer?.money ?? 0, stillNeeded(open, kind, site)));
  const sums = [...ROUND_SUMS.filter((sum) => sum >= leastGift && sum < most), most];
  const [picked, setPicked] = useState<number | null>(null);
  // Nobody is handed a button that empties their purse for a part of something.
  const usual = most >= stillNeeded(open, kind, site) ? most : leastGift;
  const amount = picked !== null && sums.includes(picked) ? picked : usual;
  const command: CommandOf<'give'> = { type: 'give', work: workId(kind, site), amount };
  if (!isOffered(campaign.choices, command)) return null;
  const reason = whyNot(campaign, command);
  if (reason) return <p class="aside">{reason}</p>;
  return (
    <>
      <Select label="Your gift" options={sums.map((sum) => [sum, wordMoney(sum)])} value={amount} onPick={setPicked} />
      <div class="offers">
        <OfferButton
          wording={wordCommand(command, campaign)}
          {...guardOf(campaign, command)}
          waiting={campaign.sending}
          onChoose={() => campaign.play(command)}
        />
      </div>
    </>
  );
}

interface ProjectProps {
  campaign: CampaignContext;
  kind: WorkKind;
  only: Site | undefined;
}

function Project({ campaign, kind, only }: ProjectProps) {
  const { open } = campaign;
  const sites = sitesInOrder(campaign, kind).filter((site) => only === undefined || site === only);
  const [picked, setPicked] = useState(sites[0]);
  const [unfolded, setUnfolded] = useState(false);
  // Once it is built, the form folds away, so that a second press cannot pay for one somewhere else.
  const site = unfolded && picked !== undefined && sites.includes(picked) ? picked : undefined;
  if (sites.length === 0) return null;
  const price = open.rulings.workPrices[kind];
  const begun = sites.flatMap((each) => open.story.works[workId(kind, each)] ?? []);
  const toggle = () => {
    setUnfolded(site === undefined);
    setPicked(sites[0]);
  };
  return (
    <li class="paper-card project">
      <button type="button" class="project-head" aria-expanded={site !== undefined} onClick={toggle}>
        <Glyph name={`work:${kind}`} />
        <b>{WORK_NAMES[kind]}</b>
        <span class="tag gold">{wordMoney(price)}</span>
        <span class="project-use">{workUses(open.rulings)[kind]}</span>
      </button>
      {begun.map((work) => (
        <p key={work.site} class="aside">
          <meter max={price} value={raisedFor(work)} aria-label={`Raised for ${wordSite(open, work.site)}`} />
          {wordSite(open, work.site)} needs {wordMoney(price - raisedFor(work))} more. So far:{' '}
          {wordGivers(campaign, work)}.
        </p>
      ))}
      {site !== undefined && (
        <>
          {only === undefined && (
            <Select
              label="Where"
              options={sites.map((each) => [each, wordOption(campaign, each)])}
              value={site}
              onPick={setPicked}
            />
          )}
          <Gift key={site} campaign={campaign} kind={kind} site={site} />
        </>
      )}
    </li>
  );
}

export function WorksDialog({ ui, site }: { ui: UiState; site?: Site }) {
  const { campaign } = ui;
  const { open, trainer, seat, choices } = campaign;
  const { feud, works } = open.story;
  const built = Object.values(works)
    .filter((work) => work.built !== null && (site === undefined || work.site === site))
    .reverse();
  const side = feud?.chapter && feud.deeds === 'favours' && seat ? feud.backers[seat]?.side : null;
  const giving = choices.some(({ command }) => command.type === 'give');
  return (
    <Dialog title={site === undefined ? 'Works' : `Works: ${wordSite(open, site)}`} wide onClose={() => ui.show(null)}>
      <div class="papers">
        <p>
          What you pay for is there for everyone, under your name. Gifts add up until it is built, and cost no action.
          {trainer &&
            (giving ? ` You have ${wordMoney(trainer.money)}.` : ' You can give when you are free in a settlement.')}
          {side && side !== 'truth' && ` ${sideName(open, side)} will match whatever you give.`}
        </p>
        <ul class="paper-cards projects">
          {WORK_KINDS.map((kind) => (
            <Project key={kind} campaign={campaign} kind={kind} only={site} />
          ))}
        </ul>
        <section class="stack" aria-live="polite">
          {built.length > 0 && <h3 class="paper-title">Built</h3>}
          <Plaques campaign={campaign} works={built} />
        </section>
      </div>
    </Dialog>
  );
}
