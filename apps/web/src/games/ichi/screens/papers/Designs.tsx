// Players' designs: the form, and those that await a judgement.
import { tidy } from '@monster-trainer/engine/core';
import { type CommandOf, DESIGN_KINDS, type Design, TEXT_LIMITS, XP } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Form, Picks, TextField } from '../../../../ui/fields.tsx';
import { capital } from '../../../../ui/text.ts';
import { toast } from '../../../../ui/toasts.tsx';
import { wordRefusal } from '../../words/refusals.ts';
import { TAG_NAMES } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { refusalOf } from '../legal.ts';
import { TagSelect } from './controls.tsx';
import { Blank, TrainerName } from './parts.tsx';

/** What each field is called for each kind. A kind is not asked for those that it leaves out. */
type Fields = { appears: string; about: string; tag?: string; success?: string; failure?: string };

const FIELDS: Record<Design['kind'], Fields> = {
  location: {
    appears: 'It becomes a ruin on the map as a month begins.',
    about: 'What travellers see',
    success: 'The secret at the bottom',
  },
  character: {
    appears: 'Trainers will meet them on the trail.',
    about: 'Who they are, and how they are met',
    tag: 'The check that wins their friendship',
    success: 'If it passes',
    failure: 'If it fails',
  },
  encounter: {
    appears: 'It becomes an obstacle on the trail.',
    about: 'What stands in the way',
    tag: 'The check that gets past it',
    success: 'If it passes',
    failure: 'If it fails',
  },
  item: { appears: 'It waits for a trainer to find it.', about: 'What it is', tag: 'The checks that it helps with' },
};

const KINDS = DESIGN_KINDS.map((value) => ({
  value,
  content: (
    <>
      {capital(value)}
      <span class="aside">+{value === 'location' ? XP.location : XP.design} XP</span>
    </>
  ),
}));

const UNWRITTEN = { name: '', about: '', success: '', failure: '' };

function DesignForm({ campaign }: { campaign: CampaignContext }) {
  const [draft, setDraft] = useDraft<CommandOf<'design'>>('design', {
    type: 'design',
    kind: 'encounter',
    tag: 'climb',
    ...UNWRITTEN,
  });
  const set = (change: Partial<typeof draft>) => setDraft((latest) => ({ ...latest, ...change }));
  const fields = FIELDS[draft.kind];
  const command = {
    ...draft,
    name: tidy(draft.name),
    about: tidy(draft.about),
    success: fields.success ? tidy(draft.success) : '',
    failure: fields.failure ? tidy(draft.failure) : '',
  };
  const refusal = refusalOf(campaign.choices, command);
  const shut = refusal && refusal.code !== 'outOfRange' && wordRefusal(refusal, campaign.open.almanac);
  const submit = async () => {
    if (!command.name || !command.about) toast('Give it a name and a description first.');
    else if (await campaign.play(command)) set(UNWRITTEN);
  };
  return (
    <Form class="stack design-form" onSubmit={submit}>
      <h3 class="paper-title">Add to the plains</h3>
      <Picks hideLabel label="Kind" look="tiles" picks={KINDS} value={draft.kind} onPick={(kind) => set({ kind })} />
      <p class="aside">{fields.appears} The XP is paid when it first comes up in play.</p>
      <TextField label="Name" value={draft.name} limit={TEXT_LIMITS.title} onInput={(name) => set({ name })} />
      <TextField
        long
        label={fields.about}
        value={draft.about}
        limit={TEXT_LIMITS.text}
        onInput={(about) => set({ about })}
      />
      {fields.tag && <TagSelect label={fields.tag} value={draft.tag} onPick={(tag) => set({ tag })} />}
      <div class="pair">
        {(['success', 'failure'] as const).map(
          (outcome) =>
            fields[outcome] && (
              <TextField
                long
                key={outcome}
                label={fields[outcome]}
                value={draft[outcome]}
                limit={TEXT_LIMITS.text}
                onInput={(text) => set({ [outcome]: text })}
              />
            ),
        )}
      </div>
      {shut && <p class="warning">{shut}</p>}
      <Button submit look="main" icon="write" disabled={!!shut || campaign.sending}>
        Submit the design
      </Button>
    </Form>
  );
}

interface ListProps {
  campaign: CampaignContext;
  designs: Design[];
  /** Without it, they are only shown. */
  onJudge?(judgement: CommandOf<'judge'>): void;
}

export const DesignList = ({ campaign, designs, onJudge }: ListProps) => (
  <ul class="paper-cards">
    {designs.map((design) => {
      const { id, kind, name, author, about } = design;
      const fields = FIELDS[kind];
      const facts = [
        [fields.tag && 'Check', TAG_NAMES[design.tag]],
        [kind === 'location' ? 'Secret' : fields.success, design.success],
        [fields.failure, design.failure],
      ].filter(([label, text]) => label && text);
      const judge = (approve: boolean) => onJudge?.({ type: 'judge', design: id, approve });
      return (
        <li key={id} class="paper-card">
          <h4 dir="auto">{name}</h4>
          <p class="row aside">
            <span class="tag">{capital(kind)}</span>
            <TrainerName campaign={campaign} seat={author} />
          </p>
          <p dir="auto">{about}</p>
          {facts.map(([label, text]) => (
            <p key={label}>
              <b>{label}:</b> <bdi>{text}</bdi>
            </p>
          ))}
          {onJudge && (
            <div class="row">
              <Button look="main" label={`Approve ${name}`} irreversible onClick={() => judge(true)}>
                Approve
              </Button>
              <Button label={`Decline ${name}`} irreversible onClick={() => judge(false)}>
                Decline
              </Button>
            </div>
          )}
        </li>
      );
    })}
  </ul>
);

export function Designs({ campaign }: { campaign: CampaignContext }) {
  const { own, seat, trainer } = campaign;
  if (!own) return <Blank>Only players can submit designs.</Blank>;
  const mine = Object.values(own.designs).filter(({ author }) => author === seat);
  const theirs = Object.values(own.designs).filter(({ author }) => author !== seat);
  return (
    <div class="papers">
      {theirs.length > 0 && (
        <section class="stack">
          <h3 class="paper-title">For you to judge</h3>
          <DesignList campaign={campaign} designs={theirs} onJudge={campaign.play} />
        </section>
      )}
      {trainer ? <DesignForm campaign={campaign} /> : <Blank>Make your trainer first.</Blank>}
      <section class="stack" aria-live="polite">
        {mine.length > 0 && (
          <>
            <h3 class="paper-title">Yours, awaiting approval</h3>
            <DesignList campaign={campaign} designs={mine} />
          </>
        )}
      </section>
    </div>
  );
}
