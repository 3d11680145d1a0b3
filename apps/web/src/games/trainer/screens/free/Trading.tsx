// Trades: the offers that stand, and making one.
import { choiceFor, objection } from '@monster-trainer/engine/core';
import {
  type CommandOf,
  type Game,
  type Monster,
  type Offer,
  offered,
  type Trainer,
  trainerOf,
  trainersOf,
} from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Picks, Slider } from '../../../../ui/fields.tsx';
import { count } from '../../../../ui/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { wordOffer } from '../../words/actions/trades.ts';
import type { Deciding } from '../../words/offers/offer.ts';
import { wordRefusal } from '../../words/offers/refusals.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { StatLine, Traits } from '../sheets/Traits.tsx';
import './free.css';

interface TradeProps {
  mySeat: PlayerSeat;
  deciding: Deciding;
  onClose(): void;
}

const Goods = ({ monster }: { monster: Monster }) => (
  <span class="goods">
    <Portrait monster={monster} />
    <span>
      <bdi>{monster.name}</bdi> {monster.marks > 0 && <span class="aside">{count(monster.marks, 'mark')}</span>}
    </span>
    <Traits monster={monster} />
    <StatLine monster={monster} />
  </span>
);

function Standing({ deciding, offer, children }: { deciding: Deciding; offer: Offer; children: ComponentChildren }) {
  const { game, seat, nameOf } = deciding;
  const { from, target, give, take, until } = offer;
  const monsters = [from, target]
    .flatMap((owner) => trainerOf(game, owner).team)
    .filter(({ id }) => id === give || id === take);
  return (
    <section class="stack standing-offer">
      <h3>
        {from === seat ? `You offer ${nameOf(target)}` : `${nameOf(from)} offers you`} {wordOffer(game, offer)}
      </h3>
      {monsters.map((monster) => (
        <Goods key={monster.id} monster={monster} />
      ))}
      <p class="aside">It stands until the end of round {until}.</p>
      {children}
    </section>
  );
}

function Incoming({ mySeat, deciding, offer, onClose }: TradeProps & { offer: Offer }) {
  const answers = offered(mySeat.game, mySeat.seat, 'answerTrade').filter(({ command }) => command.from === offer.from);
  const shut = answers.find((answer) => answer.shut)?.shut;
  const answer = async (command: CommandOf<'answerTrade'>) => (await mySeat.play(command)) && onClose();
  return (
    <Standing deciding={deciding} offer={offer}>
      {shut && <p class="problem">It cannot be accepted just now. {wordRefusal(shut)}</p>}
      <div class="pair">
        {answers.map(({ command, shut: closed }) => (
          <Button
            key={String(command.accept)}
            icon={command.accept ? 'tick' : 'exit'}
            irreversible
            subject={offer.number}
            disabled={!!closed}
            onClick={() => answer(command)}
          >
            {command.accept ? 'Accept' : 'Decline'}
          </Button>
        ))}
      </div>
    </Standing>
  );
}

function whyNotOffer(game: Game, seat: string, command: CommandOf<'offerTrade'>): string | null {
  if (command.give === null && command.take === null) return 'Pick a Monster on at least one side.';
  const choice = choiceFor(offered(game, seat, 'offerTrade'), command);
  if (!choice) return 'You cannot offer a trade just now.';
  const refusal = objection(choice, command);
  if (refusal?.code !== 'outOfRange') return refusal && wordRefusal(refusal);
  return refusal.field === 'coins'
    ? 'There are not that many coins.'
    : 'A team keeps at least one Monster, and a full team has no room for another.';
}

const teamPicks = ({ team }: Trainer) => [
  ...team.map((monster) => ({ value: monster.id, content: <Goods monster={monster} /> })),
  { value: null, content: 'No Monster' },
];

function Proposal({ mySeat, deciding, other, onClose }: TradeProps & { other: Trainer }) {
  const { game, seat, nameOf } = deciding;
  const own = trainerOf(game, seat);
  const [{ give, take, paid, asked }, setTerms] = useState({
    give: null as string | null,
    take: null as string | null,
    paid: 0,
    asked: 0,
  });
  const change = (part: object) => setTerms((terms) => ({ ...terms, ...part }));
  const command = { type: 'offerTrade', target: other.seat, give, take, coins: paid - asked } as const;
  const problem = whyNotOffer(game, seat, command);
  const send = async () => (await mySeat.play(command)) && onClose();
  return (
    <div class="stack proposal">
      <Picks label="You give" look="tiles" picks={teamPicks(own)} value={give} onPick={(id) => change({ give: id })} />
      {own.coins > 0 && (
        <Slider
          label="Coins you pay"
          value={paid}
          range={{ min: 0, max: own.coins }}
          onChange={(coins) => change({ paid: coins, asked: 0 })}
        />
      )}
      <Picks label="You get" look="tiles" picks={teamPicks(other)} value={take} onPick={(id) => change({ take: id })} />
      {other.coins > 0 && (
        <Slider
          label="Coins you ask"
          value={asked}
          range={{ min: 0, max: other.coins }}
          onChange={(coins) => change({ asked: coins, paid: 0 })}
        />
      )}
      <footer class="free-footer">
        <p class="aside">{problem ?? (game.offers[seat] && 'This takes the place of your other offer.')}</p>
        <Button look="main" icon="link" disabled={!!problem} onClick={send}>
          {problem ? 'Offer a trade' : `Offer ${nameOf(other.seat)} ${wordOffer(game, { ...command, from: seat })}`}
        </Button>
      </footer>
    </div>
  );
}

export function Trading({ partner, ...props }: TradeProps & { partner?: string }) {
  const { mySeat, deciding, onClose } = props;
  const { game, seat, nameOf } = deciding;
  const incoming = Object.values(game.offers).filter(({ target }) => target === seat);
  const others = trainersOf(game).filter((trainer) => trainer.seat !== seat);
  const sole = others.length === 1 && incoming.length === 0 ? others[0]?.seat : undefined;
  const [target, setTarget] = useState(partner ?? sole ?? null);
  const other = others.find((trainer) => trainer.seat === target);
  const outgoing = game.offers[seat];
  const picks = others.map(({ seat: value }) => ({ value, content: nameOf(value) }));
  return (
    <Dialog title="Trade" onClose={onClose}>
      {incoming.map((offer) => (
        <Incoming key={offer.from} {...props} offer={offer} />
      ))}
      {outgoing && (
        <Standing deciding={deciding} offer={outgoing}>
          <Button icon="exit" onClick={() => mySeat.play({ type: 'withdrawTrade' })}>
            Withdraw my offer
          </Button>
        </Standing>
      )}
      <Picks<string | null> label="Make an offer to" picks={picks} value={target} onPick={setTarget} />
      {other && <Proposal key={other.seat} {...props} other={other} />}
    </Dialog>
  );
}
