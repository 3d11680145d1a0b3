import type { Counter } from '@monster-trainer/engine/core';
import { useMemo } from 'preact/hooks';
import { emblemSvg } from '../art/counter.ts';
import { svgUrl } from './Picture.tsx';

export function Emblem({ counter }: { counter: Counter }) {
  return <img class="emblem" src={useMemo(() => svgUrl(emblemSvg(counter)), [counter])} alt="" />;
}
