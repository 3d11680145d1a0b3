// The types with which Ichi Plains fills in the Ruleset contract.
import type { Campaign } from './campaign.ts';
import type { Command, Refusal } from './commands.ts';
import type { Event } from './events.ts';
import type { Order } from './month/commands.ts';
import type { Options } from './options.ts';
import type { PrivateView, PublicView, RefereeView } from './view-types.ts';

export interface IchiPlains {
  options: Options;
  state: Campaign;
  open: PublicView;
  secret: PrivateView | RefereeView;
  command: Command;
  order: Order;
  event: Event;
  refusal: Refusal;
}
