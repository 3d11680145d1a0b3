// The wild threats. Each may be dealt any species of its types, so none says what shape the beast is.
import type { Threat } from '../lore.ts';
import { COUNTRY_THREATS } from './country.ts';
import { TOWN_THREATS } from './town.ts';

export const THREATS: Threat[] = [TOWN_THREATS, COUNTRY_THREATS].flat();
