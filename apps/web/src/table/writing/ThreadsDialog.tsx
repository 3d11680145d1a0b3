// All of the reader's threads, with room to read and to write. A phone shows either the list or one thread.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { PostForm } from './PostForm.tsx';
import { Posts, type ThreadProps } from './Posts.tsx';
import { RevisablePost } from './RevisablePost.tsx';
import { SaveStory } from './story/SaveStory.tsx';
import { lettersIn, ThreadList } from './ThreadList.tsx';
import { wordReaders, wordThread } from './words.ts';
import './dialog.css';

/** `thread` is the one that the panel shows. */
export function ThreadsDialog(given: ThreadProps) {
  const { writing, snapshot } = given;
  const opened = writing.opened.value;
  const list = opened && 'list' in opened ? opened.list : null;
  // Chosen once, so that a letter which arrives does not take the place of one that is being written.
  const [first] = useState(() => (list === 'letters' && lettersIn(given)[0]?.id) || given.thread);
  const id = opened && 'thread' in opened ? opened.thread : first;
  const props = { writing, snapshot, thread: id };
  const thread = writing.thread(id);
  const title = wordThread(snapshot, thread);
  const show = (target: typeof opened) => {
    writing.opened.value = target;
  };

  // On a phone, the button that was pressed has gone.
  const desk = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.offsetParent) return;
    desk.current?.querySelector<HTMLElement>(list ? '[aria-current="true"]' : '.feed')?.focus();
  }, [list]);

  return (
    <Dialog wide title="Letters and threads" onClose={() => show(null)}>
      <div ref={desk} class="thread-desk" data-showing={list ? 'list' : 'thread'}>
        <ThreadList {...props} lettersOnly={list === 'letters'}>
          <SaveStory session={writing.session} snapshot={snapshot} />
        </ThreadList>
        <div class={`thread-page thread-${thread.kind}`}>
          <div class="thread-title">
            <Button look="quiet" icon="previous" label="All threads" onClick={() => show({ list: 'all' })} />
            <div>
              <h3>
                <bdi>{title}</bdi>
              </h3>
              <p class="aside">{wordReaders(snapshot, thread)}</p>
            </div>
          </div>
          <Posts key={id} {...props} label={`Posts: ${title}`} Shown={RevisablePost} />
          <PostForm key={`form ${id}`} {...props} />
        </div>
      </div>
    </Dialog>
  );
}
