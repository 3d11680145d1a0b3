// What a profile has kept from its games.
import { fetchKeptTeams } from '@monster-trainer/client/core';
import { KEEPSAKE_LIMITS, type KeptTeam } from '@monster-trainer/protocol/table';
import { useEffect, useState } from 'preact/hooks';
import { BASE } from '../../../route.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { Pager } from '../../../ui/Pager.tsx';
import { CreaturePicture } from '../../CreaturePicture.tsx';
import { gameName, wordDay, wordPlace } from '../../words.ts';
import { Albums } from './Albums.tsx';
import { KeptBuilds } from './KeptBuilds.tsx';
import './keepsakes.css';

function Team({ kept: { code, ruleset, endedAt, place, field, won, resigned, note, team } }: { kept: KeptTeam }) {
  return (
    <li class="stack">
      <header>
        <div>
          <h3>
            {won ? (
              <b class="tag gold">
                <Icon name="crown" />
                Champion
              </b>
            ) : (
              <b class="tag">{resigned ? 'Resigned' : `${wordPlace(place)} of ${field}`}</b>
            )}{' '}
            {gameName(ruleset)}
          </h3>
          <p class="aside">{[note, wordDay(endedAt)].filter(Boolean).join(' · ')}</p>
        </div>
        <a class="button" href={`g/${code}/replay`}>
          <Icon name="play" />
          Replay
        </a>
      </header>
      <ul class="kept-creatures">
        {team.map((creature, at) => (
          <li key={at}>
            <CreaturePicture ruleset={ruleset} of={creature} />
            <bdi>{creature.name}</bdi>
            <span class="aside">{creature.about}</span>
          </li>
        ))}
      </ul>
    </li>
  );
}

export function Keepsakes() {
  const [skip, setSkip] = useState(0);
  const [round, setRound] = useState(0);
  const { value, error } = useLoaded(() => fetchKeptTeams(BASE, skip), [skip, round]);
  useEffect(() => {
    if (value?.reading) setRound(round + 1);
  }, [value]);
  const { page } = KEEPSAKE_LIMITS;
  return (
    <>
      <section class="paper stack" aria-labelledby="kept-teams">
        <h2 id="kept-teams">My teams</h2>
        {value?.reading && <p class="aside">Going through your older games…</p>}
        {value?.teams.length === 0 && (
          <p class="aside">When a game ends, the team that you finished with is kept here.</p>
        )}
        <ul class="kept-teams">
          {value?.teams.map((kept, at) => (
            <Team key={`${kept.code} ${at}`} kept={kept} />
          ))}
        </ul>
        <Pager
          of="teams"
          error={error}
          newer={skip > 0 ? () => setSkip(skip - page) : undefined}
          older={value?.more ? () => setSkip(skip + page) : undefined}
        />
      </section>
      {value && !value.reading && <Albums />}
      <KeptBuilds />
    </>
  );
}
