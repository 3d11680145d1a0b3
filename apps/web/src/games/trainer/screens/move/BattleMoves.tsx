// A round of battle as a table of odds. Each of the player's fighting moves is a column, and the whole column is its
// button. Each thing that the enemy may do is a row.
import {
  type Battle,
  type BattleAction,
  chanceToObey,
  otherSide,
  type Play,
  type Side,
  sideOf,
  WILD_ACTIONS,
  wildDice,
} from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useFirstButtonFocus } from '../../../../table/play/focus.ts';
import { useChoice } from '../../../../table/play/offers.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { percent } from '../../../../ui/text.ts';
import { MoveSign } from '../../art/MoveSign.tsx';
import { type Clash, clashOf, type Threat, threatName, threatsTo } from '../../words/clashes.ts';
import type { Offer } from '../../words/offers/offer.ts';
import { MOVE_NAMES } from '../../words/terms.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { StatLine, Traits } from '../sheets/Traits.tsx';
import type { Decision } from './decision.ts';
import { guardOf } from './guard.ts';
import './battle.css';

/** Where each stands, whichever is suggested. The suggestion is first only for the keyboard and the screen reader. */
const COLUMNS: BattleAction[] = ['attack', 'guard', 'outflank', 'specialAttack'];
const CLOSING: BattleAction[] = ['capture', 'escape'];
const CYCLE: BattleAction[] = ['guard', 'attack', 'outflank', 'guard'];

interface Fight {
  mySeat: PlayerSeat;
  decision: Decision;
  battle: Battle;
}

type MoveOffer = Offer & { command: Play };

const isMove = (offer: Offer): offer is MoveOffer => Object.hasOwn(MOVE_NAMES, offer.command.type);

interface MoveButtonProps extends Fight {
  offer: MoveOffer;
  class: string;
  order: number;
  children: ComponentChildren;
}

function MoveButton({ mySeat, decision, offer: { command }, class: kind, order, children }: MoveButtonProps) {
  const guard = guardOf(command.type, decision.answered, false);
  const suggested = command.type === decision.gold?.command.type;
  const choice = useChoice(
    { ...guard, suggested, waiting: mySeat.sending, onChoose: () => decision.choose(command) },
    kind,
  );
  return (
    <button type="button" {...choice} style={{ order }}>
      {children}
    </button>
  );
}

const Verdict = ({ verdict }: Pick<Clash, 'verdict'>) => <i class={`verdict ${verdict}`} />;

const Cell = ({ clash: { verdict, chance, deal, take, sentence } }: { clash: Clash }) => (
  <span class="clash" data-verdict={verdict} title={sentence}>
    <span class="unseen">{sentence} </span>
    <span aria-hidden="true">
      <Verdict verdict={verdict} />
      <b>{chance}</b>
    </span>
    <span aria-hidden="true">
      <Amount icon="attacking" text={deal} />
      <Amount icon="health" text={take} />
    </span>
  </span>
);

/** Only damage and knockouts have the icon. Dice and “tires” speak for themselves. */
const Amount = ({ icon, text }: { icon: 'attacking' | 'health'; text: string }) => (
  <span class={`${icon}${text === '0' ? ' nil' : ''}`}>
    {/[\d%]$/.test(text) && <Icon name={icon} />}
    {text}
  </span>
);

/** The letters of a descriptor that a column has room for. A longer one is only read out, and is on the sheet. */
const FLAVOUR_ROOM = { narrow: 12, wide: 32 };

function Column({ offer, side, threats, ...fight }: Fight & { offer: MoveOffer; side: Side; threats: Threat[] }) {
  const { battle, mySeat } = fight;
  const { command, label, flavour, effect, warning, pool } = offer;
  const clashes = useMemo(
    () => threats.map((threat) => clashOf(mySeat.game.rulings, battle, side, command, threat)),
    [battle, command.wild],
  );
  return (
    <MoveButton {...fight} offer={offer} class="move" order={COLUMNS.indexOf(command.type) + 1}>
      <span class="move-head">
        <span class="move-crest">
          <MoveSign move={command.type} />
          {command.wild && <MoveSign move="wildness" />}
        </span>
        <b>{label}</b> <span class="move-dice">{pool}</span>
        {command.wild && <span class="unseen">, going wild </span>}
        {flavour && (
          <i
            dir="auto"
            class={flavour.length > FLAVOUR_ROOM.wide ? 'unseen' : undefined}
            data-long={flavour.length > FLAVOUR_ROOM.narrow}
          >
            {flavour}{' '}
          </i>
        )}
        <span class="move-effect">{effect}. </span>
        {warning && <span class="unseen">{warning} </span>}
      </span>
      {clashes.map((clash, row) => (
        <Cell key={row} clash={clash} />
      ))}
    </MoveButton>
  );
}

