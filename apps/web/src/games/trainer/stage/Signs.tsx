// Between the two Monsters: what the enemy gives away, and then both moves, shown together.
import { type Battle, type BattleAction, otherSide, type Side } from '@monster-trainer/engine/trainer';
import { pointStyle } from '../../../stage/layout/box.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { MoveSign } from '../art/MoveSign.tsx';
import { BLUFF_WORDS, betterSide, STAGE_WORDS } from '../words/stage.ts';
import { MOVE_NAMES } from '../words/terms.ts';
import { movesInPlay } from './display.ts';
import type { BattleLayout } from './layout/arena.ts';
import type { Reveal } from './rolls.ts';
import { nameOf, type TrainerScene } from './scene.ts';

interface Props {
  scene: TrainerScene;
  arena: BattleLayout;
  battle: Battle;
}

/** A wild Monster's intent is certain, and has a solid bubble. A rival's tell is not: it is dashed, and is a question. */
function Tell({ battle, tell }: { battle: Battle; tell: BattleAction }) {
  const sure = battle.kind === 'wild';
  return (
    <p class="stage-tell" data-sure={sure}>
      <small>{sure ? STAGE_WORDS.intent : STAGE_WORDS.tell}</small> <MoveSign move={tell} />
      <b>
        {MOVE_NAMES[tell]}
        {sure ? '' : '?'}
      </b>
    </p>
  );
}

function Sealed({ scene, battle, side }: Props & { side: Side }) {
  const { seat, chosen } = battle[side];
  return (
    <p class="stage-sealed" data-chosen={chosen}>
      <span class="stage-unseen">{nameOf(scene, seat)}: </span>
      <i>{chosen && <Icon name="tick" />}</i>
      <b>{chosen ? STAGE_WORDS.chosen : STAGE_WORDS.choosing}</b>
    </p>
  );
}

function Shown({ reveal, side }: { reveal: Reveal; side: Side }) {
  const { type, wild } = reveal.plays[side];
  const better = betterSide(reveal);
  return (
    <p class="stage-shown" data-fate={better === null ? 'even' : better === side ? 'better' : 'worse'}>
      <MoveSign move={type} />
      {wild && <MoveSign move="wildness" />}
      <b>{MOVE_NAMES[type]}</b>
    </p>
  );
}

export function Signs(props: Props) {
  const { scene, arena, battle } = props;
  const { display } = scene;
  const moves = movesInPlay(display);
  const sides = [arena.left, otherSide(arena.left)];
  const place = { class: 'stage-signs', 'data-low': arena.low, style: pointStyle(arena.signs) };
  // The moves make way for the blows. The tray's tab goes on naming them.
  if (moves && !display.dice.some(({ event, revealed }) => revealed && event.type !== 'obedience')) {
    return (
      <div {...place} data-fresh={display.beat?.event === moves} aria-hidden="true">
        {sides.map((side) => (
          <Shown key={side} reveal={moves} side={side} />
        ))}
        {moves.bluff && <strong class="stage-bluff">{BLUFF_WORDS[moves.bluff].cry}</strong>}
      </div>
    );
  }
  if (display.beat || display.ending || scene.formerRules) return null;
  return (
    <div {...place}>
      {battle.tell && <Tell key={battle.round} battle={battle} tell={battle.tell} />}
      {battle.kind === 'duel' && sides.map((side) => <Sealed key={side} {...props} side={side} />)}
    </div>
  );
}
