import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Switch } from '../../../ui/fields.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import type { TableProps } from '../../session.ts';

export function SaveStory({ session, snapshot }: TableProps) {
  const [asking, setAsking] = useState(false);
  // A story is for passing round, so what is private stays out of it unless it is asked for.
  const [contents, setContents] = useState({ talk: true, letters: false, notes: false });
  const [state, setState] = useState<'ready' | 'saving' | 'failed'>('ready');
  const { tellStory } = session;
  if (!tellStory) return null;
  const save = async () => {
    setState('saving');
    try {
      const [story, { storyPage }] = await Promise.all([tellStory(), import('./page.tsx')]);
      const page = await storyPage(story, session.connection, snapshot, contents);
      saveFile(new File([page], `${story.file}.html`, { type: 'text/html;charset=utf-8' }));
      setAsking(false);
      setState('ready');
    } catch {
      setState('failed');
    }
  };
  const part = (key: keyof typeof contents, label: string) => (
    <Switch label={label} on={contents[key]} onChange={(on) => setContents({ ...contents, [key]: on })} />
  );
  return (
    <>
      <Button icon="download" onClick={() => setAsking(true)}>
        Save the story
      </Button>
      {asking && (
        <Dialog title="Save the story" onClose={() => setAsking(false)}>
          <p>
            One illustrated page, which opens anywhere with no connection. It tells all that you have seen so far, so
            whoever you send it to will know that too.
          </p>
          <div>
            {part('talk', 'With talk out of character')}
            {part('letters', 'With my letters')}
            {part('notes', 'With my notes')}
          </div>
          <Button look="main" icon="download" disabled={state === 'saving'} onClick={save}>
            {state === 'saving' ? 'Binding the pages…' : 'Save the page'}
          </Button>
          {state === 'failed' && (
            <p class="problem" role="alert">
              Part of the story could not be fetched. Try again in a moment.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}
