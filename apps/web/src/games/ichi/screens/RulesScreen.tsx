import { RULINGS } from '@monster-trainer/engine/ichi';
import { Page } from '../../../ui/Page.tsx';
import { Rulebook } from './papers/Rulebook.tsx';

export const RulesScreen = () => (
  <Page title="Ichi Plains rulebook">
    <article class="paper reading">
      <h1>Ichi Plains</h1>
      <Rulebook rulings={RULINGS} />
    </article>
  </Page>
);
