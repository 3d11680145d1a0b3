// Every Trainer's sheet, the viewer's own first.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  battleOf,
  citiesOf,
  type Game,
  type Monster,
  offered,
  SKILLS,
  sideOf,
  type Trainer,
  titleLegs,
  truceUntil,
  waitingOn,
} from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../art/pawn.ts';
import { FaceButton } from '../../../../table/face/FaceButton.tsx';
import { Avatar } from '../../../../ui/Avatar.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { HealthMeter } from '../../../../ui/Meter.tsx';
import { count } from '../../../../ui/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { TERMS } from '../../words/terms.ts';
import { FreeActions, openFreeDialog } from '../free/FreeActions.tsx';
import type { PlayerSeat } from '../player-seat.ts';
import { nameIn, type Players } from '../presenter.ts';
import { Term } from '../Term.tsx';
import { MonsterSheet } from './MonsterSheet.tsx';
import { TitleholderSheet } from './Titleholder.tsx';
import { StatLine, Traits } from './Traits.tsx';
import './sheets.css';

/** A Monster in battle carries its wounds there until the battle ends. */
function asItStands(game: Game, seat: SeatId, monster: Monster): Monster {
  const battle = battleOf(game, seat);
  const fighting = battle?.[sideOf(battle, seat)].monster;
  return fighting?.id === monster.id ? fighting : monster;
}

function Member({
  game,
  seat,
  monster,
  player,
  mySeat,
}: {
  game: Game;
  seat: SeatId;
  monster: Monster;
  player: Player;
  mySeat: PlayerSeat | null;
}) {
  const [open, setOpen] = useState(false);
  const spendable =
    mySeat && offered(game, seat, 'spendMarks').some(({ command, shut }) => !shut && command.monster === monster.id);
  return (
    <li>
      <button type="button" class="team-card member" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Portrait lazy monster={monster} mood={monster.health > 0 ? 'idle' : 'fainted'} />
        <span class="member-name">
          <bdi>{monster.name}</bdi>
          {monster.marks > 0 && <span class={`tag${spendable ? ' gold' : ''}`}>{count(monster.marks, 'mark')}</span>}
        </span>
        <Traits monster={monster} />
        <HealthMeter left={monster.health} most={monster.stats.health} />
        <StatLine monster={monster} />
      </button>
      {open && <MonsterSheet monster={monster} player={player} mySeat={mySeat} onClose={() => setOpen(false)} />}
    </li>
  );
}

function Details({
  game,
  trainer,
  player,
  mySeat,
}: {
  game: Game;
  trainer: Trainer;
  player: Player;
  mySeat: PlayerSeat | null;
}) {
  const { seat, skills, lore, coins, pennants, team } = trainer;
  return (
    <>
      <p class="purse">
        <span>
          <Icon name="coins" />
          {count(coins, 'coin')}
        </span>
        <span>
          <Icon name="seek" />
          {pennants.length} of {citiesOf(game.map).length} <Term to="rewards">pennants</Term>
        </span>
        {truceUntil(game, trainer) >= game.round && game.round > 0 && (
          <Term to="duels">Truce to round {truceUntil(game, trainer)}</Term>
        )}
        {trainer.legs.length > 0 && (
          <Term to="title">
            {trainer.legs.length} of {titleLegs(game)} legs won
          </Term>
        )}
      </p>
      <div class="sheet-skills">
        <ul class="skills">
          {SKILLS.map((skill) => (
            <li key={skill}>
              <b>{skills[skill]}d</b> <Term to="trainers">{TERMS[skill]}</Term>
              {lore[skill] && <bdi class="aside">{lore[skill]}</bdi>}
            </li>
          ))}
        </ul>
        {mySeat && <FaceButton plain name={player.name} />}
      </div>
      {lore.about && (
        <p class="aside" dir="auto">
          {lore.about}
        </p>
      )}
      <ul class="team">
        {team.map((monster) => (
          <Member
            key={monster.id}
            player={player}
            game={game}
            seat={seat}
            monster={asItStands(game, seat, monster)}
            mySeat={mySeat}
          />
        ))}
      </ul>
      {mySeat && <FreeActions mySeat={mySeat} />}
    </>
  );
}

interface SheetsProps {
  game: Game;
  players: Players;
  mySeat: PlayerSeat | null;
  tagsFor(seat: SeatId): ComponentChildren;
}

export function Sheets({ game, players, mySeat, tagsFor }: SheetsProps) {
  const waiting = waitingOn(game);
  const partners =
    mySeat && !mySeat.held ? offered(game, mySeat.seat, 'offerTrade').map(({ command }) => command.target) : [];
  const seats = [...new Set([mySeat?.seat ?? [], game.order, Object.keys(game.trainers)].flat())];
  return (
    <section class="sheets" aria-label="Trainers">
      {seats.map((seat) => {
        const [player, trainer] = [players[seat], game.trainers[seat]];
        const mine = seat === mySeat?.seat;
        return (
          player && (
            <details
              key={seat}
              class={`paper sheet${waiting.includes(seat) ? ' deciding' : ''}`}
              open={mine || !mySeat}
            >
              <summary>
                <Avatar seat={player} />
                <span class="sheet-name">
                  <bdi>{player.name}</bdi>
                  {mine ? <span class="tag">You</span> : tagsFor(seat)}
                </span>
                {trainer && <span class="rank">Rank {trainer.rank}</span>}
              </summary>
              {trainer ? (
                <Details player={player} game={game} trainer={trainer} mySeat={mine ? mySeat : null} />
              ) : (
                <p class="aside">Still building a Trainer.</p>
              )}
              {partners.includes(seat) && (
                <Button icon="link" onClick={() => openFreeDialog({ is: 'trading', with: seat })}>
                  Trade with {nameIn(players, seat)}
                </Button>
              )}
            </details>
          )
        );
      })}
      {game.titleholder && <TitleholderSheet game={game} holder={game.titleholder} players={players} />}
    </section>
  );
}
