// The auction's options, its one command and its one order.
import type { Declared, Fields } from '../core/fields.ts';

const declareOptions = ({ object, int }: Fields) => object({ lasts: int });
const declareCommand = ({ command, int }: Fields) => command('bid', { amount: int });
const declareOrder = ({ command }: Fields) => command('close');

export type Options = Declared<typeof declareOptions>;
export type Command = Declared<typeof declareCommand>;
export type Order = Declared<typeof declareOrder>;

export const declareRequests = (fields: Fields) => ({
  options: declareOptions(fields),
  command: declareCommand(fields),
  order: declareOrder(fields),
});
