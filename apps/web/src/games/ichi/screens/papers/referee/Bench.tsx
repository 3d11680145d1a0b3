// The workshop as a drawer of the desk, with the way from each creation into play.
import { cardOfPlace, type MadeKind, nameOfMade, type RefereeView } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../../../ui/Button.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import type { CampaignContext } from '../../context.ts';
import { Workshop } from '../../workshop/Workshop.tsx';
import { PutIntoPlay } from './PutIntoPlay.tsx';

const VERBS: Partial<Record<MadeKind, string>> = { place: 'Put on the map', quest: 'Post' };

export function Bench({ campaign, referee }: { campaign: CampaignContext; referee: RefereeView }) {
  const [what, setWhat] = useState('');
  const chosen = referee.creations[what];
  const close = () => setWhat('');
  return (
    <>
      <Workshop
        campaign={campaign}
        actions={(id, creation) => {
          if (cardOfPlace(referee.wilds.ruins, id) !== null) return null;
          const verb = VERBS[creation.kind] ?? 'Send or leave';
          return (
            <Button look="main" label={`${verb}: ${nameOfMade(creation)}`} onClick={() => setWhat(id)}>
              {verb}
            </Button>
          );
        }}
      />
      {chosen && (
        <Dialog title={nameOfMade(chosen)} onClose={close}>
          <PutIntoPlay campaign={campaign} referee={referee} what={what} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
