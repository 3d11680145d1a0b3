// The chat channel that a table or a club posts to, and asking to be mentioned there.
import { changeGroupChat } from '@monster-trainer/client/core';
import {
  type GroupChatChange,
  type GroupChatStatus,
  type PostKind,
  WHERE_TO_COPY,
} from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { remembered } from '../../browser/remembered.ts';
import { BASE } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { ALERTS_OFF, KindSwitches, Problem, WebhookForm } from './parts.tsx';
import { type Settings, useSettings } from './use-settings.ts';

type ChatSettings = Settings<GroupChatStatus, GroupChatChange>;
type ChatProps = ChatSettings & { status: GroupChatStatus };

const POSTS: [PostKind, string][] = [
  ['invitation', 'Invitations to a new table'],
  ['result', 'Results'],
  ['gazette', 'A campaign’s monthly Gazette'],
  ['beacon', 'Distress beacons'],
];

/** Each group is asked apart, since a mention tells it who you are on Discord. This only saves typing. */
const myDiscordId = remembered('discordId', '');

function Mention({ status: { mention }, change }: ChatProps) {
  const [typed, setTyped] = useState(myDiscordId.value);
  if (mention) return <Button onClick={() => change({ mention: null })}>Stop mentioning me</Button>;
  const ask = async () => {
    if (await change({ mention: typed })) myDiscordId.value = typed;
  };
  return (
    <>
      <Form class="inline-form" onSubmit={ask}>
        <TextField label="My Discord user ID" value={typed} onInput={setTyped} />
        <Button submit>Mention me</Button>
      </Form>
      <p class="aside">
        Nobody is mentioned unless they ask. Discord has “Copy User ID” on your profile, in Developer Mode.
      </p>
    </>
  );
}

const Posts = ({ status: { kinds }, change }: ChatProps) => (
  <>
    <div>
      <h3>What is posted</h3>
      <KindSwitches labels={POSTS} kinds={kinds} onChange={(kinds) => change({ kinds })} />
    </div>
    <Confirm
      icon="chat"
      text="Stop posting"
      question="The webhook is forgotten, and so is who asked to be mentioned."
      onConfirm={() => change({ webhook: null })}
    />
  </>
);

export function GroupChat({ of, token }: { of: { code: string } | { club: string }; token?: string }) {
  const settings: ChatSettings = useSettings((change) => changeGroupChat(BASE, of, { ...change, token }));
  const { status, problem, change, onProblem } = settings;
  if (!status) return <Problem text={problem} />;
  const { hosts, on, failure, maySet, throughClub } = status;
  if (hosts.length === 0) return <p>{ALERTS_OFF}</p>;
  const [group, setter] = 'club' in of ? ['the club’s tables', 'owner'] : ['this table and its rematches', 'host'];
  return (
    <div class="stack">
      {throughClub && <p>This table is posted to its club’s chat. Ask for mentions there on the club’s page.</p>}
      {failure && (
        <p class="warning">
          {failure === 'gone'
            ? 'Posts have stopped, because the webhook no longer exists.'
            : 'The last post did not arrive.'}
        </p>
      )}
      {on && (
        <>
          <p>{`News of ${group} is posted to a channel at ${on}.`}</p>
          <Mention {...settings} status={status} />
        </>
      )}
      {!on && maySet && (
        <>
          <p>{`Post invitations, results, the Gazette and beacons from ${group} to ${throughClub ? 'a second' : 'your group’s'} channel.`}</p>
          <WebhookForm onAdd={(webhook) => change({ webhook })} onProblem={onProblem} />
          <p class="aside">{WHERE_TO_COPY} Nobody is shown the address again.</p>
        </>
      )}
      {!on && !maySet && !throughClub && (
        <p>{`The ${setter} can have news of ${group} posted to your group’s Discord channel.`}</p>
      )}
      <Problem text={problem} />
      {on && maySet && <Posts {...settings} status={status} />}
    </div>
  );
}
