// The IPRIC draw, round by round.
import { type Bracket as Draw, type Match, MONTHS_A_YEAR, QUALIFYING_RANK, yearOf } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { capital, listOf } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { roundsName } from '../../words/league.ts';
import { speciesName, wordMonth } from '../../words/terms.ts';
import { type CampaignContext, nameThen } from '../context.ts';
import { Blank, TrainerName } from './parts.tsx';
import './bracket.css';

interface BracketProps {
  campaign: CampaignContext;
  onWatch(battleId: string): void;
}

function Corner({
  campaign,
  draw,
  index,
  match,
}: {
  campaign: CampaignContext;
  draw: Draw;
  index: number;
  match: Match;
}) {
  const entrant = draw.entrants[index];
  if (!entrant) return null;
  const { almanac } = campaign.open;
  const { seat, name, look, team } = entrant;
  const fate = match.winner === null ? '' : match.winner === index ? ' draw-won' : ' draw-lost';
  const roll = listOf(team.map(({ species, level }) => `${speciesName(almanac, species)} at level ${level}`));
  return (
    <div class={`draw-corner${fate}`}>
      {seat ? (
        <TrainerName campaign={campaign} seat={seat} name={nameThen(campaign, entrant)} />
      ) : (
        <span class="byline">
          <Face look={look} />
          {name}
        </span>
      )}
      {match.winner === index && (
        <span role="img" aria-label="Won">
          <Icon name="tick" />
        </span>
      )}
      <span class="draw-team" role="img" aria-label={roll} title={roll}>
        {team.map(({ species }, at) => (
          <LegamonPicture key={at} almanac={almanac} species={species} />
        ))}
      </span>
    </div>
  );
}

function Tie({ campaign, onWatch, draw, match }: BracketProps & { draw: Draw; match: Match }) {
  const { battle, home, away } = match;
  const entrants = [home, away].flatMap((index) => draw.entrants[index] ?? []);
  const names = entrants.map((entrant) => nameThen(campaign, entrant));
  const mine = entrants.some(({ seat }) => seat !== null && seat === campaign.seat);
  return (
    <div class={`draw-tie${mine ? ' draw-mine' : ''}`}>
      <Corner campaign={campaign} draw={draw} index={home} match={match} />
      <Corner campaign={campaign} draw={draw} index={away} match={match} />
      {battle !== null && campaign.open.battles[battle] && (
        <Button icon="watch" look="main" label={`Watch ${names.join(' against ')}`} onClick={() => onWatch(battle)}>
          Watch
        </Button>
      )}
    </div>
  );
}

export function Bracket({ campaign, onWatch }: BracketProps) {
  const { bracket: draw, month, champions } = campaign.open;
  if (!draw)
    return (
      <Blank>
        No draw has been made yet. IPRIC is held after {wordMonth(yearOf(month) * MONTHS_A_YEAR)}, if anybody has
        reached Rank {QUALIFYING_RANK} by then.
      </Blank>
    );
  const size = draw.entrants.length;
  const fields = Array.from({ length: Math.ceil(Math.log2(size)) }, (_, round) => size / 2 ** round);
  const champion = champions.find(({ year }) => year === draw.year);
  return (
    <div class="papers">
      <header class="draw-head">
        <p>Ichi Plains Regional Invitational Championship</p>
        <h3>IPRIC, Year {draw.year}</h3>
        {champion && (
          <p class="draw-champion">
            <Icon name="crown" /> Champion:
            {champion.seat ? (
              <TrainerName campaign={campaign} seat={champion.seat} name={nameThen(campaign, champion)} />
            ) : (
              ` ${champion.name}`
            )}
          </p>
        )}
      </header>
      <div class="draw">
        {fields.map((left, round) => {
          const matches = draw.rounds[round]?.matches;
          return (
            <section key={left} class={matches ? undefined : 'draw-ahead'}>
              <h4>{capital(roundsName(left))}</h4>
              <ol>
                {Array.from({ length: left / 2 }, (_, index) => (
                  <li key={index}>
                    {matches?.[index] ? (
                      <Tie campaign={campaign} onWatch={onWatch} draw={draw} match={matches[index]} />
                    ) : (
                      <p class="draw-tie aside">To be decided</p>
                    )}
                  </li>
                ))}
              </ol>
            </section>
          );
        })}
      </div>
    </div>
  );
}
