import { lazily } from '../../../ui/loading.tsx';
import { currentWriting } from '../current.ts';

const SaveStory = lazily(async () => (await import('./SaveStory.tsx')).SaveStory);

/** Offers the story from anywhere on a live table's screen. */
export function StoryButton() {
  const session = currentWriting.value?.session;
  const snapshot = session?.snapshot.value;
  return session && snapshot ? <SaveStory session={session} snapshot={snapshot} /> : null;
}
