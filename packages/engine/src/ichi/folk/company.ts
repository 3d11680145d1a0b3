// Whom a visit is with.
import type { Trainer } from '../campaign.ts';
import { type Legamon, leadOf } from '../legamon.ts';
import type { Company } from './folk.ts';

/** The legamon that a scene's Bond and tricks go to. There is none once the one that it is with has left the team. */
export const legamonIn = ({ team }: Pick<Trainer, 'team'>, company: Company): Legamon | undefined =>
  company.is === 'legamon' ? team.find(({ id }) => id === company.id) : leadOf(team);

export const hasCompany = (trainer: Trainer): boolean =>
  Object.values(trainer.folk.visits).some(({ company }) => legamonIn(trainer, company));
