// The parsers of the options, commands and orders that Ichi Plains declares.
import { FIELDS } from '@monster-trainer/engine/core';
import { type Command, declareRequests, type Options, type Order } from '@monster-trainer/engine/ichi';
import type { GameRequests } from '../table/requests.ts';

export const ichiRequests: GameRequests<Options, Command, Order> = declareRequests(FIELDS);
