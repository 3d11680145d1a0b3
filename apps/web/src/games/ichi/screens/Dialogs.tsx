// Whatever the player has opened over the table. Each is fetched when it is first wanted.
import type { ComponentChildren } from 'preact';
import { Dialog } from '../../../ui/Dialog.tsx';
import { lazily } from '../../../ui/loading.tsx';
import { PAPER_NAMES } from './Dock.tsx';
import { Standings } from './papers/Standings.tsx';
import { HostControls } from './town/HostControls.tsx';
import type { DialogContent, InfoPage, UiState } from './ui-state.ts';

const LegamonDialog = lazily(async () => (await import('./sheets/LegamonDialog.tsx')).LegamonDialog);
const ThingDialog = lazily(async () => (await import('./sheets/ThingDialog.tsx')).ThingDialog);
const Shop = lazily(async () => (await import('./town/Shop.tsx')).Shop);
const Storage = lazily(async () => (await import('./town/Storage.tsx')).Storage);
const PlaceSurvey = lazily(async () => (await import('./town/Survey.tsx')).PlaceSurvey);
const RouteSurvey = lazily(async () => (await import('./town/Survey.tsx')).RouteSurvey);
const Trainers = lazily(async () => (await import('./town/Trainers.tsx')).Trainers);
const NoticeBoard = lazily(async () => (await import('./papers/NoticeBoard.tsx')).NoticeBoard);
const Bracket = lazily(async () => (await import('./papers/Bracket.tsx')).Bracket);
const Trade = lazily(async () => (await import('./town/Trade.tsx')).Trade);
const PlanDialog = lazily(async () => (await import('./own-plan/PlanDialog.tsx')).PlanDialog);
const JudgingDialog = lazily(async () => (await import('./own-plan/PlanToJudge.tsx')).JudgingDialog);
const StoryDialog = lazily(async () => (await import('./story/StoryDialog.tsx')).StoryDialog);
const WorksDialog = lazily(async () => (await import('./story/WorksDialog.tsx')).WorksDialog);

const TimeAway = lazily(async () => (await import('./post/TimeAway.tsx')).TimeAway);

const PLAIN_PAPERS = {
  standings: Standings,
  gazette: lazily(async () => (await import('./papers/Gazette.tsx')).Gazette),
  journal: lazily(async () => (await import('./papers/Journal.tsx')).Journal),
  legamonicon: lazily(async () => (await import('./papers/Legamonicon.tsx')).Legamonicon),
  discoveries: lazily(async () => (await import('./papers/Discoveries.tsx')).Discoveries),
  people: lazily(async () => (await import('./papers/People.tsx')).People),
  designs: lazily(async () => (await import('./papers/Designs.tsx')).Designs),
  referee: lazily(async () => (await import('./papers/RefereeDesk.tsx')).RefereeDesk),
};

interface DialogsProps {
  ui: UiState;
  opened: DialogContent;
  onWatch(battle: string): void;
}

function pageOf(paper: InfoPage, { ui, onWatch }: DialogsProps): ComponentChildren {
  const { campaign } = ui;
  if (paper === 'notices')
    return <NoticeBoard campaign={campaign} onAnswer={(setOut) => ui.goTo({ at: 'plan', setOut })} />;
  if (paper === 'bracket') return <Bracket campaign={campaign} onWatch={onWatch} />;
  const Page = PLAIN_PAPERS[paper];
  return <Page campaign={campaign} />;
}

export function Dialogs(props: DialogsProps) {
  const { ui, opened } = props;
  const { trainer } = ui.campaign;
  switch (opened.is) {
    case 'shop':
      return trainer && <Shop ui={ui} trainer={trainer} />;
    case 'storage':
      return trainer && <Storage ui={ui} trainer={trainer} />;
    case 'trade':
      return trainer && <Trade ui={ui} trainer={trainer} to={opened.to} />;
    case 'trainers':
      return <Trainers ui={ui} />;
    case 'story':
      return <StoryDialog ui={ui} />;
    case 'ownPlan':
      return <PlanDialog ui={ui} subject={opened} />;
    case 'judging':
      return <JudgingDialog ui={ui} />;
    case 'works':
      return <WorksDialog ui={ui} site={opened.site} />;
    case 'away':
      return <TimeAway ui={ui} />;
    case 'host':
      return <HostControls ui={ui} />;
    case 'legamon':
      return <LegamonDialog ui={ui} id={opened.id} />;
    case 'thing':
      return <ThingDialog ui={ui} thing={opened.thing} />;
    case 'route':
      return <RouteSurvey ui={ui} id={opened.route} />;
    case 'place':
      return <PlaceSurvey ui={ui} place={opened.place} />;
    default:
      return (
        <Dialog title={PAPER_NAMES[opened.is]} wide onClose={() => ui.show(null)}>
          {pageOf(opened.is, props)}
        </Dialog>
      );
  }
}
