import { tidy } from '@monster-trainer/engine/core';
import { LIMITS, seatById } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { useDraft } from '../../ui/draft.ts';
import { Emblem } from '../../ui/Emblem.tsx';
import { Feed } from '../../ui/Feed.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useResumedTyping } from '../../ui/typing.ts';
import type { TableProps } from '../session.ts';
import { NAMELESS } from '../words/notices.ts';
import './chat.css';

export function Chat({ session, snapshot }: TableProps) {
  const [text, setText] = useDraft('chat', '');
  const holder = useResumedTyping('chat');
  const say = async () => {
    if (!tidy(text)) return;
    setText('');
    // What was refused goes back in the box, unless something new has been typed.
    if (!(await session.request({ type: 'chat', text }))) setText((typed) => typed || text);
  };
  return (
    <div ref={holder} class="chat">
      <Feed label="Chat" role="region">
        {session.chat.value.length === 0 && <p class="aside">Nobody has said anything yet.</p>}
        {session.chat.value.map(({ id, seat, name, text: said, person }) => {
          const counter = seatById(snapshot.table, seat)?.counter;
          return (
            <p key={id} class={seat ? undefined : 'from-spectator'}>
              {counter ? <Emblem counter={counter} /> : <Icon name="watch" />}
              <span>
                <b>
                  <bdi>{name || NAMELESS}</bdi>
                </b>{' '}
                {!seat && name && <span class="tag">{person === snapshot.table.referee ? 'Referee' : 'Watching'}</span>}{' '}
                <bdi>{said}</bdi>
              </span>
            </p>
          );
        })}
      </Feed>
      <Form class="inline-form" onSubmit={say}>
        <TextField
          hideLabel
          label="Message"
          placeholder="Say something"
          value={text}
          limit={LIMITS.chat}
          onInput={setText}
        />
        <Button submit icon="chat" label="Send" />
      </Form>
    </div>
  );
}
