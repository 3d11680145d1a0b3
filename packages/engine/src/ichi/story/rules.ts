// Every rule of the feud and the works, by the type of its command.
import type { Rules } from '../move.ts';
import { give } from '../works/give.ts';
import { ride } from '../works/ride.ts';
import { takeStance } from './audience.ts';
import type { StoryCommand } from './commands.ts';
import { changeSides } from './sway.ts';

export const STORY_RULES: Rules<StoryCommand['type']> = { ride, takeStance, changeSides, give };
