import { type Command, monsterTrainer } from '@monster-trainer/engine/trainer';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { rivalSvg } from '../../../../art/rival.ts';
import { myName } from '../../../../table/credentials.ts';
import { Page } from '../../../../ui/Page.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { GameScreen } from '../GameScreen.tsx';
import { GamePresenter, type Players } from '../presenter.ts';
import { Celebration } from '../victory/Celebration.tsx';
import { adviceFor, beginLesson, PUPIL, played } from './lesson.ts';
import './learn.css';

const GUIDE = rivalSvg(7);
const AUTO_BATTLE_MS = 1800;

export function Learn() {
  const [{ lesson, moves }, setProgress] = useState(() => ({ lesson: beginLesson(), moves: 0 }));
  const players: Players = { [PUPIL]: { name: myName.peek().trim() || 'Trainer', counter: 'flame' } };
  const presenter = useMemo(() => {
    const begun = new GamePresenter();
    begun.playback.me.value = PUPIL;
    begun.jump(lesson.game, players, [{ move: 0, notices: [], events: lesson.events }]);
    return begun;
  }, []);
  useEffect(() => () => presenter.playback.dispose(), []);
  const { game } = lesson;
  const advice = useMemo(() => (game.phase === 'over' ? null : adviceFor(lesson)), [lesson]);
  const play = async (command: Command) => {
    const next = played(lesson, command);
    presenter.playback.skip();
    presenter.play(
      { move: moves + 1, notices: [], events: next.events.slice(lesson.events.length) },
      next.game,
      players,
    );
    setProgress({ lesson: next, moves: moves + 1 });
    return true;
  };
  // There is no server here to run the bot, so an Auto-battle is played from this page.
  useEffect(() => {
    if (!advice || monsterTrainer.delegated(game).length === 0) return;
    const timer = setTimeout(() => play(advice.command), AUTO_BATTLE_MS);
    return () => clearTimeout(timer);
  }, [lesson]);

  if (presenter.playback.shown.value?.phase === 'over') {
    return (
      <Page title="Lesson complete">
        <Celebration game={game} players={players}>
          <div class="paper stack lesson-end">
            <p>
              That is the whole game. With friends you race to the Champion Rank, design your own starter, and may duel
              whoever is ahead.
            </p>
            <div class="pair">
              <a class="button main" href="./">
                Play for real
              </a>
              <a class="button" href="rules">
                Read the rulebook
              </a>
            </div>
          </div>
        </Celebration>
      </Page>
    );
  }
  const guide = advice && (
    <div class="guide">
      <Picture svg={GUIDE} />
      <p aria-live="polite">{advice.text}</p>
    </div>
  );
  const mySeat = { game, seat: PUPIL, decision: moves, lastMove: moves, held: false, sending: false, play };
  return <GameScreen presenter={presenter} mySeat={mySeat} advice={advice?.command} heading={guide} />;
}
