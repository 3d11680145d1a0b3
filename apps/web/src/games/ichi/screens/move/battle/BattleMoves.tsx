// A turn in battle: what the foe is up to, the attacks and their dials, or else whichever drawer is open.

import { suggestInBattle } from '@monster-trainer/bots/ichi';
import { type Battle, type Command, isWild, mustChoose, type PlayerView, sideOf } from '@monster-trainer/engine/ichi';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useCoach } from '../../../../../table/coach/coach.ts';
import { ShutList, useChoice } from '../../../../../table/play/offers.tsx';
import { Icon } from '../../../../../ui/Icon.tsx';
import { Glyph } from '../../../art/Glyph.tsx';
import type { GlyphName } from '../../../glyph-names.ts';
import type { DrawerName } from '../../../words/actions/action.ts';
import { typesWhere, wordCommand } from '../../../words/actions/index.ts';
import { wordRefusal } from '../../../words/refusals.ts';
import type { CampaignContext } from '../../context.ts';
import { guardOf } from '../../guard.ts';
import { isSame, type Option, refusalOf } from '../../legal.ts';
import { OfferButton } from '../OfferButton.tsx';
import { AttackTile } from './AttackTile.tsx';
import { BotOrders } from './BotOrders.tsx';
import { Dials } from './Dials.tsx';
import { type DialSettings, mostDice, offersOf } from './offers.ts';
import { SizeUp } from './SizeUp.tsx';
import { Tell } from './Tell.tsx';
import './moves.css';

interface Drawer {
  label: string;
  glyph: GlyphName;
  name: DrawerName;
  empty?: string;
}

const DRAWERS: Drawer[] = [
  { label: 'Breather', glyph: 'battle:breather', name: 'breather' },
  { label: 'Items', glyph: 'battle:pack', name: 'items', empty: 'Nothing in your pack is of use in battle.' },
  { label: 'Win over', glyph: 'battle:befriend', name: 'winOver' },
  { label: 'Switch', glyph: 'battle:switch', name: 'switch', empty: 'You have no other legamon with you.' },
  { label: 'Leave', glyph: 'battle:run', name: 'leave' },
];

function Shut({ offers, campaign }: { offers: Option[]; campaign: CampaignContext }) {
  const shut = offers.flatMap(({ command, shut: refusal }) =>
    refusal ? { label: wordCommand(command, campaign).label, reason: wordRefusal(refusal, campaign.open.almanac) } : [],
  );
  return <ShutList shut={shut} />;
}

interface BattleMovesProps {
  campaign: CampaignContext;
  /** Takes the place of the suggestion. */
  hinted?: Command;
}

type Attack = Extract<Command, { type: 'strike' | 'useMove' }>;

const isAttack = (command: Command): command is Attack => command.type === 'strike' || command.type === 'useMove';
const keyOf = (command: Command): string => JSON.stringify({ ...command, guard: null, dice: null, pull: null });

/** The dials as a suggestion would have them. They stay on the most dice unless it holds some back. */
function dialsFor(suggestion: Command | null, campaign: CampaignContext): DialSettings {
  const most = Math.max(1, mostDice(campaign.choices));
  if (!suggestion || !isAttack(suggestion)) return { dice: most, guard: 'evade', pull: false };
  const holdsBack = !refusalOf(campaign.choices, { ...suggestion, dice: suggestion.dice + 1 });
  const pull = suggestion.type === 'strike' && suggestion.pull;
  return { dice: holdsBack ? suggestion.dice : most, guard: suggestion.guard, pull };
}

