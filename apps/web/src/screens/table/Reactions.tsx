import { REACTIONS, type Reaction } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { NAMELESS } from '../../words/notices.ts';
import type { Visit } from './visit.ts';

const WORDS: Record<Reaction, string> = {
  cheer: 'Hooray!',
  laugh: 'Ha!',
  gasp: 'Whoa!',
  ouch: 'Ouch!',
  love: 'Love it!',
};

export const ReactionButtons = ({ visit }: { visit: Visit }) => (
  <fieldset class="reactions" aria-label="Reactions">
    {REACTIONS.map((reaction) => (
      <Button key={reaction} icon={reaction} onClick={() => visit.ask({ type: 'react', reaction })}>
        {WORDS[reaction]}
      </Button>
    ))}
  </fieldset>
);

export const Cheers = ({ visit }: { visit: Visit }) => (
  <div class="cheers" aria-live="polite">
    {visit.cheers.value.map(({ id, reaction, name }) => (
      <p key={id} class={reaction}>
        <Icon name={reaction} />
        <bdi>{name || NAMELESS}</bdi>: <b>{WORDS[reaction]}</b>
      </p>
    ))}
  </div>
);