const Closing = ({ offer, ...fight }: Fight & { offer: MoveOffer }) => (
  <MoveButton {...fight} offer={offer} class="move-aside" order={CLOSING.indexOf(offer.command.type) + 7}>
    <span>
      <MoveSign move={offer.command.type} />
      {offer.label} <b>{percent(offer.chance?.is ?? 0)}</b>
    </span>{' '}
    <small>
      {offer.chance?.of}, {offer.effect}
    </small>
  </MoveButton>
);

const Threats = ({ threats }: { threats: Threat[] }) => (
  <div class="threats" aria-hidden="true">
    <span class="move-head">
      <span class="move-legend">
        <Verdict verdict="beats" /> beats
      </span>
      <span>% works</span>
      <span class="move-legend attacking">
        <Icon name="attacking" /> deal
      </span>
      <span class="move-legend health">
        <Icon name="health" /> take
      </span>
      <strong class="threats-title">If they…</strong>
    </span>
    {threats.map((threat) => (
      <span key={threatName(threat)} class="threat">
        <span>
          {threat.move ? <MoveSign move={threat.move} /> : <Icon name="watch" />}
          {threat.chance !== null && <b>{percent(threat.chance)}</b>}
        </span>
        {threatName(threat)}
      </span>
    ))}
  </div>
);

const Cycle = () => (
  <p class="move-cycle">
    {CYCLE.map((move, at) => (
      <span key={at}>
        {at > 0 && ' beats '}
        <MoveSign move={move} />
        <b>{MOVE_NAMES[move]}</b>
      </span>
    ))}
  </p>
);

export function BattleMoves(fight: Fight) {
  const { mySeat, decision, battle } = fight;
  const side = sideOf(battle, mySeat.seat);
  const group = useFirstButtonFocus(mySeat.decision);
  // Going wild is a risk, so it is chosen afresh each round.
  const [switched, setSwitched] = useState<{ decision: number; on: boolean } | null>(null);
  const gold = decision.gold && isMove(decision.gold) ? decision.gold.command : null;
  const dice = wildDice(battle, side);
  const wild = dice > 0 && (switched?.decision === mySeat.decision ? switched.on : !!gold?.wild);
  const threats = useMemo(() => threatsTo(mySeat.game.rulings, battle, side), [battle]);
  const moves = decision.offers
    .filter(isMove)
    .filter(({ shut, command }) => !shut && !!command.wild === (wild && WILD_ACTIONS.includes(command.type)))
    .sort((a, b) => Number(b.command.type === gold?.type) - Number(a.command.type === gold?.type));
  const foe = battle[otherSide(side)].monster;
  const obeys = percent(chanceToObey(battle, side));
  return (
    <>
      <fieldset ref={group} class="moves" aria-label="Your move">
        {moves.map((offer) =>
          COLUMNS.includes(offer.command.type) ? (
            <Column key={offer.command.type} {...fight} offer={offer} side={side} threats={threats} />
          ) : (
            <Closing key={offer.command.type} {...fight} offer={offer} />
          ),
        )}
        {dice > 0 && (
          <button
            type="button"
            class="button move-aside go-wild"
            aria-pressed={wild}
            onClick={() => setSwitched({ decision: mySeat.decision, on: !wild })}
          >
            <span>
              {wild ? <Icon name="tick" /> : <MoveSign move="wildness" />}
              Go wild <b>+{dice}d</b>
            </span>{' '}
            <small>obeys {obeys}</small>
          </button>
        )}
        <Button
          icon="bot"
          label="Auto-battle: a bot plays the rest of this fight"
          {...guardOf('autoBattle', decision.answered, false)}
          onClick={() => decision.choose({ type: 'autoBattle', on: true })}
        />
        <Threats threats={threats} />
      </fieldset>
      <p class="move-foe" data-rows={threats.length}>
        <strong>Foe</strong>
        <Traits monster={foe} foe={battle.kind !== 'duel'} />
        <StatLine monster={foe} />
      </p>
      <Cycle />
    </>
  );
}