function Turn({ campaign, hinted, playerView, battle }: BattleMovesProps & { playerView: PlayerView; battle: Battle }) {
  const { choices, sending, open } = campaign;
  const side = sideOf(battle, playerView.seat);
  const arena = { almanac: open.almanac, rulings: open.rulings, battle };
  const coached = useCoach();
  const suggestion = useMemo(
    () => hinted ?? (coached ? suggestInBattle(playerView, { cautious: false }) : null),
    [battle, hinted, coached],
  );
  const turn = `${battle.round} ${battle.replacing}`;
  // The dials follow the suggestion until they are touched. Only Pull stays as it is set, from round to round.
  const [touched, setTouched] = useState<Partial<DialSettings>>({});
  useLayoutEffect(() => hinted && setTouched({}), [hinted]);
  const [opened, setOpened] = useState<{ drawer: Drawer; turn: string } | null>(null);
  const drawer = opened?.turn === turn ? opened.drawer : null;
  const contents = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (drawer) contents.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [drawer]);
  const settings = { ...dialsFor(suggestion, campaign), ...touched };

  function play(command: Command): void {
    setTouched(({ dice: _dice, guard: _guard, ...kept }) => kept);
    void campaign.play(command);
  }

  const auto = useChoice({ waiting: sending, onChoose: () => play({ type: 'autoBattle', on: true }) }, 'minor');

  function button(command: Command) {
    const suggested = !!suggestion && isSame(command, suggestion);
    const wording = wordCommand(command, campaign);
    const offering = { suggested, ...guardOf(campaign, command), waiting: sending, onChoose: () => play(command) };
    return isAttack(command) ? (
      <AttackTile key={keyOf(command)} {...offering} label={wording.label} command={command} playerView={playerView} />
    ) : (
      <OfferButton key={keyOf(command)} {...offering} wording={wording} />
    );
  }

  const offersIn = (name: DrawerName | 'main') =>
    offersOf(
      choices,
      settings,
      typesWhere((action) => action.drawer === name),
    );
  const main = offersIn('main');
  const allowed = main.flatMap(({ command, shut }) => (shut ? [] : command));
  const isSuggested = (command: Command) => !!suggestion && keyOf(command) === keyOf(suggestion);
  const first = allowed.find(isSuggested) ?? suggestion;
  const offers = drawer ? offersIn(drawer.name).filter(({ command }) => !isSuggested(command)) : [];
  const drawers = DRAWERS.filter(({ name }) =>
    battle.replacing ? offersIn(name).length > 0 : name !== 'winOver' || isWild(battle),
  );
  return (
    <>
      {!battle.replacing && <Tell arena={arena} side={side} />}
      <div class="attack-tiles">
        {[...(first ? [first] : []), ...allowed.filter((command) => !isSuggested(command))].map(button)}
      </div>
      {allowed.some(isAttack) && (
        <Dials
          settings={settings}
          most={mostDice(choices)}
          limit={open.rulings.mostDice}
          pulls={isWild(battle)}
          onChange={(change) => setTouched({ ...touched, ...change })}
        />
      )}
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
        <button type="button" {...auto} aria-label="Auto-battle">
          <Icon name="bot" />
          <span class="offer-label">Auto</span>
        </button>
      </div>
      <div ref={contents} class="battle-offers">
        {offers.map(({ command, shut }) => !shut && button(command))}
        <Shut offers={drawer ? offers : main} campaign={campaign} />
        {drawer && offersIn(drawer.name).length === 0 && <p class="aside">{drawer.empty}</p>}
      </div>
      <SizeUp arena={arena} side={side} />
      {!isWild(battle) && <BotOrders campaign={campaign} />}
    </>
  );
}

/** The contents of "Your move". There are none unless it is this seat's turn. */
export function BattleMoves({ campaign, hinted }: BattleMovesProps) {
  const { open, seat, own, trainer, choices } = campaign;
  const battle = own?.battle;
  if (!seat || !trainer || !battle || choices.length === 0 || !mustChoose(battle, seat)) return null;
  return (
    <Turn
      hinted={hinted}
      key={battle.id}
      campaign={campaign}
      playerView={{ open, seat, own, trainer }}
      battle={battle}
    />
  );
}
