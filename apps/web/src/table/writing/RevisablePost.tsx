// A post that its writer may edit or erase, and the host erase.
import { tidyProse } from '@monster-trainer/engine/core';
import { isPrivateThread } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Question } from '../../ui/Confirm.tsx';
import { useDraft } from '../../ui/draft.ts';
import { Form } from '../../ui/fields.tsx';
import { Composer } from '../../ui/prose/Composer.tsx';
import { isHost } from '../session.ts';
import type { ShownPostProps } from './Posts.tsx';
import { PostView } from './PostView.tsx';
import { wordTime, wordVoice } from './words.ts';

export function RevisablePost({ writing, snapshot, thread, post }: ShownPostProps) {
  const [draft, setDraft, clearDraft] = useDraft<string | null>(
    `revise:${thread}:${post.number}`,
    null,
    (stored) => typeof stored === 'string',
  );
  const [erasing, setErasing] = useState(false);
  const revise = async (text: string) => {
    if (await writing.session.request({ type: 'revise', thread, number: post.number, text })) clearDraft();
  };
  const isOwn = post.person === snapshot.person;
  const which = `${wordVoice(post)}, ${wordTime(post.at)}`;
  const edit = isOwn && !post.dice && draft === null && (
    <Button look="quiet" icon="write" label={`Edit: ${which}`} onClick={() => setDraft(post.text)} />
  );
  const erase = !isOwn && isHost(snapshot) && !isPrivateThread(thread) && (
    <Button look="quiet" icon="erase" label={`Erase: ${which}`} onClick={() => setErasing(true)} />
  );
  const editor =
    draft === null ? undefined : (
      <Form class="stack" onSubmit={() => (tidyProse(draft) ? revise(tidyProse(draft)) : setErasing(true))}>
        <Composer hideLabel label="What it should say" rows={2} value={draft} onInput={setDraft} />
        <div class="row">
          <Button submit look="main">
            Save
          </Button>
          <Button onClick={clearDraft}>Cancel</Button>
          <Button look="quiet" icon="erase" onClick={() => setErasing(true)}>
            Erase
          </Button>
        </div>
      </Form>
    );
  return (
    <>
      <PostView snapshot={snapshot} thread={thread} post={post} tools={post.text && (edit || erase)} editor={editor} />
      {erasing && (
        <Question
          question="Its words will be gone for good."
          yes="Yes, erase it"
          onConfirm={() => revise('')}
          onClose={() => setErasing(false)}
        />
      )}
    </>
  );
}
