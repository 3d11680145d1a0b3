// What the journal and the gazette share: a bound run of months to leaf through, and to save.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { wordFailure } from '../../../../table/words/refusals.ts';
import { StoryButton } from '../../../../table/writing/story/StoryButton.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Select } from '../../../../ui/fields.tsx';
import { saveFile } from '../../../../ui/save-file.ts';
import { wordMonth } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import type { Chronicle } from './chronicle.ts';
import { Blank } from './parts.tsx';
import './bound.css';

const save = (name: string, markdown: string): void =>
  saveFile(new File([markdown], `${name}.md`, { type: 'text/markdown;charset=utf-8' }));

interface BoundProps<Leaf> {
  campaign: CampaignContext;
  chronicle: Chronicle;
  name: 'journal' | 'gazette';
  leaves: Leaf[];
  /** Where it falls open: the last leaf, if this is left out. */
  first?: Leaf;
  markdown(leaves: Leaf[]): string;
  children(leaf: Leaf): ComponentChildren;
}

export function Bound<Leaf extends { month: number }>(props: BoundProps<Leaf>) {
  const { campaign, chronicle, name, leaves, first, markdown, children } = props;
  const [month, setMonth] = useState<number | null>(null);
  if (!campaign.code) return <Blank>The {name} is kept by the game’s server, so a replay has none.</Blank>;
  const leaf = leaves.find((each) => each.month === month) ?? first ?? leaves.at(-1);
  const turn = (by: number) => (leaf ? leaves[leaves.indexOf(leaf) + by] : undefined);
  const file = `ichi-plains-${campaign.code}-${name}`;
  return (
    <>
      {chronicle.error && (
        <div class="warning row spread" role="alert">
          The {name} could not be {leaf ? 'brought up to date' : 'fetched'}. {wordFailure(chronicle.error)}
          <Button onClick={chronicle.retry}>Try again</Button>
        </div>
      )}
      {!leaf && !chronicle.error && (
        <div role="status">
          <Blank>{chronicle.chapters ? 'Nothing has been written yet.' : `Fetching the ${name}…`}</Blank>
        </div>
      )}
      {leaf && (
        <>
          <div class="leafing">
            <Button
              icon="previous"
              label="Earlier month"
              disabled={!turn(-1)}
              onClick={() => setMonth(turn(-1)?.month ?? null)}
            />
            <Select
              hideLabel
              label="Month"
              options={leaves.map((each) => [each.month, wordMonth(each.month)])}
              value={leaf.month}
              onPick={setMonth}
            />
            <Button
              icon="next"
              label="Later month"
              disabled={!turn(1)}
              onClick={() => setMonth(turn(1)?.month ?? null)}
            />
          </div>
          {children(leaf)}
          <div class="row">
            <Button icon="download" onClick={() => save(`${file}-month-${leaf.month}`, markdown([leaf]))}>
              Save this month
            </Button>
            <Button icon="download" onClick={() => save(file, markdown(leaves))}>
              Save all
            </Button>
            <span class="aside">As Markdown</span>
          </div>
          <StoryButton />
        </>
      )}
    </>
  );
}
