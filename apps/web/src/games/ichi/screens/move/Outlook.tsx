// What a plan foresees of an expedition, and what the trainer has and lacks for it.
import {
  type ItemId,
  type Plan,
  type PlayerView,
  type SetOutCommand,
  threatFury,
  type Warning,
} from '@monster-trainer/engine/ichi';
import { Icon } from '../../../../ui/Icon.tsx';
import { percent } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { explainCheck, LAND_NAMES, wordOdds, wordSpan } from '../../words/terms.ts';
import { callOf } from '../context.ts';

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

export function Kit({ plan }: { plan: Plan }) {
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

const PURPOSES: Record<SetOutCommand['type'], string> = {
  travel: '',
  visitRuin: 'To climb out',
  track: 'To follow the trail',
  rescue: 'To save a day',
  answerCall: '',
};

interface OutlookProps {
  playerView: PlayerView;
  setOut: SetOutCommand;
  plan: Plan;
}

export function Facts({ playerView: { open, trainer }, setOut, plan }: OutlookProps) {
  const route = 'route' in setOut ? open.region.routes[setOut.route] : undefined;
  const facts = [
    wordSpan(plan.days, setOut.type === 'visitRuin' ? 'depth' : 'day'),
    route && LAND_NAMES[route.land],
    plan.stormChance > 0 && `Storms ${percent(plan.stormChance)}`,
    plan.threat !== null && `Level ${plan.threat}, with +${threatFury(open.rulings, trainer)} attack and defence`,
    !plan.surveyed && 'Unsurveyed',
  ].flatMap((fact) => fact || []);
  return (
    <p class="row facts">
      {facts.map((fact) => (
        <span key={fact} class="tag">
          {fact}
        </span>
      ))}
    </p>
  );
}

export function Outlook({ playerView, setOut, plan }: OutlookProps) {
  const call = setOut.type === 'answerCall' ? callOf(playerView, setOut.call) : undefined;
  const story =
    setOut.type === 'visitRuin'
      ? playerView.open.region.ruins[setOut.ruin]?.about
      : call && 'text' in call && call.text;
  return (
    <>
      {story && (
        <p class="tale" dir="auto">
          {story}
        </p>
      )}
      {plan.check && !call && (
        <p class="aside">
          <b>{PURPOSES[setOut.type]}:</b> {explainCheck(plan.check)}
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
