// The drawer of the referee's desk in which things are made.
import { uploadPicture } from '@monster-trainer/client/core';
import { type Creation, nameOfMade } from '@monster-trainer/engine/ichi';
import { TABLES } from '@monster-trainer/engine/ichi/packs';
import type { ComponentChildren } from 'preact';
import { BASE } from '../../../../route.ts';
import { Confirm } from '../../../../ui/Confirm.tsx';
import type { CampaignContext } from '../context.ts';
import { Catalogue } from './Catalogue.tsx';
import type { Collection } from './collection.ts';
import { DeskPacks } from './DeskPacks.tsx';
import { RELEASES } from './words.ts';

interface WorkshopProps {
  campaign: CampaignContext;
  /** The desk's own ways of putting a creation into play. */
  actions?(id: string, creation: Creation): ComponentChildren;
}

function Standing({
  campaign: { open, referee },
  id,
  creation,
}: {
  campaign: CampaignContext;
  id: string;
  creation: Creation;
}) {
  const { kind, shown } = creation;
  const good = (text: string) => <span class="tag good">{text}</span>;
  if (shown) return good('Loose in the world');
  if (Object.values(referee?.wilds.ruins ?? {}).some(({ made }) => made === id)) return good('On the map');
  if (Object.values(referee?.calls ?? {}).some((call) => call.kind === 'quest' && call.scene === id))
    return good('Posted');
  if ((kind === 'species' || kind === 'move' || kind === 'item') && id in open.almanac[TABLES[kind]])
    return good('Known');
  return <span class="tag">On your desk</span>;
}

export function Workshop({ campaign, actions }: WorkshopProps) {
  const { referee, open, order, code, token } = campaign;
  if (!referee) return null;
  const { creations } = referee;
  const collection: Collection = {
    creations,
    base: open.almanac,
    save: (id, made) => order({ type: 'make', id, made }),
    remove: (id) => order({ type: 'unmake', id }),
    addPicture: (file) => uploadPicture(BASE, code, token, file),
  };
  return (
    <Catalogue
      collection={collection}
      empty="What you make stays secret until you put it into play."
      tagOf={(id, creation) => <Standing campaign={campaign} id={id} creation={creation} />}
      actions={(id, creation) => {
        const question = !creation.shown && RELEASES[creation.kind];
        return (
          <>
            {actions?.(id, creation)}
            {question && (
              <Confirm
                text="Let loose"
                label={`Let loose ${nameOfMade(creation)}`}
                question={question}
                onConfirm={() => order({ type: 'release', id })}
              />
            )}
          </>
        );
      }}
    >
      <DeskPacks campaign={campaign} creations={creations} />
    </Catalogue>
  );
}
