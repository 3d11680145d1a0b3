import { type Command, monsterTrainer } from '@monster-trainer/engine/trainer';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { faceSvg } from '../../../../art/face/index.ts';
import { CoachPolicy } from '../../../../table/coach/coach.ts';
import { myName } from '../../../../table/credentials.ts';
import { useDraft } from '../../../../ui/draft.ts';
import { Page } from '../../../../ui/Page.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { GameScreen } from '../GameScreen.tsx';
import { GamePresenter, type Players } from '../presenter.ts';
import { Celebration } from '../victory/Celebration.tsx';
import { PUPIL, played, progressOf, resumeLesson } from './lesson.ts';
import { adviceFor, type Tip } from './tips.ts';
import './learn.css';

const GUIDE = faceSvg(7);
const AUTO_BATTLE_MS = 1800;

const isKept = (stored: unknown): boolean =>
  ['progress', 'heard'].every((key) => Array.isArray(Reflect.get(Object(stored), key)));

export function Learn() {
  const [kept, keep, forget] = useDraft('lesson', { progress: [] as Command[], heard: [] as Tip[] }, isKept);
  const [lesson, setLesson] = useState(() => resumeLesson(kept.progress));
  // A team's marks are spent by several commands, one straight after another.
  const latest = useRef(lesson);
  const players: Players = { [PUPIL]: { name: myName.peek().trim() || 'Trainer', counter: 'flame' } };
  const presenter = useMemo(() => {
    const begun = new GamePresenter();
    begun.playback.me.value = PUPIL;
    begun.jump(
      lesson.game,
      players,
      lesson.moves.map(({ events }, move) => ({ move, notices: [], events })),
    );
    return begun;
  }, []);
  useEffect(() => () => presenter.playback.dispose(), []);
  const { game } = lesson;
  const heard = lesson.moves.length > 1 ? kept.heard : [];
  const advice = useMemo(() => (game.phase === 'over' ? null : adviceFor(lesson, heard)), [lesson]);
  const play = async (command: Command) => {
    const next = played(latest.current, command);
    if (next === latest.current) return false;
    latest.current = next;
    presenter.playback.skip();
    presenter.play(
      { move: next.moves.length - 1, notices: [], events: next.moves.at(-1)?.events ?? [] },
      next.game,
      players,
    );
    if (next.game.phase === 'over') forget();
    else keep({ progress: progressOf(next), heard: advice?.tip ? [...heard, advice.tip] : heard });
    setLesson(next);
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
              That is the whole game. With friends you design your own starter, race them for the rivals and the
              legendary, trade Monsters, and duel whoever is ahead, with no tell to go by.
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
  const move = lesson.moves.length - 1;
  const mySeat = { game, seat: PUPIL, sealed: null, decision: move, lastMove: move, held: false, sending: false, play };
  return (
    <CoachPolicy.Provider value="always">
      <GameScreen presenter={presenter} mySeat={mySeat} advice={advice?.command} heading={guide} />
    </CoachPolicy.Provider>
  );
}
