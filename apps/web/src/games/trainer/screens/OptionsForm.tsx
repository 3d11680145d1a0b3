import { outline } from '@monster-trainer/engine/core';
import { CHAMPION, type Options, type Pace, PRESETS, SIDE } from '@monster-trainer/engine/trainer';
import { useState } from 'preact/hooks';
import { isHost, type TableProps } from '../../../table/session.ts';
import { Picks, picksOf, Slider, Switch } from '../../../ui/fields.tsx';
import type { TrainerSession } from '../session.ts';
import { minutesFor, PACE_NAMES, SHAPE_NAMES, wordMinutes } from '../words/options.ts';

type Preset = keyof typeof PRESETS;

const PRESET_WORDS: Record<Preset, [name: string, text: string]> = {
  classic: ['Classic', 'The printed size'],
  quick: ['Quick', 'A short race'],
};
const PRESET_IDS = Object.keys(PRESETS) as Preset[];
const PACE_WORDS: Record<Pace, string> = { allAtOnce: 'Little waiting', inTurn: 'As printed' };
const PACE_IDS = Object.keys(PACE_WORDS) as Pace[];
const TURN_ORDERS = picksOf({ random: 'Random', seated: 'As listed' });

/** A preset sets the size of the game, and leaves these as the host has them. */
const KEPT = ['turnOrder', 'pace'];

const isPreset = (options: Options, id: Preset): boolean =>
  Object.entries(PRESETS[id]).every(([key, value]) => KEPT.includes(key) || Reflect.get(options, key) === value);

const MapOutline = ({ options }: { options: Options }) => (
  <svg class="map-outline" viewBox={`0 0 ${options.width * 6} ${options.height * 8}`} aria-hidden="true">
    {outline(options).map((place) => (
      <rect
        key={place}
        x={(place % options.width) * 6 + 0.5}
        y={Math.floor(place / options.width) * 8 + 0.5}
        width="5"
        height="7"
        rx="0.8"
      />
    ))}
  </svg>
);

export function OptionsForm({ session, snapshot }: TableProps<TrainerSession>) {
  // While changes are on their way the form shows them, so that a dragged slider does not jump back.
  const [unsent, setUnsent] = useState<Options | null>(null);
  const options = unsent ?? snapshot.table.options;
  const disabled = !isHost(snapshot);
  const set = async (change: Partial<Options>) => {
    const next = { ...options, ...change };
    setUnsent(next);
    await session.request({ type: 'setOptions', options: next });
    setUnsent((latest) => (latest === next ? null : latest));
  };
  const seats = Object.values(snapshot.table.seats);
  const bots = seats.filter(({ person }) => !person).length;
  const length = (of: Options) => wordMinutes(minutesFor(of, Math.max(1, seats.length - bots), bots));
  const presets = PRESET_IDS.map((value) => ({
    value,
    content: (
      <>
        {PRESET_WORDS[value][0]}
        <span class="aside">{PRESET_WORDS[value][1]}</span>
        <span class="aside">{length({ ...PRESETS[value], pace: options.pace })}</span>
      </>
    ),
  }));
  const paces = PACE_IDS.map((value) => ({
    value,
    content: (
      <>
        {PACE_NAMES[value]}
        <span class="aside">{PACE_WORDS[value]}</span>
        <span class="aside">{length({ ...options, pace: value })}</span>
      </>
    ),
  }));
  const preset = PRESET_IDS.find((id) => isPreset(options, id)) ?? null;
  const pickPreset = (id: Preset | null) =>
    id && set({ ...PRESETS[id], turnOrder: options.turnOrder, pace: options.pace });
  return (
    <>
      <Picks<Preset | null>
        hideLabel
        label="Preset"
        look="tiles"
        picks={presets}
        value={preset}
        disabled={disabled}
        onPick={pickPreset}
      />
      <Picks
        hideLabel
        label="Pace"
        look="tiles"
        picks={paces}
        value={options.pace}
        disabled={disabled}
        onPick={(pace) => set({ pace })}
      />
      <div>
        <Slider
          label="Champion Rank"
          value={options.champion}
          range={CHAMPION}
          disabled={disabled}
          onChange={(champion) => set({ champion })}
        />
        <Slider
          label="Map width"
          value={options.width}
          range={SIDE}
          disabled={disabled}
          onChange={(width) => set({ width })}
        />
        <Slider
          label="Map height"
          value={options.height}
          range={SIDE}
          disabled={disabled}
          onChange={(height) => set({ height })}
        />
      </div>
      <div class="map-shape">
        <Picks
          label="Map shape"
          picks={picksOf(SHAPE_NAMES)}
          value={options.shape}
          disabled={disabled}
          onPick={(shape) => set({ shape })}
        />
        <MapOutline options={options} />
      </div>
      <Switch
        label="Title match for the last Rank"
        on={options.titleMatch}
        disabled={disabled}
        onChange={(titleMatch) => set({ titleMatch })}
      />
      <Picks
        label="Turn order"
        picks={TURN_ORDERS}
        value={options.turnOrder}
        disabled={disabled}
        onPick={(turnOrder) => set({ turnOrder })}
      />
      <p class="aside">With these players, expect {length(options)}.</p>
    </>
  );
}
