// Standing orders as they are written and read: a major and a minor action for each month, from where the last one ends.
import {
  type MonthOrders,
  majorsFrom,
  type OrderedMajor,
  type Place,
  type PlayerView,
  placeAfter,
  placed,
  STANDING_LIMITS,
  startOfOrders,
} from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { Select } from '../../../../ui/fields.tsx';
import { named } from '../../../../ui/text.ts';
import { placeName, speciesName } from '../../words/terms.ts';

type Minor = MonthOrders['minor'];

export function wordMajor({ open }: PlayerView, major: OrderedMajor | null, at: Place): string {
  const routeName = (id: string) => open.region.routes[id]?.name;
  switch (major?.type) {
    case 'travel':
      return `Travel to ${placeName(open, placeAfter(open.region, at, major))}, by ${routeName(major.route)}`;
    case 'challengeGym':
      return 'Challenge the gym';
    case 'visitRuin':
      return `Explore ${placeName(open, major.ruin)}`;
    case 'track':
      return `Track ${speciesName(open.almanac, major.species)}, on ${routeName(major.route)}`;
    case undefined:
      return 'Stay in town';
  }
}

export function wordMinor({ trainer }: PlayerView, minor: Minor): string {
  if (minor?.type !== 'train') return minor ? { job: 'Take a job', gossip: 'Gossip' }[minor.type] : 'Nothing more';
  return `Train ${named(trainer.team.find(({ id }) => id === minor.legamon)?.name ?? 'a legamon')}`;
}

const keyOf = (action: object | null): string => JSON.stringify(action, action && Object.keys(action).sort());

const minorsOf = ({ trainer }: PlayerView): Minor[] => [
  { type: 'job' },
  ...trainer.team.map(({ id }): Minor => ({ type: 'train', legamon: id })),
  { type: 'gossip' },
  null,
];

/** The same orders, without whatever cannot be done from where the months before them now lead. */
export function possible(playerView: PlayerView, months: MonthOrders[]): MonthOrders[] {
  const { region, options } = playerView.open;
  let at = startOfOrders(playerView);
  return months.map((wanted) => {
    const major = majorsFrom(playerView, at).find((each) => keyOf(each) === keyOf(wanted.major)) ?? null;
    const minor = minorsOf(playerView).find((each) => keyOf(each) === keyOf(wanted.minor)) ?? null;
    at = placeAfter(region, at, major);
    return { major, minor: major && options.oneAction ? null : minor };
  });
}

interface ActionProps<Action> {
  label: string;
  actions: Action[];
  value: Action;
  word(action: Action): string;
  onPick(action: Action): void;
}

const ActionSelect = <Action extends object | null>({ label, actions, value, word, onPick }: ActionProps<Action>) => (
  <Select
    hideLabel
    label={label}
    options={actions.map((action): [string, string] => [keyOf(action), word(action)])}
    value={keyOf(value)}
    onPick={(key) => onPick(actions.find((action) => keyOf(action) === key) ?? value)}
  />
);

interface ListProps {
  playerView: PlayerView;
  months: MonthOrders[];
  onChange(months: MonthOrders[]): void;
}

export function OrderList({ playerView, months, onChange }: ListProps) {
  const { open } = playerView;
  const change = (index: number, part: Partial<MonthOrders>) =>
    onChange(months.map((orders, at) => (at === index ? { ...orders, ...part } : orders)));
  const add = () => onChange([...months, { major: null, minor: months.at(-1)?.minor ?? { type: 'job' } }]);
  return (
    <>
      <ol class="standing-orders">
        {placed(playerView, months).map(({ major, minor, at }, index) => (
          <li key={index}>
            <h4>
              Missed month {index + 1} <span class="aside">in {placeName(open, at)}</span>
            </h4>
            <Button
              look="quiet"
              label={`Remove missed month ${index + 1}`}
              onClick={() => onChange(months.filter((_, other) => other !== index))}
            >
              Remove
            </Button>
            <ActionSelect
              label={`Major action of missed month ${index + 1}`}
              actions={[null, ...majorsFrom(playerView, at)]}
              value={major}
              word={(action) => wordMajor(playerView, action, at)}
              onPick={(picked) => change(index, { major: picked })}
            />
            {!(major && open.options.oneAction) && (
              <ActionSelect
                label={`Minor action of missed month ${index + 1}`}
                actions={minorsOf(playerView)}
                value={minor}
                word={(action) => wordMinor(playerView, action)}
                onPick={(picked) => change(index, { minor: picked })}
              />
            )}
          </li>
        ))}
      </ol>
      <Button icon="write" disabled={months.length >= STANDING_LIMITS.months} onClick={add}>
        {months.length === 0 ? 'Write orders for a month' : 'Add a month'}
      </Button>
    </>
  );
}
