// What a profile has kept from its games.
import { fetchKeptTeams } from '@monster-trainer/client/core';
import { KEEPSAKE_LIMITS, type KeptTeam } from '@monster-trainer/protocol/table';
import { useEffect, useState } from 'preact/hooks';
import { BASE } from '../../../route.ts';
import { wordFailure } from '../../../table/words/refusals.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { Message, Page } from '../../../ui/Page.tsx';
import { Pager } from '../../../ui/Pager.tsx';
import { CreaturePicture } from '../../CreaturePicture.tsx';
import { gameName, wordDay, wordPlace } from '../../words.ts';
import { syncProfile } from '../profile.ts';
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

function Collection() {
  const [skip, setSkip] = useState(0);
  const [round, setRound] = useState(0);
  const { value, error } = useLoaded(() => fetchKeptTeams(BASE, skip), [skip, round]);
  useEffect(() => {
    if (value?.reading) setRound(round + 1);
  }, [value]);
  const { page } = KEEPSAKE_LIMITS;
  return (
    <div class="collection">
      <h1>My collection</h1>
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
      <div class="stack">
        {value && !value.reading && <Albums />}
        <KeptBuilds />
      </div>
    </div>
  );
}

export function CollectionScreen() {
  const { value, error } = useLoaded(() => syncProfile(), []);
  if (value)
    return (
      <Page title="My collection">
        <Collection />
      </Page>
    );
  return (
    <Message title="My collection">
      {error && <p role="alert">{wordFailure(error)}</p>}
      {value === null && (
        <>
          <p>Finish a game, and your team will be kept here.</p>
          <a class="button" href="profile">
            Played before? Get your games back
          </a>
        </>
      )}
    </Message>
  );
}
