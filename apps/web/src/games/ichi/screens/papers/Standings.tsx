// The league's ledger: who is how near to qualifying and what each is doing, or where each finished.
import {
  type Finisher,
  finishersOf,
  type Profile,
  type PublicView,
  QUALIFYING_RANK,
} from '@monster-trainer/engine/ichi';
import { COUNTER_COLOURS } from '../../../../art/counter.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { Meter } from '../../../../ui/Meter.tsx';
import { capital, listOf, named } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { typeTint } from '../../art/TypeTag.tsx';
import { wordExit, wordPlace } from '../../words/league.ts';
import { placeName, wordDoing } from '../../words/terms.ts';
import { type CampaignContext, nameOf, nameThen } from '../context.ts';
import { Blank, Facts, Lineup, TrainerName } from './parts.tsx';
import './standings.css';

const hasEnded = ({ phase }: PublicView): boolean => phase === 'crowned' || phase === 'over';

/** Rank orders the race to qualify, and IPRIC orders the result. */
const ranked = (open: PublicView): Finisher[] =>
  finishersOf(hasEnded(open) ? open : { trainers: open.trainers, champions: [], bracket: null });

function Badges({ open, badges }: { open: PublicView; badges: Profile['badges'] }) {
  const gyms = Object.entries(open.region.settlements).flatMap(([place, { gym }]) =>
    gym ? [{ place: Number(place), type: gym.type }] : [],
  );
  return (
    <span class="ledger-badges" role="img" aria-label={`${badges.length} of ${gyms.length} badges`}>
      {gyms.map(({ place, type }) => (
        <span key={place} style={badges.includes(place) ? { background: typeTint(type) } : undefined}>
          {badges.includes(place) && <Glyph name="paper:badge" />}
        </span>
      ))}
    </span>
  );
}

function LedgerLine({ campaign, profile, place, placing, crowns }: { campaign: CampaignContext } & Finisher) {
  const { open, players } = campaign;
  const { seat, rank, team, badges } = profile;
  const player = players[seat];
  const playing = open.phase === 'month';
  return (
    <li class={seat === campaign.seat ? 'ledger-mine' : undefined}>
      <details>
        <summary>
          <span class="ledger-place">{place}</span>
          <span class="ledger-who">
            <b>
              <TrainerName campaign={campaign} seat={seat} />
            </b>
            {seat === campaign.seat && <span class="tag">You</span>}
            {crowns.length > 0 && <span class="tag gold">Champion</span>}
            {placing?.lost && <span class="tag">{capital(wordPlace(placing.place))}</span>}
            {rank >= QUALIFYING_RANK && !hasEnded(open) && <span class="tag gold">Qualified</span>}
            {playing && profile.doing === 'stuck' && <span class="tag bad">Stuck</span>}
            {playing && !open.waiting.includes(seat) && profile.doing !== 'stuck' && !profile.party && (
              <span class="tag good">Done</span>
            )}
          </span>
          <span class="ledger-rank">
            <span class="unseen">Rank </span>
            {rank}
          </span>
          <Meter share={rank / QUALIFYING_RANK} colour={player && COUNTER_COLOURS[player.counter]} />
          <span class="aside ledger-doing">
            {placing
              ? wordExit(placing, (entrant) => named(nameThen(campaign, entrant)))
              : hasEnded(open)
                ? `Of ${placeName(open, profile.home)}`
                : wordDoing(open, profile)}
          </span>
          <Badges open={open} badges={badges} />
          <span class="ledger-team">
            {team.map(({ id, species, bracelet }) => (
              <LegamonPicture key={id} almanac={open.almanac} species={species} bracelet={bracelet} />
            ))}
          </span>
        </summary>
        <div class="ledger-more stack">
          <Lineup almanac={open.almanac} team={team} />
          <Facts
            facts={{
              'Played by': player && named(player.name),
              Home: placeName(open, profile.home),
              Knack: open.almanac.knacks[profile.knack]?.name,
              Badges: listOf(badges.map((town) => placeName(open, town))) || 'None yet',
              Legamonicon: `${profile.entries} found`,
            }}
          />
        </div>
      </details>
    </li>
  );
}

export function Standings({ campaign }: { campaign: CampaignContext }) {
  const { open } = campaign;
  const finishers = ranked(open);
  const unmade = open.seats.filter((seat) => !open.trainers[seat]);
  return (
    <div class="papers">
      {finishers.length === 0 ? (
        <Blank>Nobody has signed the league’s book yet.</Blank>
      ) : (
        <div class="league-ledger">
          <h3>
            The league’s book{' '}
            <span class="aside">
              {hasEnded(open) && open.bracket
                ? 'By placing in IPRIC, and then by Rank'
                : `Rank ${QUALIFYING_RANK} qualifies for IPRIC`}
            </span>
          </h3>
          <ol>
            {finishers.map((finisher) => (
              <LedgerLine key={finisher.profile.seat} campaign={campaign} {...finisher} />
            ))}
          </ol>
        </div>
      )}
      {unmade.length > 0 && (
        <p class="aside">Still to make a trainer: {listOf(unmade.map((seat) => nameOf(campaign, seat)))}.</p>
      )}
      {open.champions.length > 0 && (
        <section class="stack">
          <h3 class="paper-title">Champions</h3>
          <ol class="row">
            {open.champions.map(({ year, seat, name }) => (
              <li key={year} class="ledger-champion">
                <Icon name="crown" /> Year {year}
                <b>
                  {seat ? (
                    <TrainerName campaign={campaign} seat={seat} name={nameThen(campaign, { seat, name })} />
                  ) : (
                    name
                  )}
                </b>
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
