// A club's members, and all that a member or its owner can change.
import { changeClub } from '@monster-trainer/client/core';
import { CLUB_LIMITS, type Club, type ClubChange, LIMITS, type Member } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { BASE, goTo } from '../../route.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, Switch, TextField } from '../../ui/fields.tsx';
import { named } from '../../ui/text.ts';
import { toast } from '../../ui/toasts.tsx';
import { MemberFace } from './parts.tsx';

/** Makes the changes in order, and says `done` if all were made. */
type Change = (done: string, ...changes: ClubChange[]) => Promise<boolean>;

function Renaming(props: { label: string; name: string; limit: number; onSave(name: string): void }) {
  const [name, setName] = useState(props.name);
  return (
    <Form class="inline-form" onSubmit={() => props.onSave(name)}>
      <TextField label={props.label} value={name} limit={props.limit} onInput={setName} />
      <Button submit label={`Save ${props.label.toLowerCase()}`} disabled={name === props.name}>
        Save
      </Button>
    </Form>
  );
}

function Powers({ member: { id: member, name }, change }: { member: Member; change: Change }) {
  const [newLink, setNewLink] = useState(true);
  const who = named(name);
  // The link goes first, so that there is no moment at which they could come back by it.
  const remove = () =>
    change(`${who} has been removed.`, ...(newLink ? [{ type: 'newLink' } as const] : []), { type: 'remove', member });
  return (
    <div class="row">
      <Confirm
        text="Make owner"
        label={`Make owner: ${name}`}
        question={`${who} will run the club, and you will be a member like any other.`}
        onConfirm={() => change(`${who} now owns the club.`, { type: 'handOn', member })}
      />
      <Confirm
        text="Remove"
        label={`Remove ${name}`}
        question={`${who} will no longer see this page. They keep their seats in games under way, and their past games stay on record.`}
        onConfirm={remove}
      >
        <Switch
          label="Change the link too, so that they cannot come back from another browser"
          on={newLink}
          onChange={setNewLink}
        />
      </Confirm>
    </div>
  );
}

function Roll({ club, change }: { club: Club; change: Change }) {
  return (
    <ul class="club-roll">
      {club.members.map((member) => (
        <li key={member.id}>
          <MemberFace of={member} />
          <p>
            <bdi>{member.name}</bdi> {member.id === club.owner && <b class="tag gold">Owner</b>}{' '}
            {member.id === club.me && <b class="tag">You</b>}
          </p>
          {club.owner === club.me && member.id !== club.me && <Powers member={member} change={change} />}
        </li>
      ))}
      {club.removed.map(({ id: member, ...shown }) => (
        <li key={member}>
          <MemberFace of={shown} />
          <p>
            <bdi>{shown.name}</bdi> <b class="tag bad">Removed</b>
          </p>
          <Button
            label={`Let back: ${shown.name}`}
            onClick={() => change(`${named(shown.name)} may join again by the link.`, { type: 'readmit', member })}
          >
            Let back
          </Button>
        </li>
      ))}
    </ul>
  );
}

function leavingMeans({ members, me, owner }: Club): string {
  const heir = members.find(({ id }) => id !== me);
  if (!heir) return 'You are its last member, so the club and its records will be deleted.';
  const office = owner === me ? ` ${named(heir.name)} will become its owner.` : '';
  return `Your games stay on record, and your rating will be here if you come back by the link.${office}`;
}

export function ClubSettings({ club, onChanged, onClose }: { club: Club; onChanged(): void; onClose(): void }) {
  const me = club.members.find(({ id }) => id === club.me);
  const change: Change = async (done, ...changes) => {
    try {
      for (const each of changes) await changeClub(BASE, club.id, each);
      toast(done);
      return true;
    } catch (error) {
      toast(wordFailure(error));
      return false;
    } finally {
      onChanged();
    }
  };
  const go = async (done: string, type: 'leave' | 'close') => (await change(done, { type })) && goTo('./');
  return (
    <Dialog title="Members" onClose={onClose}>
      <Roll club={club} change={change} />
      <Renaming
        label="Your name here"
        name={me?.name ?? ''}
        limit={LIMITS.name}
        onSave={(name) =>
          change('Your name has been changed.', { type: 'restyle', me: { name, counter: me?.counter } })
        }
      />
      {club.owner === club.me && (
        <>
          <h3>Running the club</h3>
          <Renaming
            label="Club’s name"
            name={club.name}
            limit={CLUB_LIMITS.name}
            onSave={(name) => change('The club has been renamed.', { type: 'rename', name })}
          />
          <div class="pair">
            <Confirm
              icon="link"
              text="Change the link"
              question="The old link and any invitations will let nobody new in. Members need do nothing."
              onConfirm={() => change('The club has a new link.', { type: 'newLink' })}
            />
            <Confirm
              text="Close the club"
              question="Its page, ratings and hall of champions will be deleted for everyone. Its games and their replays stay."
              onConfirm={() => go('The club has been closed.', 'close')}
            />
          </div>
        </>
      )}
      <Confirm
        icon="exit"
        text="Leave the club"
        question={leavingMeans(club)}
        onConfirm={() => go('You have left the club.', 'leave')}
      />
    </Dialog>
  );
}
