// What a plan's writer and its judge both see: the scene, the stakes and the die.
import type { SeatId } from '@monster-trainer/engine/core';
import { fill, isHarm, type RolledCheck, type Situation, type Stake } from '@monster-trainer/engine/ichi';
import { Prose } from '../../../../ui/prose/Prose.tsx';
import { wordStake } from '../../words/actions/prospect.ts';
import { explainCheck } from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import './own-plan.css';

export function wordSituation({ at, title }: Pick<Situation, 'at' | 'title'>): string {
  if (at === 'major' || at === 'minor') return `The month’s ${at} action`;
  return at === 'stuck' ? 'Stuck and Helpless' : title;
}

export function SceneRecap(props: { campaign: CampaignContext; seat: SeatId; situation: Situation }) {
  const { title, text } = props.situation;
  // A rescue's prose leaves its two names blank.
  const names = { rescuer: nameOf(props.campaign, props.seat), stranded: 'the stranded trainer' };
  return text ? (
    <p class="plan-scene" dir="auto">
      <b>{title}.</b> {fill(text, names)}
    </p>
  ) : null;
}

export const PlanWords = ({ text }: { text: string }) => <Prose class="plan-words" text={text} />;

export const StakeTags = ({ stakes, none }: { stakes: Stake[]; none?: string }) => (
  <>
    {stakes.length === 0 && none && <span class="tag">{none}</span>}
    {stakes.map((stake, index) => (
      <span key={index} class={`tag stake ${isHarm(stake) ? 'risk' : 'gain'}`}>
        {wordStake(stake)}
      </span>
    ))}
  </>
);

/** Which of a face's nine places have a pip, by rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const Die = ({ face }: { face: number }) => (
  <svg class="plan-die" viewBox="0 0 48 48" role="img" aria-label={`Rolled ${face}`}>
    <rect x="2" y="2" width="44" height="44" rx="9" />
    {PIPS[face - 1]?.map((at) => (
      <circle key={at} cx={13 + 11 * (at % 3)} cy={13 + 11 * Math.floor(at / 3)} r="4" />
    ))}
  </svg>
);

export const RollResult = ({ check, passed }: { check: RolledCheck | null; passed: boolean }) => (
  <p class="plan-roll" data-passed={passed}>
    {check?.faces.map((face, index) => (
      <Die key={index} face={face} />
    ))}
    <span>
      <b>{passed ? 'It works' : 'It fails'}</b>
      <span class="aside">{check ? explainCheck(check) : 'It needed no roll'}</span>
    </span>
  </p>
);
