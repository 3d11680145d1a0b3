// Words that come and go with the dice. They are not announced, because the game's log says it all in full.
import { successes } from '@monster-trainer/engine/core';
import { type BattleAction, beats, otherSide } from '@monster-trainer/engine/trainer';
import { type Box, boxStyle, pointStyle, shifted } from '../../../stage/layout/box.ts';
import { named } from '../../../ui/text.ts';
import { MoveSign } from '../art/MoveSign.tsx';
import { BLUFF_WORDS, bannerWords, endingWords, rollWords, STAGE_WORDS, verdictWord } from '../words/stage.ts';
import { explainPool, MOVE_NAMES } from '../words/terms.ts';
import { type DiceOnTable, isRefusal } from './display.ts';
import type { BattleLayout } from './layout/arena.ts';
import type { TrayRow } from './layout/tray.ts';
import type { Reveal } from './rolls.ts';
import { nameOf, seatOf, type TrainerScene } from './scene.ts';

const topOf = (box: Box) => ({ x: box.x + box.width / 2, y: box.y });

function wordsOf(scene: TrainerScene, thrown: DiceOnTable): string | undefined {
  const seat = seatOf(thrown.event);
  const trainer = seat === null ? undefined : scene.game.trainers[seat];
  return rollWords(thrown, named(nameOf(scene, seat)), scene.display.battle, trainer)?.[thrown.revealed ? 1 : 0];
}

function RowCaptions({ scene, row }: { scene: TrainerScene; row: TrayRow }) {
  const { thrown, heading, groups, score, caption } = row;
  const [left = 0, right = 0] = groups.map(({ roll }) => successes(roll.faces));
  return (
    <>
      {heading && (
        <div class="stage-heading" style={boxStyle(heading)}>
          {wordsOf(scene, thrown)}
        </div>
      )}
      <div class="stage-pools" style={boxStyle(caption)}>
        {groups.map(({ roll, wing }) => (
          <span key={wing}>{explainPool(roll.pool)}</span>
        ))}
      </div>
      {score && (
        <div class="stage-score" style={pointStyle(score)}>
          {thrown.revealed ? STAGE_WORDS.score(left, right) : STAGE_WORDS.versus}
        </div>
      )}
    </>
  );
}

const Move = ({ move }: { move: BattleAction }) => (
  <span class="stage-move">
    <MoveSign move={move} />
    {MOVE_NAMES[move]}
  </span>
);

/** The tab of the tray, which keeps the last round's moves readable while the next are chosen. */
function Verdict({ arena, reveal, dice }: { arena: BattleLayout; reveal: Reveal; dice: DiceOnTable[] }) {
  const refused = dice.some((row) => row.revealed && isRefusal(row));
  const aside = refused ? STAGE_WORDS.disobeyed : reveal.bluff && BLUFF_WORDS[reveal.bluff].brief;
  return (
    <div class="stage-verdict" style={pointStyle(topOf(arena.tray))}>
      <Move move={reveal.plays[arena.left].type} />{' '}
      <span class="stage-link">{refused ? STAGE_WORDS.versus : verdictWord(reveal, arena.left)}</span>{' '}
      <Move move={reveal.plays[otherSide(arena.left)].type} />
      {aside && <span class="stage-link">({aside})</span>}
    </div>
  );
}

const FIGHTING: BattleAction[] = ['guard', 'attack', 'outflank', 'specialAttack'];

/** Before the first dice, the tray says what beats what. */
const Crib = ({ arena }: { arena: BattleLayout }) => (
  <div class="stage-crib" style={boxStyle(arena.tray)}>
    {FIGHTING.map((move) => (
      <div key={move}>
        <Move move={move} /> <span class="stage-link">{STAGE_WORDS.beats}</span>
        {FIGHTING.filter((other) => beats(move, other)).map((other) => (
          <span key={other} role="img" aria-label={MOVE_NAMES[other]}>
            <MoveSign move={other} />
          </span>
        ))}
      </div>
    ))}
  </div>
);

function TrayWords({ scene }: { scene: TrainerScene }) {
  const { display, arena, tray } = scene;
  const { reveal, ending } = display;
  const [first] = tray?.rows ?? [];
  const outcome = first && !reveal && !first.heading && wordsOf(scene, first.thrown);
  return (
    <>
      {tray?.rows.map((row, index) => (
        <RowCaptions key={index} scene={scene} row={row} />
      ))}
      {tray && outcome && (
        <div class="stage-outcome" data-revealed={first.thrown.revealed} style={pointStyle(topOf(tray.box))}>
          {outcome}
        </div>
      )}
      {arena && reveal && <Verdict arena={arena} reveal={reveal} dice={display.dice} />}
      {arena && !tray && !reveal && !ending && !scene.formerRules && <Crib arena={arena} />}
      {arena && !tray && reveal?.plays.home.type === 'guard' && reveal.plays.away.type === 'guard' && (
        <div class="stage-pools" data-alone style={boxStyle(arena.tray)}>
          {STAGE_WORDS.noRolls}
        </div>
      )}
    </>
  );
}

function Damage({ scene: { display }, arena }: { scene: TrainerScene; arena: BattleLayout }) {
  return (
    <>
      {display.wounds.map(({ side, damage, start }, index) => {
        const earlier = display.wounds.slice(0, index).filter((wound) => wound.side === side).length;
        const spot = arena.spots[side];
        const at = shifted(spot, -spot.facing * earlier * arena.em * 3, -arena.stature * 0.5);
        return (
          <div key={`${start} ${index}`} class="stage-damage" data-low={arena.low} style={pointStyle(at)}>
            {STAGE_WORDS.damage(damage)}
          </div>
        );
      })}
    </>
  );
}

function Banner({ scene }: { scene: TrainerScene }) {
  const { display, arena, size } = scene;
  const { beat, battle, ending } = display;
  const news = beat && bannerWords(beat.event, (seat) => nameOf(scene, seat));
  const text = news ?? (battle && ending && endingWords(battle, ending));
  if (!text) return null;
  // A great foe is announced below its feet, so that it is seen whole as it enters.
  const opening = beat?.event.type === 'battleBegan';
  const y = arena ? (opening ? arena.tray.y : arena.signs.y - arena.em * 0.6) : size.height * 0.2;
  return (
    <div key={text} class="stage-banner" data-small={!arena} style={pointStyle({ x: size.width / 2, y })}>
      {text}
    </div>
  );
}

export const Captions = ({ scene }: { scene: TrainerScene }) => (
  <div class="stage-captions">
    <TrayWords scene={scene} />
    {scene.arena && <Damage scene={scene} arena={scene.arena} />}
    <Banner scene={scene} />
  </div>
);
