// A notice for the whole table, which comes and goes by itself and takes no press. The log says the same.
import { useEffect, useState } from 'preact/hooks';
import { faceSvg } from '../../../art/face/index.ts';
import { avatarSvg } from '../../../art/pawn.ts';
import { Portrait as Face } from '../../../stage/Portrait.tsx';
import { playSound } from '../../../stage/sound.ts';
import { named } from '../../../ui/text.ts';
import { Portrait } from '../art/Portrait.tsx';
import { newsWords } from '../words/news.ts';
import type { News } from './news.ts';
import { nameOf, seatOf, type TrainerScene } from './scene.ts';

/** The notice whose time it is. */
function useCurrent(news: News[]): News | undefined {
  const [, wake] = useState(0);
  const now = performance.now();
  const next = news.find(({ start, ms }) => start + ms > now);
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(
      () => wake((woken) => woken + 1),
      (next.start > now ? next.start : next.start + next.ms) - now,
    );
    return () => clearTimeout(timer);
  });
  return next && next.start <= now ? next : undefined;
}

export function Herald({ scene }: { scene: TrainerScene }) {
  const { game, display, players, arena } = scene;
  const news = useCurrent(display.news);
  useEffect(() => {
    if (news) playSound(news.event.type === 'traded' ? 'coins' : 'herald');
  }, [news]);
  if (!news) return null;
  const { event, monsters, start } = news;
  const [headline, detail] = newsWords(event, { map: game.map, nameOf: (seat) => named(nameOf(scene, seat)) });
  const player = players[seatOf(event) ?? ''];
  return (
    <div
      key={start}
      class="stage-herald"
      data-battle={arena !== null}
      data-brief={scene.narrow && scene.targets.length > 0}
      aria-hidden="true"
    >
      {player && monsters.length === 0 && <Face of={player} draw={avatarSvg} />}
      {monsters.map((monster) => (
        <Portrait lazy key={monster.id} monster={monster} />
      ))}
      <p>
        <strong>{headline}</strong> <span>{detail}</span>
      </p>
      {'leg' in event && game.titleholder && <Face of={game.titleholder.rival.look} draw={faceSvg} />}
    </div>
  );
}
