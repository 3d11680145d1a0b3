// A turn in battle: the suggested action, the dials, and the attacks, or else whichever drawer is open.
import { suggestInBattle } from '@monster-trainer/bots/ichi';
import { type Battle, type Command, type PlayerView, sideOf, sideToAct } from '@monster-trainer/engine/ichi';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ShutList } from '../../../../../table/play/offers.tsx';
import { Icon } from '../../../../../ui/Icon.tsx';
import { isSecondClick } from '../../../../../ui/press.ts';
import { Glyph } from '../../../art/Glyph.tsx';
import type { GlyphName } from '../../../glyph-names.ts';
import type { DrawerName } from '../../../words/actions/action.ts';
import { typesWhere, wordCommand } from '../../../words/actions/index.ts';
import { wordRefusal } from '../../../words/refusals.ts';
import type { CampaignContext } from '../../context.ts';
import { guardOf } from '../../guard.ts';
import { isSame, type Option } from '../../legal.ts';
import { OfferButton } from '../OfferButton.tsx';
import { Dials } from './Dials.tsx';
import { type DialSettings, mostDice, offersOf } from './offers.ts';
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

function Turn({ campaign, hinted, playerView, battle }: BattleMovesProps & { playerView: PlayerView; battle: Battle }) {
  const { choices, sending } = campaign;
  const own = battle[sideOf(battle, playerView.seat)];
  const suggestion = useMemo(() => hinted ?? suggestInBattle(playerView, { cautious: false }), [battle, hinted]);
  // The dials follow the suggestion until they are touched.
  const [touched, setTouched] = useState<Partial<DialSettings>>({});
  useLayoutEffect(() => hinted && setTouched({}), [hinted]);
  const [opened, setOpened] = useState<{ drawer: Drawer; turn: string } | null>(null);
  const turn = `${battle.round} ${battle.replacing}`;
  const drawer = opened?.turn === turn ? opened.drawer : null;
  const contents = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (drawer) contents.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [drawer]);

  const most = mostDice(choices);
  const settings: DialSettings = {
    dice: 'dice' in suggestion && suggestion.type === 'strike' ? suggestion.dice : Math.max(1, most),
    guard: 'guard' in suggestion ? suggestion.guard : own.guard,
    pull: suggestion.type === 'strike' && suggestion.pull,
    ...touched,
  };
  const first: Command = 'guard' in suggestion ? { ...suggestion, guard: settings.guard } : suggestion;

  function play(command: Command): void {
    setTouched(({ dice: _, ...kept }) => kept);
    void campaign.play(command);
  }

  const button = (command: Command, suggested = false) => (
    <OfferButton
      key={suggested ? 'suggested' : JSON.stringify({ ...command, guard: null, dice: null })}
      wording={wordCommand(command, campaign)}
      suggested={suggested}
      {...guardOf(campaign, command)}
      waiting={sending}
      onChoose={() => play(command)}
    />
  );

  const offersIn = (name: DrawerName | 'main') =>
    offersOf(
      choices,
      settings,
      typesWhere((action) => action.drawer === name),
    );
  const offers = drawer ? offersIn(drawer.name) : offersIn('main').filter(({ command }) => !isSame(command, first));
  const drawers = DRAWERS.filter(({ name }) => !battle.replacing || offersIn(name).length > 0);
  return (
    <>
      {button(first, true)}
      {!battle.replacing && (
        <Dials
          settings={settings}
          most={most}
          limit={playerView.open.rulings.mostDice}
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
      <div ref={contents} class="battle-offers">
        {offers.map(({ command, shut }) => !shut && button(command))}
        <Shut offers={offers} campaign={campaign} />
        {offers.length === 0 && drawer && <p class="aside">{drawer.empty}</p>}
      </div>
    </>
  );
}

/** The contents of "Your move". There are none unless it is this seat's turn. */
export function BattleMoves({ campaign, hinted }: BattleMovesProps) {
  const { open, seat, own, trainer, choices } = campaign;
  const battle = own?.battle;
  if (!seat || !trainer || !battle || choices.length === 0 || battle[sideToAct(battle)].seat !== seat) return null;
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
