// A Champion's whole team, with what each Monster did.
import type { TeamMember } from '@monster-trainer/engine/trainer';
import { Icon } from '../../../../ui/Icon.tsx';
import { count } from '../../../../ui/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import './team.css';

export function WinningTeam({ name, team }: { name: string; team: TeamMember[] }) {
  return (
    <ul class="winning-team" aria-label={`${name}’s team`}>
      {team.map(({ monster, leg }) => (
        <li key={monster.id} data-leg={leg !== null}>
          <Portrait monster={monster} />
          <bdi>{monster.name}</bdi>
          {monster.wins > 0 && <span>{count(monster.wins, 'win')}</span>}
          {leg !== null && (
            <b>
              <Icon name="crown" />
              Leg {leg}
            </b>
          )}
        </li>
      ))}
    </ul>
  );
}
