// What goes with whichever action is taken: how many dice, the guard for this round, and pulling a Strike.
import { GUARDS } from '@monster-trainer/engine/ichi';
import { capital } from '../../../../../ui/text.ts';
import { Glyph } from '../../../art/Glyph.tsx';
import type { DialSettings } from './offers.ts';

const ABOUT = {
  evade: 'Evade: roll to dodge a physical hit, or to halve a special one',
  clash: 'Clash: if the foe attacks first and with the same kind of attack, the higher sum lands and the other is lost',
};

interface Props {
  settings: DialSettings;
  /** The most dice that there are to spend, and that the rules ever allow. */
  most: number;
  limit: number;
  /** Only a Strike at a wild legamon can be pulled. */
  pulls: boolean;
  onChange(change: Partial<DialSettings>): void;
}

export const Dials = ({ settings, most, limit, pulls, onChange }: Props) => (
  <div class="battle-dials">
    <fieldset class="battle-dial" aria-label="Dice to spend">
      {Array.from({ length: limit }, (_, index) => index + 1).map((dice) => (
        <button
          key={dice}
          type="button"
          aria-label={`Spend ${dice} ${dice === 1 ? 'die' : 'dice'}`}
          aria-pressed={dice === Math.min(settings.dice, most)}
          disabled={dice > most}
          onClick={() => onChange({ dice })}
        >
          <b>{dice}</b>
          {dice === 1 ? 'die' : 'dice'}
        </button>
      ))}
    </fieldset>
    <fieldset class="battle-dial" aria-label="Guard">
      {GUARDS.map((guard) => (
        <button
          key={guard}
          type="button"
          title={ABOUT[guard]}
          aria-pressed={guard === settings.guard}
          onClick={() => onChange({ guard })}
        >
          <Glyph name={`battle:${guard}`} />
          {capital(guard)}
        </button>
      ))}
    </fieldset>
    {pulls && (
      <div class="battle-dial">
        <button
          type="button"
          title="A pulled Strike leaves the foe at 1 hp"
          aria-pressed={settings.pull}
          onClick={() => onChange({ pull: !settings.pull })}
        >
          <Glyph name="type:normal" />
          Pull
        </button>
      </div>
    )}
  </div>
);
