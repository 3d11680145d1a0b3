import type { Game } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { COUNTER_COLOURS } from '../../../../art/counter.ts';
import { useFanfare } from '../../../../stage/music/use-music.ts';
import { ShareButton } from '../../../../table/share/ShareButton.tsx';
import { isTyping } from '../../../../ui/typing.ts';
import { wordWinners } from '../../words/events.ts';
import { nameIn, type Players } from '../presenter.ts';
import { Podium } from './Podium.tsx';
import './victory.css';

const COLOURS = Object.values(COUNTER_COLOURS);
const CONFETTI = Array.from({ length: 48 }, (_, index) => ({
  left: `${(index * 61.8) % 100}%`,
  background: COLOURS[index % COLOURS.length],
  animationDelay: `${((index * 37) % 160) / 100}s`,
}));

export function Celebration({
  game,
  players,
  children,
}: {
  game: Game;
  players: Players;
  children: ComponentChildren;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useFanfare(true);
  useEffect(() => {
    if (!isTyping()) heading.current?.focus();
  }, []);
  return (
    <section class="celebration">
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((style, index) => (
          <i key={index} style={style} />
        ))}
      </div>
      <h1 ref={heading} tabIndex={-1}>
        {wordWinners(game.winners.map((seat) => nameIn(players, seat)))}!
      </h1>
      <Podium game={game} players={players} />
      <ShareButton card={async () => (await import('../share-cards.ts')).victoryCard(game, players)}>
        Share the result
      </ShareButton>
      {children}
    </section>
  );
}
