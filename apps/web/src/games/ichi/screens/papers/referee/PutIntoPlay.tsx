// Putting one thing into play: a place on a card, a quest on the board, and anything else sent or left somewhere.
import { cardAt, placesOf, type SeatId } from '@monster-trainer/engine/core';
import {
  baseOf,
  cardOfPlace,
  freeCards,
  landAt,
  MAX_LEVEL,
  type Place,
  type RefereeView,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../../../ui/Button.tsx';
import { Form, Picks, picksOf, Select, Switch } from '../../../../../ui/fields.tsx';
import { Picture } from '../../../../../ui/Picture.tsx';
import { listOf, named } from '../../../../../ui/text.ts';
import { frontierCardSvg } from '../../../art/card.ts';
import { LAND_NAMES, placeName } from '../../../words/terms.ts';
import { type CampaignContext, nameOf } from '../../context.ts';
import { give } from './give.ts';
import './desk.css';

interface PutProps {
  campaign: CampaignContext;
  referee: RefereeView;
  /** A creation's id, or a species'. */
  what: string;
  onDone?(): void;
}

/** A trainer, with whoever would meet it beside them. */
export function wordRecipient(campaign: CampaignContext, seat: SeatId): string {
  const party = Object.values(campaign.referee?.parties ?? {}).find(({ members }) => members.includes(seat));
  const others = party?.members.filter((each) => each !== seat) ?? [];
  const name = named(nameOf(campaign, seat));
  return others.length > 0
    ? `${name}’s party, with ${listOf(others.map((each) => named(nameOf(campaign, each))))}`
    : name;
}

const recipientsOf = (campaign: CampaignContext) =>
  Object.keys(campaign.open.trainers).map((seat): [SeatId, string] => [seat, wordRecipient(campaign, seat)]);

const namesOf = (table: Record<string, { name: string }>, sort: string) =>
  Object.entries(table).map(([id, { name }]): [string, string] => [id, `${name}${sort}`]);

function PlaceForm({ campaign, referee, what, onDone }: PutProps) {
  const { open } = campaign;
  const { map, settlements, ruins } = open.region;
  const free = freeCards(open.region);
  const [picked, pick] = useState<Place | null>(null);
  const place = free.find((each) => each === picked) ?? free[0];
  if (cardOfPlace(referee.wilds.ruins, what) !== null)
    return <p>It is on the map. Corrections to it show there at once.</p>;
  if (place === undefined) return <p>The map has no card free.</p>;
  const submit = async () => {
    if (await give(campaign, { type: 'putOnMap', what, place }, 'It is on the map.')) onDone?.();
  };
  const base = baseOf(open.region, place);
  return (
    <Form class="stack" onSubmit={submit}>
      <fieldset class="picks">
        <legend class="label">Its card</legend>
        <div class="desk-map" style={{ gridTemplateColumns: `repeat(${map.width}, minmax(0, 1fr))` }}>
          {placesOf(map).map((each) => {
            const [row, column] = [Math.floor(each / map.width) + 1, (each % map.width) + 1];
            const site = settlements[each] ? 'settlement' : ruins[each] || each === place ? 'ruin' : 'wild';
            const name = free.includes(each)
              ? `${LAND_NAMES[landAt(map, each)]}, row ${row}, column ${column}`
              : placeName(open, each);
            return (
              <label key={each} style={{ gridArea: `${row} / ${column}` }} title={name}>
                <input
                  type="radio"
                  name={`card-${what}`}
                  aria-label={name}
                  checked={each === place}
                  disabled={!free.includes(each)}
                  onChange={() => pick(each)}
                />
                <Picture svg={frontierCardSvg(cardAt(map, each), site)} />
              </label>
            );
          })}
        </div>
      </fieldset>
      <p class="aside">Everyone sees it at once. It is visited from {placeName(open, base)}, and stays for good.</p>
      <Button submit look="main" icon="seek">
        Put it on the map
      </Button>
    </Form>
  );
}

function QuestForm({ campaign, what, onDone }: PutProps) {
  const towns = namesOf(campaign.open.region.settlements, '');
  const [town, setTown] = useState(towns[0]?.[0] ?? '');
  const [only, setOnly] = useState('');
  const submit = async () => {
    const order = { type: 'postQuest', what, place: Number(town), only: only || null } as const;
    if (await give(campaign, order, 'The quest is on the board.')) onDone?.();
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <div class="pair">
        <Select label="It comes from" options={towns} value={town} onPick={setTown} />
        <Select
          label="Who sees the notice"
          options={[['', 'Everyone'], ...recipientsOf(campaign)]}
          value={only}
          onPick={setOnly}
        />
      </div>
      <p class="aside">It is answered from any settlement, for a major action, alone or by a party.</p>
      <Button submit look="main" icon="write">
        Post the quest
      </Button>
    </Form>
  );
}

const WAYS = picksOf({ send: 'Send it to somebody', leave: 'Leave it on the map' });
const LEVELS: [number, string][] = [
  [0, 'As the country has it'],
  ...Array.from({ length: MAX_LEVEL }, (_, below): [number, string] => [below + 1, `Level ${below + 1}`]),
];

function CueForm({ campaign, referee, what, onDone }: PutProps) {
  const { settlements, routes, ruins } = campaign.open.region;
  const recipients = recipientsOf(campaign);
  const sites = [...namesOf(settlements, ''), ...namesOf(routes, ' (route)'), ...namesOf(ruins, ' (ruin)')];
  const [way, setWay] = useState<'send' | 'leave'>('send');
  const [picked, setSeat] = useState('');
  const [site, setSite] = useState(sites[0]?.[0] ?? '');
  const [{ level, angry, trail, once }, setTerms] = useState({ level: 0, angry: false, trail: false, once: false });
  const set = (change: object) => setTerms((latest) => ({ ...latest, ...change }));
  const seat = picked || (recipients[0]?.[0] ?? '');
  const legamon = (referee.creations[what]?.kind ?? 'species') === 'species';
  const cue = { what, level: (legamon && level) || null, angry: legamon && angry };
  const submit = async () => {
    const order = way === 'send' ? { type: way, ...cue, seat, trail } : { type: way, ...cue, site, once };
    if (await give(campaign, order, way === 'send' ? 'It is on its way.' : 'It lies in wait.')) onDone?.();
  };
  return (
    <Form class="stack" onSubmit={submit}>
      <Picks hideLabel label="How" picks={WAYS} value={way} onPick={setWay} />
      <div class="pair">
        {way === 'send' ? (
          <Select key="seat" label="To" options={recipients} value={seat} onPick={setSeat} />
        ) : (
          <Select key="site" label="Where" options={sites} value={site} onPick={setSite} />
        )}
        {legamon && <Select label="Its level" options={LEVELS} value={level} onPick={(each) => set({ level: each })} />}
      </div>
      <div>
        {legamon && <Switch label="It is angry, and attacks" on={angry} onChange={(on) => set({ angry: on })} />}
        {way === 'send' ? (
          <Switch key="trail" label="Keep it for the trail" on={trail} onChange={(on) => set({ trail: on })} />
        ) : (
          <Switch key="once" label="Only the first to come meets it" on={once} onChange={(on) => set({ once: on })} />
        )}
      </div>
      <p class="aside">
        {way === 'leave' && 'No player is told. '}
        In town it is met for no action. On the trail it is the next day’s encounter, for the whole party.
      </p>
      <Button submit look="main" icon="seek" disabled={way === 'send' && !seat}>
        {way === 'send' ? 'Send it' : 'Leave it there'}
      </Button>
    </Form>
  );
}

export function PutIntoPlay(props: PutProps) {
  const kind = props.referee.creations[props.what]?.kind;
  if (kind === 'place') return <PlaceForm {...props} />;
  return kind === 'quest' ? <QuestForm {...props} /> : <CueForm {...props} />;
}
