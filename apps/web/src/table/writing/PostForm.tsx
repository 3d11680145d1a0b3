// Writing in a thread: a line in the panel, or at length in the dialog. The two share a draft.
import { tidyProse } from '@monster-trainer/engine/core';
import { isPrivateThread, TABLE_THREAD } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { useDraft } from '../../ui/draft.ts';
import { Form } from '../../ui/fields.tsx';
import { Composer, type Edit } from '../../ui/prose/Composer.tsx';
import { inserted } from '../../ui/prose/marks.ts';
import { isMember } from '../members.ts';
import type { ThreadProps } from './Posts.tsx';
import { mentionable } from './words.ts';

const MOST_SUGGESTED = 4;

/** The names that could finish an @ before the caret. */
function Mentions({ typed, names, edit }: { typed: string; names: string[]; edit: Edit }) {
  const begun = /(?:^|\s)@([^@\n]{0,24})$/.exec(typed.slice(-26))?.[1];
  if (begun === undefined) return null;
  const fitting = names.filter((name) => name.toLowerCase().startsWith(begun.toLowerCase())).slice(0, MOST_SUGGESTED);
  const finish = (name: string) =>
    edit(({ text }) => inserted({ text, start: typed.length - begun.length - 1, end: typed.length }, `@${name} `));
  return fitting.length > 0 ? (
    <fieldset class="mentions" aria-label="Mention">
      {fitting.map((name) => (
        <Button key={name} onClick={() => finish(name)}>
          <bdi>@{name}</bdi>
        </Button>
      ))}
    </fieldset>
  ) : null;
}

const PLACEHOLDERS: Record<string, string> = { letter: 'Write a letter', notes: 'Write a note' };

export function PostForm({ writing, snapshot, thread: id, brief }: ThreadProps & { brief?: boolean }) {
  const { table, seat, person } = snapshot;
  const thread = writing.thread(id);
  // The table's draft carries on from the lobby's chat.
  const [text, setText] = useDraft(id === TABLE_THREAD ? 'chat' : `post:${id}`, '');
  const [voiced, setVoiced] = useDraft(`voice:${id}`, thread.kind === 'scene');
  const hasVoice = thread.kind !== 'notes' && (seat !== null || person === table.referee);
  const inCharacter = hasVoice && voiced;
  const names = mentionable(snapshot, thread);
  const mayRoll = !isPrivateThread(id) && isMember(snapshot) && table.phase === 'playing';

  const send = async () => {
    const words = tidyProse(text);
    if (!words) return;
    setText('');
    // What was refused goes back in the box, ahead of anything typed since.
    if (!(await writing.session.request({ type: 'post', thread: id, text: words, inCharacter })))
      setText((typed) => (typed ? `${text}\n\n${typed}` : text));
  };
  const tools = (edit: Edit) => (
    <>
      {names.length > 0 && (
        <button
          type="button"
          class="button quiet round"
          aria-label="Mention somebody"
          title="Mention somebody"
          onClick={() => edit((at) => inserted(at, '@'))}
        >
          @
        </button>
      )}
      {mayRoll && (
        <Button look="quiet" icon="dice" label="Add a roll" onClick={() => edit((at) => inserted(at, '/roll 2d6'))} />
      )}
    </>
  );
  const voice = hasVoice && (
    <Button icon="mask" label="In character" pressed={voiced} onClick={() => setVoiced(!voiced)}>
      {!brief && 'In character'}
    </Button>
  );
  const placeholder = brief ? 'Say something' : (PLACEHOLDERS[thread.kind] ?? 'Write a post');
  return (
    <Form class={`post-form${brief ? ' brief' : ''}${inCharacter ? ' in-character' : ''}`} onSubmit={send}>
      <Composer
        hideLabel
        label={brief ? 'Message' : placeholder}
        placeholder={placeholder}
        brief={brief}
        rows={2}
        value={text}
        mentions={names}
        tools={tools}
        suggest={(typed, edit) => <Mentions typed={typed} names={names} edit={edit} />}
        onInput={setText}
      />
      <div class="post-sending">
        {voice}
        <Button
          submit
          look={brief ? 'plain' : 'main'}
          icon={brief ? 'chat' : 'write'}
          label={brief ? 'Send' : undefined}
        >
          {!brief && (thread.kind === 'notes' ? 'Keep' : 'Send')}
        </Button>
      </div>
    </Form>
  );
}
