// A turn in battle: the suggested action, the dials, every attack, and drawers for the rest.
import { suggestInBattle } from '@monster-trainer/bots/ichi';
import { type Battle, type Command, type Sight, sideOf, sideToAct } from '@monster-trainer/engine/ichi';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isSecondClick } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Glyph } from '../Glyph.tsx';
import type { GlyphName } from '../glyph-names.ts';
import { isSame } from '../screens/legal.ts';
import { OfferButton } from '../screens/move/OfferButton.tsx';
import type { Sitting } from '../sitting.ts';
import { wordRefusal } from '../words/refusals.ts';
import { Dials } from './moves/Dials.tsx';
import { mostDice, type Offer, offersOf, type Settings } from './moves/offers.ts';
import { wordMove } from './moves/wording.tsx';
import './moves/moves.css';

interface Drawer {
  label: string;
  glyph: GlyphName;
  holds: Command['type'][];
  empty: string;
}

const DRAWERS: Drawer[] = [
  { label: 'Breather', glyph: 'battle:breather', holds: ['breather'], empty: '' },
  { label: 'Items', glyph: 'battle:pack', holds: ['battleItem'], empty: 'Nothing in your pack is of use in battle.' },
  { label: 'Win over', glyph: 'battle:befriend', holds: ['throwBlock', 'befriend'], empty: '' },
  { label: 'Switch', glyph: 'battle:switch', holds: ['switch'], empty: 'You have no other legamon with you.' },
  { label: 'Leave', glyph: 'battle:run', holds: ['run', 'forfeit'], empty: '' },
];

function Turn({ sitting, sight, battle }: { sitting: Sitting; sight: Sight; battle: Battle }) {
  const { choices, sending } = sitting;
  const own = battle[sideOf(battle, sight.seat)];
  const suggestion = useMemo(() => suggestInBattle(sight, choices, { cautious: false }), [battle]);
  // The dials follow the suggestion until they are touched.
  const [touched, setTouched] = useState<Partial<Settings>>({});
  const [opened, setOpened] = useState<{ drawer: Drawer; turn: string } | null>(null);
  const turn = `${battle.round} ${battle.replacing}`;
  const drawer = opened?.turn === turn ? opened.drawer : null;
  const contents = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => contents.current?.scrollIntoView({ block: 'nearest' }), [drawer]);

  const most = mostDice(choices);
  const settings: Settings = {
    dice: 'dice' in suggestion && suggestion.type === 'strike' ? suggestion.dice : Math.max(1, most),
    guard: 'guard' in suggestion ? suggestion.guard : own.guard,
    pull: suggestion.type === 'strike' && suggestion.pull,
    ...touched,
  };
  const first: Command = 'guard' in suggestion ? { ...suggestion, guard: settings.guard } : suggestion;

  function play(command: Command): void {
    setTouched(({ dice: _, ...kept }) => kept);
    void sitting.play(command);
  }

  function button({ command, shut }: Offer, suggested = false) {
    const wording = wordMove(sight, battle, command);
    const { label, picture } = wording;
    return (
      <OfferButton
        key={suggested ? 'suggested' : `${command.type} ${label} ${'legamon' in command && command.legamon}`}
        wording={shut ? { label, picture, notes: [wordRefusal(shut, sight.open.almanac)] } : wording}
        suggested={suggested}
        waiting={sending || shut !== null}
        onChoose={() => play(command)}
      />
    );
  }

  const list = (...types: Command['type'][]) =>
    offersOf(choices, settings, ...types).sort((one, other) => Number(one.shut !== null) - Number(other.shut !== null));
  const others = list('strike', 'useMove', 'wait', 'sendOut').filter(({ command }) => !isSame(command, first));
  const inside = drawer ? list(...drawer.holds) : [];
  const drawers = DRAWERS.filter(({ holds }) => (battle.replacing ? list(...holds).length > 0 : true));
  return (
    <>
      {button({ command: first, shut: null }, true)}
      {!battle.replacing && (
        <Dials
          settings={settings}
          most={most}
          limit={sight.open.rulings.mostDice}
          onChange={(change) => setTouched({ ...touched, ...change })}
        />
      )}
      <div class="battle-offers" data-sending={sending}>
        {others.map((offer) => button(offer))}
      </div>
      <div class="action-row battle-drawers">
        {drawers.map((one) => (
          <button
            key={one.label}
            type="button"
            class="button offer minor"
            aria-expanded={one === drawer}
            onClick={() => setOpened(one === drawer ? null : { drawer: one, turn })}
          >
            <Glyph name={one.glyph} />
            <span class="offer-label">{one.label}</span>
          </button>
        ))}
        <button
          type="button"
          class="button offer minor"
          aria-label="Auto-battle"
          onClick={(event) => isSecondClick(event) || sending || play({ type: 'autoBattle', on: true })}
        >
          <Icon name="bot" />
          <span class="offer-label">Auto</span>
        </button>
      </div>
      {drawer && (
        <div ref={contents} class="battle-offers" data-sending={sending}>
          {inside.length > 0 ? inside.map((offer) => button(offer)) : <p class="aside">{drawer.empty}</p>}
        </div>
      )}
    </>
  );
}

/** The contents of "Your move". There are none unless it is this seat's turn. */
export function BattleMoves({ sitting }: { sitting: Sitting }) {
  const { open, seat, own, trainer, choices } = sitting;
  const battle = own?.battle;
  if (!seat || !trainer || !battle || choices.length === 0 || battle[sideToAct(battle)].seat !== seat) return null;
  return <Turn key={battle.id} sitting={sitting} sight={{ open, seat, own, trainer }} battle={battle} />;
}
