// What the referee has out on the table, and the way to put more there.
import { type Cue, nameOfMade, type RefereeView, siteName } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../../../ui/Button.tsx';
import { Select } from '../../../../../ui/fields.tsx';
import { capital, listOf, named } from '../../../../../ui/text.ts';
import { monthName, placeName, speciesName } from '../../../words/terms.ts';
import { type CampaignContext, nameOf } from '../../context.ts';
import { Blank } from '../parts.tsx';
import { give } from './give.ts';
import { PutIntoPlay, wordRecipient } from './PutIntoPlay.tsx';

interface InPlayProps {
  campaign: CampaignContext;
  referee: RefereeView;
}

interface Entry {
  /** Null for what stays for good. */
  id: string | null;
  sort: string;
  name: string;
  state: string;
}

function wordCue(campaign: CampaignContext, cue: Cue): string {
  const met = Object.keys(cue.met).map((seat) => named(nameOf(campaign, seat)));
  const manner = [cue.level && `Level ${cue.level}.`, cue.angry && 'Angry.'];
  const where =
    'seat' in cue.for
      ? `Waits for ${wordRecipient(campaign, cue.for.seat)}${cue.for.trail ? ', on the trail' : ''}.`
      : `Waits at ${named(siteName(campaign.open.region, cue.for.site))} for ${cue.for.once ? 'the first to come' : 'each who comes'}.`;
  return [...manner, where, met.length > 0 && `Met by ${listOf(met)}.`].filter(Boolean).join(' ');
}

function entriesOf({ campaign, referee: { calls, cues, creations, wilds } }: InPlayProps): Entry[] {
  const { open } = campaign;
  const names = (seats: string[]) => listOf(seats.map((seat) => named(nameOf(campaign, seat))));
  const quests = Object.entries(calls).flatMap(([id, call]) => {
    if (call.kind !== 'quest') return [];
    const { finished, out, answered, until } = call;
    const tried = answered.length > 0 ? `Tried by ${names(answered)}.` : 'Nobody has answered it.';
    const going = `${out.length > 0 ? `Out on it: ${names(out)}.` : tried} Up until the end of ${monthName(until)}.`;
    const state = finished ? `Finished by ${names(finished.party)}: ${named(finished.ending)}` : going;
    return { id, sort: 'quest', name: call.title, state };
  });
  const waiting = Object.entries(cues).flatMap(([id, cue]) => {
    const creation = creations[cue.what];
    const name = creation ? nameOfMade(creation) : speciesName(open.almanac, cue.what);
    return creation?.kind === 'place'
      ? []
      : { id, sort: creation?.kind ?? 'species', name, state: wordCue(campaign, cue) };
  });
  const places = Object.entries(open.region.ruins).flatMap(([place, { name, base }]) =>
    wilds.ruins[Number(place)]?.made
      ? { id: null, sort: 'place', name, state: `Visited from ${placeName(open, base)}.` }
      : [],
  );
  return [...quests, ...waiting, ...places];
}

export function InPlay(props: InPlayProps) {
  const { campaign, referee } = props;
  const made = Object.entries(referee.creations).map(([id, each]): [string, string] => [
    id,
    `${nameOfMade(each)} (${each.kind})`,
  ]);
  const species = Object.entries(campaign.open.almanac.species)
    .flatMap(([id, { name }]): [string, string][] => (id in referee.creations ? [] : [[id, `A wild ${name}`]]))
    .sort(([, one], [, other]) => one.localeCompare(other));
  const options = [...made.toReversed(), ...species];
  const [picked, pick] = useState('');
  const [what = ''] = options.find(([id]) => id === picked) ?? options[0] ?? [];
  const entries = entriesOf(props);
  return (
    <div class="desk-forms">
      <section class="stack">
        <h3 class="paper-title">Put into play</h3>
        <Select label="What" options={options} value={what} onPick={pick} />
        <PutIntoPlay {...props} what={what} />
      </section>
      <section class="stack">
        <h3 class="paper-title">Out on the table</h3>
        {entries.length === 0 && <Blank>Nothing of yours is waiting to be met.</Blank>}
        <ul class="paper-cards">
          {entries.map(({ id, sort, name, state }) => (
            <li key={id ?? name} class="paper-card">
              <h4 class="row">
                <bdi>{name}</bdi> <span class="tag">{capital(sort)}</span>
              </h4>
              <p>{state}</p>
              {id && (
                <Button
                  label={`Take back ${name}`}
                  onClick={() => give(campaign, { type: 'takeBack', id }, 'Taken back.')}
                >
                  Take back
                </Button>
              )}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
