import { REACTIONS, type Reaction } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Session } from '../session.ts';
import { NAMELESS } from '../words/notices.ts';

const WORDS: Record<Reaction, string> = {
  cheer: 'Hooray!',
  laugh: 'Ha!',
  gasp: 'Whoa!',
  ouch: 'Ouch!',
  love: 'Love it!',
};

export const ReactionButtons = ({ session }: { session: Session }) => (
  <fieldset class="reactions" aria-label="Reactions">
    {REACTIONS.map((reaction) => (
      <Button key={reaction} icon={reaction} onClick={() => session.request({ type: 'react', reaction })}>
        {WORDS[reaction]}
      </Button>
    ))}
  </fieldset>
);

export const RecentReactions = ({ session }: { session: Session }) => (
  <div class="cheers" aria-live="polite">
    {session.reactions.value.map(({ id, reaction, name }) => (
      <p key={id} class={reaction}>
        <Icon name={reaction} />
        <bdi>{name || NAMELESS}</bdi>: <b>{WORDS[reaction]}</b>
      </p>
    ))}
  </div>
);
