// The tip for this moment. Each is shown once: until it is dismissed, or the player has made a choice under it.
import { useEffect } from 'preact/hooks';
import { remembered } from '../../../../browser/remembered.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Switch } from '../../../../ui/fields.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { LESSONS, type Lesson } from './lessons.ts';

const ALL = Object.keys(LESSONS) as Lesson[];
const learned = remembered<Lesson[]>('ichi-lessons', []);

function learn(lessons: Lesson[]): void {
  learned.value = [...new Set([...learned.peek(), ...lessons])];
}

interface TipProps {
  lesson: Lesson | null;
  /** The number of the seat's decision. */
  decision: number;
  onDismiss(): void;
}

export function Tip({ lesson, decision, onDismiss }: TipProps) {
  useEffect(() => () => void (lesson && learn([lesson])), [lesson, decision]);
  if (!lesson || learned.value.includes(lesson)) return null;
  const dismiss = (lessons: Lesson[]) => {
    onDismiss();
    learn(lessons);
  };
  return (
    <aside class="coach-note" aria-label="Tip">
      <p aria-live="polite">
        <Glyph name="hat" />
        {LESSONS[lesson]}
      </p>
      <Button look="quiet" icon="tick" label="Got it" onClick={() => dismiss([lesson])} />
      {learned.value.length === 0 && (
        <Button look="quiet" onClick={() => dismiss(ALL)}>
          No more tips
        </Button>
      )}
    </aside>
  );
}

export function TipsSwitch() {
  const turn = (on: boolean) => {
    learned.value = on ? [] : ALL;
  };
  return (
    <Switch label="Tips for a first month" on={ALL.some((lesson) => !learned.value.includes(lesson))} onChange={turn} />
  );
}
