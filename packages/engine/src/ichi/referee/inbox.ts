// What awaits the referee.
import type { Campaign } from '../campaign.ts';

type Inbox = Pick<Campaign, 'designs' | 'lettersHome'> & { ownPlans: object };

export const inboxCount = ({ ownPlans, designs, lettersHome }: Inbox): number =>
  [ownPlans, designs, lettersHome].reduce((sum, table) => sum + Object.keys(table).length, 0);
