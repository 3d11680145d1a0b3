// The parsers of the options, commands and orders that Monster Trainer declares.
import { FIELDS } from '@monster-trainer/engine/core';
import { type Command, declareRequests, type Options, type Order } from '@monster-trainer/engine/trainer';
import type { GameRequests } from '../table/requests.ts';

export const trainerRequests: GameRequests<Options, Command, Order> = declareRequests(FIELDS);
