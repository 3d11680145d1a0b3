// An attack as a tile: what it costs, what it deals and what else it does, always in the same places.

import {
  actionOdds,
  activeOf,
  type CommandOf,
  entryOf,
  type MoveKind,
  otherSide,
  type PlayerView,
  planOf,
  sideOf,
  type Trait,
} from '@monster-trainer/engine/ichi';
import { type Offering, useChoice } from '../../../../../table/play/offers.tsx';
import { percent } from '../../../../../ui/text.ts';
import { Glyph } from '../../../art/Glyph.tsx';
import { typeTint } from '../../../art/TypeTag.tsx';
import { wordAttack } from '../../../words/actions/battle-odds.ts';
import { PLAN_WORDS } from '../../../words/effects.ts';
import { typeName } from '../../../words/terms.ts';

interface Props extends Offering {
  label: string;
  command: CommandOf<'strike' | 'useMove'>;
  playerView: PlayerView;
}

/** A smaller chance of a faint would round to nothing. */
const WORTH_SHOWING = 0.005;

/** The foe's trait, or its leader's known plan, if a hit of this kind sets it off. */
function provokedBy({ open, own: { battle }, seat }: PlayerView, kind: MoveKind): string | null {
  if (!battle || kind === 'status') return null;
  const foes = battle[otherSide(sideOf(battle, seat))];
  const answers = ({ when }: Pick<Trait, 'when'>) => when === (kind === 'physical' ? 'struck' : 'blasted');
  const { trait } = entryOf(open.almanac.species, activeOf(foes).species);
  if (trait && answers(trait)) return trait.name;
  return foes.plan && foes.readable && planOf(foes.plan).traits.some(answers) ? PLAN_WORDS[foes.plan].name : null;
}

export function AttackTile(props: Props) {
  const { label, command, playerView } = props;
  const choice = useChoice(props, 'attack-tile');
  const odds = actionOdds(playerView, command);
  if (odds?.is !== 'attack') return null;
  const { element, modifiers, pool, kind } = odds.weapon;
  const provoked = provokedBy(playerView, kind);
  const words = wordAttack(odds, command.type === 'strike' && command.pull, playerView.open.rulings);
  const edge = modifiers.find(({ why }) => why === 'effective' || why === 'ineffective')?.why;
  return (
    <button type="button" {...choice} style={{ '--tint': typeTint(element) }}>
      <span class="attack-head">
        <span class="offer-label">{label}</span>
        <span class="attack-type" role="img" aria-label={typeName(element)}>
          <Glyph name={`type:${element}`} />
        </span>
        <span class="attack-dice" role="img" aria-label={words.cost} title={words.cost} data-pool={pool}>
          {Array.from({ length: odds.dice }, (_, die) => (
            <i key={die} />
          ))}
        </span>
      </span>
      <span class="attack-odds" title={words.reasons}>
        {words.damage && (
          <span data-edge={edge}>
            <span class="unseen">About </span>
            <b>{words.damage}</b>
            <span class="unseen"> damage{words.reasons && ` (${words.reasons})`},</span>
          </span>
        )}
        {(odds.hit < 1 || odds.clash) && (
          <span>
            {percent(odds.hit)} {odds.clash ? 'to win Clash' : words.damage ? 'hit' : 'to work'}
          </span>
        )}
        {odds.faint >= WORTH_SHOWING && <span class="attack-faint">{percent(odds.faint)} knockout</span>}
      </span>
      {words.does && <span class="attack-does">{words.does}</span>}
      {provoked && <span class="attack-provokes">Sets off {provoked}</span>}
    </button>
  );
}
