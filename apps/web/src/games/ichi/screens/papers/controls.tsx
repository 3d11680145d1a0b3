import { TAGS, type Tag } from '@monster-trainer/engine/ichi';
import { Select } from '../../../../ui/fields.tsx';
import { TAG_NAMES } from '../../words/terms.ts';

const TAG_OPTIONS = TAGS.map((tag): [Tag, string] => [tag, TAG_NAMES[tag]]);

export const TagSelect = (props: { label: string; value: Tag; onPick(tag: Tag): void }) => (
  <Select {...props} options={TAG_OPTIONS} />
);
