// The top of a club's page: its crest, its members, and whoever won last.
import type { Club, PastGame } from '@monster-trainer/protocol/table';
import { trophySvg } from '../../art/trophy.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { count, listOf, named } from '../../ui/text.ts';
import { CreaturePicture } from '../CreaturePicture.tsx';
import { gameName } from '../words.ts';
import { Crest, MemberFace } from './parts.tsx';
import { championsOf, shownAs } from './players.ts';
import './banner.css';

const FACES_SHOWN = 8;
const ON_PLINTH = 3;

function Reigning({ club, game }: { club: Club; game: PastGame }) {
  const champions = championsOf(game);
  const team = champions.flatMap(({ team }) => team.slice(0, Math.ceil(ON_PLINTH / champions.length)));
  return (
    <div class="reigning">
      <div class="reigning-team">
        {team.slice(0, ON_PLINTH).map((creature, at) => (
          <CreaturePicture key={`${game.number} ${at}`} ruleset={game.ruleset} of={creature} />
        ))}
      </div>
      <div class="reigning-plinth">
        <Picture svg={trophySvg()} />
        <p>
          <span>Reigning {champions.length > 1 ? 'Champions' : 'Champion'}</span>
          <b>{listOf(champions.map((champion) => named(shownAs(club, champion).name)))}</b>
          <span>{gameName(game.ruleset)}</span>
        </p>
      </div>
    </div>
  );
}

export function Banner({ club, reigning }: { club: Club; reigning?: PastGame }) {
  const { members } = club;
  return (
    <header class="club-banner">
      <div class="club-title">
        <Crest id={club.id} />
        <div>
          <h1>
            <bdi>{club.name}</bdi>
          </h1>
          <p class="club-tally">
            {count(members.length, 'member')} ·{' '}
            {club.games > 0 ? `${count(club.games, 'game')} played` : 'no games yet'}
          </p>
        </div>
        <ul class="club-faces" aria-label="Members">
          {members.slice(0, FACES_SHOWN).map((member) => (
            <li key={member.id}>
              <MemberFace of={member} />
              <bdi>{member.name}</bdi>
            </li>
          ))}
          {members.length > FACES_SHOWN && (
            <li>
              <span class="member-face more">
                <Icon name="people" />
              </span>
              {members.length - FACES_SHOWN} more
            </li>
          )}
        </ul>
      </div>
      {reigning && <Reigning club={club} game={reigning} />}
    </header>
  );
}
