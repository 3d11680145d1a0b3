// A scene away from the trail: a caller, the rival, or quality time. It comes before the month's menu, and can be put off.

import { bestReply } from '@monster-trainer/bots/ichi';
import { entryOf, legamonIn, type PlayerView, rivalLineUp, type VisitView } from '@monster-trainer/engine/ichi';
import { signal } from '@preact/signals';
import { Button } from '../../../../ui/Button.tsx';
import { named } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { speciesName } from '../../words/terms.ts';
import { type CampaignContext, playerViewOf } from '../context.ts';
import { optionsOf } from '../legal.ts';
import { TryButton } from '../own-plan/TryButton.tsx';
import { Likeness } from '../sheets/LegamonCard.tsx';
import type { UiState } from '../ui-state.ts';
import { OfferButton } from './OfferButton.tsx';
import { Offers } from './Offers.tsx';
import './visit.css';

/** The visits that the player has put off. Each comes forward again with the next month. */
const putOff = signal<string[]>([]);

const keyOf = ({ code, open }: CampaignContext, id: string): string => `${code} ${open.month} ${id}`;

function waitingVisits({ choices, trainer }: CampaignContext): (VisitView & { id: string })[] {
  const offered = optionsOf(choices, 'reply').map(({ command }) => command.visit);
  return Object.entries(trainer?.folk.visits ?? {}).flatMap(([id, visit]) =>
    offered.includes(id) ? { ...visit, id } : [],
  );
}

export const visitInHand = (campaign: CampaignContext) =>
  waitingVisits(campaign).find(({ id }) => !putOff.value.includes(keyOf(campaign, id)));

function RivalTeam({ playerView: { open, trainer } }: { playerView: PlayerView }) {
  const { rival } = trainer.folk;
  if (!rival) return null;
  return (
    <ul class="rival-team" aria-label={`${rival.name}’s team`}>
      {rivalLineUp(open, trainer, rival).map(({ species, level }) => (
        <li key={species} title={speciesName(open.almanac, species)}>
          <LegamonPicture almanac={open.almanac} species={species} />
          <span class="unseen">{speciesName(open.almanac, species)}, </span>
          <span>
            {entryOf(open.almanac.species, species).types.map((type) => (
              <span key={type}>
                <Glyph name={`type:${type}`} />
                <span class="unseen">{type}, </span>
              </span>
            ))}
          </span>
          Lv {level}
        </li>
      ))}
    </ul>
  );
}

function Byline({ playerView: { trainer }, visit: { company } }: { playerView: PlayerView; visit: VisitView }) {
  if (company.is === 'legamon') return null;
  const { won = 0, lost = 0 } = trainer.folk.rival?.score ?? {};
  return (
    <p class="row facts">
      <b>{company.name}</b>
      {company.is === 'rival' && <span class="tag gold">Your rival</span>}
      {company.is === 'rival' && won + lost > 0 && <span class="tag">{`You: ${won} won, ${lost} lost`}</span>}
      {company.is === 'character' && trainer.knows.characters[company.id]?.friend && (
        <span class="tag good">Friend</span>
      )}
    </p>
  );
}

interface VisitProps {
  ui: UiState;
  playerView: PlayerView;
  id: string;
  coached: boolean;
}

function Scene({ ui, playerView, id, coached }: VisitProps) {
  const { open, trainer } = playerView;
  const visit = entryOf(trainer.folk.visits, id);
  const { company, recall, text } = visit;
  const legamon = legamonIn(trainer, company);
  const options = optionsOf(ui.campaign.choices, 'reply').filter(({ command }) => command.visit === id);
  return (
    <>
      <div class="visit">
        {company.is !== 'legamon' && <Face look={company.look} />}
        {company.is === 'legamon' && legamon && <Likeness almanac={open.almanac} legamon={legamon} />}
        <Byline playerView={playerView} visit={visit} />
        {recall && <p class="tale recall">{recall}</p>}
        <p class="tale">{text}</p>
      </div>
      {company.is === 'rival' && <RivalTeam playerView={playerView} />}
      <Offers ui={ui} options={options} suggestion={coached ? bestReply(playerView, id) : null} />
      <TryButton ui={ui} at="visit" which={id} />
    </>
  );
}

export function Visit(props: VisitProps) {
  const later = () => {
    putOff.value = [...putOff.value, keyOf(props.ui.campaign, props.id)];
  };
  return (
    <>
      <Scene {...props} />
      <Button look="quiet" onClick={later}>
        Later
      </Button>
    </>
  );
}

/** Quality time while waiting for rescue, where there is no menu to go back to. */
export function StuckVisit({ ui }: { ui: UiState }) {
  const playerView = playerViewOf(ui.campaign);
  const [visit] = waitingVisits(ui.campaign);
  if (!playerView || !visit) return null;
  return (
    <>
      <h3 class="rubric">{visit.title}</h3>
      <Scene ui={ui} playerView={playerView} id={visit.id} coached={false} />
    </>
  );
}

/** The way back to each visit that was put off. */
export function Callers({ ui: { campaign }, suggested }: { ui: UiState; suggested: boolean }) {
  return waitingVisits(campaign).map(({ id, company }, place) => {
    const { name = '' } =
      company.is === 'legamon' ? (campaign.trainer && legamonIn(campaign.trainer, company)) || {} : company;
    return (
      <OfferButton
        key={id}
        wording={{ label: `${named(name)} is waiting…`, picture: { glyph: 'hat' } }}
        suggested={suggested && place === 0}
        onChoose={() => {
          putOff.value = putOff.value.filter((key) => key !== keyOf(campaign, id));
        }}
      />
    );
  });
}
