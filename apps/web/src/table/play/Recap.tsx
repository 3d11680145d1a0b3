// What has just happened to the player, and their purse. Its height is fixed, so the choices under it never shift.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.tsx';
import { Feed } from '../../ui/Feed.tsx';
import { Icon } from '../../ui/Icon.tsx';
import './recap.css';

export interface RecapLine {
  id: string | number;
  text: string;
  /** It has happened since the player's last move, or came of that move. */
  fresh?: boolean;
  /** While it is fresh it is shown last in the strip, where lesser lines cannot push it out. */
  weighty?: boolean;
}

export interface RecapProps {
  purse: ComponentChildren;
  /** Oldest first. */
  lines: RecapLine[];
}

const TITLE = 'What happened to you';

const weightOf = ({ fresh, weighty }: RecapLine): number => Number(!!(fresh && weighty));

function tell(lines: RecapLine[]) {
  if (lines.length === 0) return <p>Nothing has happened to you yet.</p>;
  return lines.map(({ id, text, fresh }) => (
    <p key={id} dir="auto" class={fresh ? 'fresh' : undefined}>
      {text}
    </p>
  ));
}

export function Recap({ purse, lines }: RecapProps) {
  const [open, setOpen] = useState(false);
  return (
    <section class="recap" aria-label={TITLE}>
      <div class="recap-lines">
        <div>{tell([...lines].sort((a, b) => weightOf(a) - weightOf(b)))}</div>
      </div>
      <div class="recap-purse">
        {purse}
        <span class="recap-more" aria-hidden="true">
          <Icon name="log" />
          More
        </span>
      </div>
      <button type="button" aria-label="More of what happened" aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={TITLE} onClose={() => setOpen(false)}>
          <Feed label="Latest last" role="region">
            {tell(lines)}
          </Feed>
        </Dialog>
      )}
    </section>
  );
}
