// The dialog that makes a finished game the first of a new club, or adds it to one of the player's.
import { bringToClub, changeClub, myClubs } from '@monster-trainer/client/core';
import { BASE, goTo } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { clubAddress } from './link.ts';
import { NewClub } from './NewClub.tsx';
import { Crest } from './parts.tsx';
import { useAttempt } from './use-attempt.ts';

export function KeepTogether({ code, name, onClose }: { code: string; name?: string; onClose(): void }) {
  const { value: clubs = [] } = useLoaded(async () => (await myClubs(BASE)).filter(({ invited }) => !invited), []);
  const { busy, problem, attempt } = useAttempt();
  const add = async (id: string) => {
    await bringToClub(BASE, code, id);
    goTo(clubAddress(id));
  };
  // Another player may have been quicker, and an empty club would then be left behind.
  const begin = (id: string) =>
    bringToClub(BASE, code, id).catch(async (error: unknown) => {
      await changeClub(BASE, id, { type: 'close' });
      throw error;
    });
  return (
    <Dialog title="Keep this group together" onClose={onClose}>
      <p>
        A club is a private page for your tables, ratings and champions. This game goes into its records, and everyone
        who played is invited.
      </p>
      <NewClub name={name} onFounded={begin} />
      {clubs.length > 0 && <h3>Or add it to one of yours</h3>}
      {clubs.map(({ id, name: title }) => (
        <div key={id} class="club-note">
          <Crest id={id} />
          <p>
            <b>
              <bdi>{title}</bdi>
            </b>
          </p>
          <Button label={`Add it to ${title}`} disabled={busy} onClick={() => attempt(() => add(id))}>
            Add it
          </Button>
        </div>
      ))}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
