// The checks that an expedition is likely to call for, the odds of each, and what would raise them before setting out.
import {
  type Command,
  ITEMS,
  type PlayerView,
  type Readiness,
  readinessFor,
  type Tag,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Select } from '../../../../ui/fields.tsx';
import { explainCheck, TAG_NAMES, wordMoney } from '../../words/terms.ts';
import { type UiState, whyNot } from '../ui-state.ts';
import { OfferButton } from './OfferButton.tsx';
import { Offer } from './Offers.tsx';

const Pips = ({ target }: { target: number }) => (
  <span class="pips" aria-hidden="true">
    {[1, 2, 3, 4, 5, 6].map((face) => (
      <i key={face} data-on={face <= target} />
    ))}
  </span>
);

interface RaisesProps {
  ui: UiState;
  playerView: PlayerView;
  readiness: Readiness;
}

function Raises({ ui, playerView: { trainer }, readiness: { check, drill, tool } }: RaisesProps) {
  const { campaign } = ui;
  const [picked, pick] = useState<string>();
  const lesson = drill && { ...drill.command, legamon: picked ?? drill.command.legamon };
  const shut = [lesson, tool?.command].flatMap(
    (command?: Command | null) => (command && whyNot(campaign, command)) ?? [],
  );
  return (
    <div class="raises">
      <p class="aside">{explainCheck(check)}.</p>
      {lesson && trainer.team.length > 1 && (
        <Select
          label="Legamon to drill"
          options={trainer.team.map(({ id, name }) => {
            const drilled = trainer.drills[id];
            return [id, drilled ? `${name} (drilled in ${TAG_NAMES[drilled]})` : name];
          })}
          value={lesson.legamon}
          onPick={pick}
        />
      )}
      {lesson && !whyNot(campaign, lesson) && <Offer ui={ui} command={lesson} />}
      {tool && !whyNot(campaign, tool.command) && (
        <OfferButton
          wording={{
            label: `${tool.price > 0 ? 'Buy' : 'Fetch'} ${ITEMS[tool.command.thing].name}`,
            picture: { thing: tool.command.thing },
            notes: [
              `${tool.price > 0 ? wordMoney(tool.price) : 'From storage'}. It takes a slot, and is never used up`,
            ],
            gains: (ITEMS[tool.command.thing].tags ?? []).map((tag) => `+1 ${TAG_NAMES[tag]}`),
          }}
          waiting={campaign.sending}
          onChoose={() => campaign.play(tool.command)}
        />
      )}
      {[...new Set(shut)].map((reason) => (
        <p key={reason} class="aside">
          {reason}
        </p>
      ))}
      {!drill && !tool && <p class="aside">Nothing more can be drilled or packed for it.</p>}
    </div>
  );
}

export function Skills({ ui, playerView, skills }: { ui: UiState; playerView: PlayerView; skills: Tag[] }) {
  const [opened, open] = useState<Tag | null>(null);
  if (skills.length === 0) return null;
  const all = skills.map((tag) => readinessFor(playerView, tag, skills));
  const shown = all.find(({ check }) => check.tag === opened);
  return (
    <section class="skills" aria-label="Likely checks">
      <h3 class="rubric">Likely checks. Pick one to prepare for it</h3>
      <div class="skill-row">
        {all.map(({ check: { tag, target } }) => (
          <button
            key={tag}
            type="button"
            class="button skill"
            aria-expanded={tag === opened}
            onClick={() => open(tag === opened ? null : tag)}
          >
            <b>{TAG_NAMES[tag]}</b> <span>{target} in 6</span>
            <Pips target={target} />
          </button>
        ))}
      </div>
      {shown && <Raises key={opened} ui={ui} playerView={playerView} readiness={shown} />}
    </section>
  );
}
