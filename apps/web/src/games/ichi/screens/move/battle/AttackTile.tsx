// An attack as a tile: what it costs, what it deals and what else it does, always in the same places.
import { actionOdds, type CommandOf, type PlayerView } from '@monster-trainer/engine/ichi';
import type { Offering } from '../../../../../table/play/offers.tsx';
import { usePress } from '../../../../../ui/press.ts';
import { percent } from '../../../../../ui/text.ts';
import { Glyph } from '../../../art/Glyph.tsx';
import { typeTint } from '../../../art/TypeTag.tsx';
import { wordAttack } from '../../../words/actions/battle-odds.ts';
import { typeName } from '../../../words/terms.ts';

interface Props extends Offering {
  label: string;
  command: CommandOf<'strike' | 'useMove'>;
  playerView: PlayerView;
}

export function AttackTile(props: Props) {
  const { label, command, playerView, suggested, waiting, onChoose } = props;
  const { ref, onClick, settling } = usePress(() => waiting || onChoose(), props);
  const odds = actionOdds(playerView, command);
  if (odds?.is !== 'attack') return null;
  const { element, modifiers, pool } = odds.weapon;
  const words = wordAttack(odds, command.type === 'strike' && command.pull, playerView.open.rulings);
  const edge = modifiers.find(({ why }) => why === 'effective' || why === 'ineffective')?.why;
  return (
    <button
      ref={ref}
      type="button"
      class={`button offer attack-tile${suggested ? ' main' : ''}${settling ? ' settling' : ''}`}
      style={{ '--tint': typeTint(element) }}
      aria-disabled={waiting || settling}
      aria-busy={!!waiting}
      onClick={onClick}
      // A key held down must not answer the decisions that follow.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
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
      <span class="attack-odds">
        {words.damage && (
          <>
            <span class="unseen">About </span>
            <b>{words.damage}</b> damage,{' '}
          </>
        )}
        <span>
          {percent(odds.hit)} {words.chance}
        </span>
      </span>
      {words.does && <span class="attack-does">{words.does}</span>}
      {(words.faint || words.reasons) && (
        <span class="attack-why" data-edge={edge}>
          {words.faint && <b>{words.faint} </b>}
          {words.reasons}
        </span>
      )}
    </button>
  );
}
