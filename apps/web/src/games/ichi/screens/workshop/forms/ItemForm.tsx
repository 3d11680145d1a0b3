import type { CurioUse } from '@monster-trainer/engine/ichi';
import { LIMITS } from '@monster-trainer/engine/ichi/packs';
import { Select, Switch } from '../../../../../ui/fields.tsx';
import { at, merge, narrowed } from '../part.ts';
import { Choice, Coins, Group, numbers, optionsOf, TAG_OPTIONS, Text, Toggle } from './fields.tsx';
import type { FormProps } from './LoreForms.tsx';
import { PictureField } from './PictureField.tsx';

const USES = optionsOf<CurioUse['is'] | 'none'>({
  none: 'It is never used up',
  heal: 'Heals a legamon',
  cure: 'Cures every status',
  bond: 'Raises Bond by 1',
  xp: 'Gives XP',
});

const useFor = (is: CurioUse['is'] | 'none'): CurioUse | undefined =>
  is === 'none' ? undefined : is === 'heal' || is === 'xp' ? { is, amount: 2 } : { is };

export function ItemForm({ part }: FormProps<'item'>) {
  const { use, price } = part.value;
  return (
    <>
      <Text label="Name" part={at(part, 'name')} limit={LIMITS.title} />
      <Text long label="Description" part={at(part, 'about')} limit={LIMITS.text} />
      <PictureField part={at(part, 'picture')} hint="It is shown small, in shops and packs." />
      <Group title="What it does">
        <Choice label="Carried, it gives +1 to" part={at(part, 'tag')} options={[[null, 'No check'], ...TAG_OPTIONS]} />
        <div class="pair">
          <Select<CurioUse['is'] | 'none'>
            label="Used up, it"
            options={USES}
            value={use?.is ?? 'none'}
            onPick={(is) => merge(part, { use: useFor(is) })}
          />
          {use && 'amount' in use && (
            <Choice
              label="By"
              part={at(narrowed(at(part, 'use'), use), 'amount')}
              options={numbers(1, LIMITS.useAmount, (amount) =>
                use.is === 'heal' ? `${amount}d6 hp` : `${amount} XP`,
              )}
            />
          )}
        </div>
      </Group>
      <Group title="How it is come by">
        <Switch
          label="It has a price"
          on={price !== undefined}
          onChange={(on) => merge(part, { price: on ? 200 : undefined, sold: on })}
        />
        {price !== undefined && (
          <>
            <Coins
              label="Price, in coins"
              value={price}
              max={LIMITS.price}
              onChange={(coins) => merge(part, { price: coins })}
            />
            <Toggle label="Every shop sells it" part={at(part, 'sold')} />
          </>
        )}
        <Toggle label="It turns up in ruins, and as thanks" part={at(part, 'found')} />
      </Group>
    </>
  );
}
