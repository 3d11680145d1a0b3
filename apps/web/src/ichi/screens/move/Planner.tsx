// Before an expedition: what is known of it, what is missing for it, and the way to put that right.
import {
  type Departure,
  ITEMS,
  type ItemId,
  type Plan,
  planFor,
  type Sight,
  type Warning,
} from '@monster-trainer/engine/ichi';
import { Icon } from '../../../ui/Icon.tsx';
import { count, listOf, percent } from '../../../words/terms.ts';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { Glyph } from '../../Glyph.tsx';
import { LAND_NAMES, routeName, thingName, wordMoney, wordOdds } from '../../words/terms.ts';
import { type Desk, whyNot } from '../desk.ts';
import { wordCommand } from './commands.tsx';
import { explainCheck, OfferButton } from './OfferButton.tsx';
import { ShutList } from './Offers.tsx';
import { callOf, wordSpan } from './outings.ts';
import { useQueue } from './queue.ts';
import { suppliesFor } from './supplies.ts';

const KIT: { warning: Warning; thing: ItemId; ready(plan: Plan): string | null }[] = [
  { warning: 'food', thing: 'kebble', ready: ({ nights, kebble }) => (nights.most > 0 ? `${kebble} Kebble` : null) },
  { warning: 'shelter', thing: 'tent', ready: ({ shelter }) => (shelter === 'tent' ? 'Tent' : null) },
  { warning: 'light', thing: 'flashlight', ready: ({ light }) => (light ? 'Light' : null) },
  { warning: 'rope', thing: 'rope', ready: ({ rope }) => (rope ? 'Rope' : null) },
  { warning: 'fire', thing: 'matches', ready: ({ fire, nights }) => (fire && nights.most > 0 ? 'Fire' : null) },
];

function wordWarning(warning: Warning, plan: Plan): [string, string] {
  const warnings: Record<Warning, [string, string]> = {
    food: [`${plan.kebbleShort} Kebble short.`, `A night without is a roll: ${wordOdds(plan.forage)}.`],
    shelter: ['No Tent.', `Every night is a roll: ${wordOdds(plan.camp)}.`],
    hurt: ['Not fully rested.', 'The clinic is free.'],
    light: ['No Flashlight.', 'It is dark below the first depth.'],
    rope: ['No Rope.', 'Climbing out takes a check.'],
    fire: ['No fire.', 'Only a warm meal heals.'],
  };
  return warnings[warning];
}

function Kit({ plan }: { plan: Plan }) {
  const ready = KIT.flatMap((kit) => (plan.warnings.includes(kit.warning) ? [] : (kit.ready(plan) ?? [])));
  return (
    <div class="kit" role="status">
      {plan.warnings.map((warning) => {
        const [lack, cost] = wordWarning(warning, plan);
        const thing = KIT.find((kit) => kit.warning === warning)?.thing;
        return (
          <p key={warning} class="lack">
            {thing ? <ThingIcon thing={thing} /> : <Glyph name="clinic" />}
            <span>
              <b>{lack}</b> {cost}
            </span>
          </p>
        );
      })}
      {ready.length > 0 && (
        <p class="row">
          {ready.map((name) => (
            <span key={name} class="tag good">
              <Icon name="tick" />
              {name}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

const PURPOSES: Record<Departure['type'], string> = {
  travel: '',
  visitRuin: 'To climb out',
  track: 'To follow the trail',
  rescue: 'To save a day',
  answerCall: 'To help',
};

function Outlook({ sight, outing, plan }: { sight: Sight; outing: Departure; plan: Plan }) {
  const { open } = sight;
  const route = 'route' in outing ? open.region.routes[outing.route] : undefined;
  const call = outing.type === 'answerCall' ? callOf(sight, outing.call) : undefined;
  const story =
    outing.type === 'visitRuin' ? open.region.ruins[outing.ruin]?.about : call && 'text' in call && call.text;
  const facts = [
    wordSpan(plan.days, outing.type === 'visitRuin' ? 'depth' : 'day'),
    route && 'route' in outing && `${routeName(open, outing.route)}, ${LAND_NAMES[route.land].toLowerCase()}`,
    plan.stormChance > 0 && `Storms ${percent(plan.stormChance)} a night`,
    plan.threat !== null && `Level ${plan.threat}, and angry`,
    !plan.surveyed && 'Hazards unknown',
  ];
  return (
    <>
      {story && <p class="tale">{story}</p>}
      <p class="row facts">
        {facts.map(
          (fact) =>
            fact && (
              <span key={fact} class="tag">
                {fact}
              </span>
            ),
        )}
      </p>
      {plan.check && (
        <p class="aside">
          <b>{PURPOSES[outing.type]}:</b> {explainCheck(plan.check)}
        </p>
      )}
      {plan.hazards.map(({ title, checks }) => (
        <p key={title} class="aside">
          <b>{title}:</b> {checks.map(wordOdds).join(', or ')}
        </p>
      ))}
    </>
  );
}

export function Planner({ desk, sight, outing }: { desk: Desk; sight: Sight; outing: Departure }) {
  const { sitting } = desk;
  const plan = planFor(sight, outing);
  const [shopping, shop] = useQueue(sitting);
  const supplies = suppliesFor(plan, sight.trainer);
  const commands = supplies.commands.filter((command) => !whyNot(sitting, command));
  const names = [
    ...new Set(
      commands.map((command) => ('thing' in command ? thingName(sight.open.almanac, command.thing) : 'the clinic')),
    ),
  ];
  const lacking = supplies.lacking.map((item) => ITEMS[item].name);
  const shut = whyNot(sitting, outing);
  const waiting = sitting.sending || shopping;
  return (
    <>
      <Kit plan={plan} />
      {commands.length > 0 && (
        <OfferButton
          wording={{
            label: supplies.cost > 0 ? 'Buy what is missing' : 'Get ready',
            picture: <Glyph name="pack" />,
            notes: [
              `${listOf(names)}: ${supplies.cost > 0 ? `${wordMoney(supplies.cost)} of your ${wordMoney(sight.trainer.money)}` : 'free'}`,
            ],
          }}
          suggested
          waiting={waiting}
          onChoose={() => shop(commands)}
        />
      )}
      {!shut && (
        <OfferButton
          wording={{
            label: 'Set out',
            picture: <Icon name="travel" />,
            gains: wordCommand(outing, sitting).gains,
            risks: plan.warnings.length > 0 ? [count(plan.warnings.length, 'warning')] : [],
          }}
          suggested={commands.length === 0}
          waiting={waiting}
          onChoose={() => sitting.play(outing)}
        />
      )}
      <ShutList
        shut={[
          ...(shut ? [{ label: 'Set out', reason: shut }] : []),
          ...lacking.map((label) => ({ label, reason: 'Too little money, or no room in the pack.' })),
        ]}
      />
      <Outlook sight={sight} outing={outing} plan={plan} />
      <OfferButton
        wording={{ label: 'Shop', picture: <Glyph name="shop" /> }}
        minor
        onChoose={() => desk.show({ is: 'shop' })}
      />
    </>
  );
}
