import { RULINGS } from '@monster-trainer/engine/trainer';
import { route } from '../../../route.ts';
import { Page } from '../../../ui/Page.tsx';
import { Rulebook } from './Rulebook.tsx';

export const RulesScreen = () => (
  <Page title="Rulebook">
    <article class="paper reading">
      <h1>Rulebook</h1>
      <Rulebook rulings={RULINGS} chapter={route.value.hash} />
    </article>
  </Page>
);
