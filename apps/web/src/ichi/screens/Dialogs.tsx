// Whatever the player has opened over the table. The papers are fetched when first wanted.
import type { ComponentChildren } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazily } from '../../ui/loading.tsx';
import { Standings } from '../papers/Standings.tsx';
import { PAPER_NAMES } from './Dock.tsx';
import type { Desk, Opened, Paper } from './desk.ts';
import { LegamonDialog } from './sheets/LegamonDialog.tsx';
import { ThingDialog } from './sheets/ThingDialog.tsx';
import { HostControls } from './town/HostControls.tsx';
import { Shop } from './town/Shop.tsx';
import { Storage } from './town/Storage.tsx';
import { PlaceSurvey, RouteSurvey } from './town/Survey.tsx';
import { Trainers } from './town/Trainers.tsx';

const NoticeBoard = lazily(async () => (await import('../papers/NoticeBoard.tsx')).NoticeBoard);
const Bracket = lazily(async () => (await import('../papers/Bracket.tsx')).Bracket);
const Trade = lazily(async () => (await import('./town/Trade.tsx')).Trade);

const PLAIN_PAPERS = {
  standings: Standings,
  gazette: lazily(async () => (await import('../papers/Gazette.tsx')).Gazette),
  journal: lazily(async () => (await import('../papers/Journal.tsx')).Journal),
  legamonicon: lazily(async () => (await import('../papers/Legamonicon.tsx')).Legamonicon),
  discoveries: lazily(async () => (await import('../papers/Discoveries.tsx')).Discoveries),
  designs: lazily(async () => (await import('../papers/Designs.tsx')).Designs),
  referee: lazily(async () => (await import('../papers/RefereeDesk.tsx')).RefereeDesk),
};

interface DialogsProps {
  desk: Desk;
  opened: Opened;
  onWatch(battle: string): void;
}

function pageOf(paper: Paper, { desk, onWatch }: DialogsProps): ComponentChildren {
  const { sitting } = desk;
  if (paper === 'notices')
    return <NoticeBoard sitting={sitting} onAnswer={(outing) => desk.goTo({ at: 'plan', outing })} />;
  if (paper === 'bracket') return <Bracket sitting={sitting} onWatch={onWatch} />;
  const Page = PLAIN_PAPERS[paper];
  return <Page sitting={sitting} />;
}

export function Dialogs(props: DialogsProps) {
  const { desk, opened } = props;
  const { trainer } = desk.sitting;
  switch (opened.is) {
    case 'shop':
      return trainer && <Shop desk={desk} trainer={trainer} />;
    case 'storage':
      return trainer && <Storage desk={desk} trainer={trainer} />;
    case 'trade':
      return trainer && <Trade desk={desk} trainer={trainer} to={opened.to} />;
    case 'trainers':
      return <Trainers desk={desk} />;
    case 'host':
      return <HostControls desk={desk} />;
    case 'legamon':
      return <LegamonDialog desk={desk} id={opened.id} />;
    case 'thing':
      return <ThingDialog desk={desk} thing={opened.thing} />;
    case 'route':
      return <RouteSurvey desk={desk} id={opened.route} />;
    case 'place':
      return <PlaceSurvey desk={desk} place={opened.place} />;
    default:
      return (
        <Dialog title={PAPER_NAMES[opened.is]} wide onClose={() => desk.show(null)}>
          {pageOf(opened.is, props)}
        </Dialog>
      );
  }
}
