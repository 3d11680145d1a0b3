// The small pieces that several papers print.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Almanac, SpeciesId } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { Emblem } from '../../../../ui/Emblem.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import type { Paragraph } from '../../words/journal.ts';
import { speciesName } from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import './papers.css';

export function TrainerName({ campaign, seat, name }: { campaign: CampaignContext; seat: SeatId; name?: string }) {
  const counter = campaign.players[seat]?.counter;
  return (
    <span class="byline">
      {counter && <Emblem counter={counter} />}
      <bdi>{name || nameOf(campaign, seat)}</bdi>
    </span>
  );
}

export const Blank = ({ children }: { children: ComponentChildren }) => (
  <p class="blank-page">
    <Glyph name="paper:cactus" />
    {children}
  </p>
);

export interface Likeness {
  species: SpeciesId;
  name?: string;
  level?: number;
  bracelet?: boolean;
}

/** A row of legamon, each over its name. */
export const Lineup = ({ almanac, team }: { almanac: Almanac; team: Likeness[] }) => (
  <ul class="lineup">
    {team.map(({ species, name, level, bracelet }, index) => (
      <li key={index}>
        <LegamonPicture almanac={almanac} species={species} bracelet={bracelet} />
        <bdi>{name ?? speciesName(almanac, species)}</bdi>
        {level !== undefined && <span class="aside">Level {level}</span>}
      </li>
    ))}
  </ul>
);

export const Fold = ({ title, children }: { title: ComponentChildren; children: ComponentChildren }) => (
  <details class="paper-fold">
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);

/** Labelled facts. Those with nothing to say are left out. */
export const Facts = ({ facts }: { facts: Record<string, string | false | null | undefined> }) => (
  <dl class="paper-facts">
    {Object.entries(facts).flatMap(([label, text]) =>
      text ? [<dt key={label}>{label}</dt>, <dd key={`${label}:`}>{text}</dd>] : [],
    )}
  </dl>
);

export const Paragraphs = ({ paragraphs }: { paragraphs: Paragraph[] }) => (
  <>
    {paragraphs.map(({ lead, text }, index) => (
      <p key={index}>
        {lead && <b>{lead}. </b>}
        {text}
      </p>
    ))}
  </>
);
