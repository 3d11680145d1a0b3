// The six major and six minor actions of a month.
import type { JSX } from 'preact';
import { Icon } from '../../../../ui/Icon.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import type { Action } from '../ui-state.ts';

interface ActionWords {
  /** On its button. */
  name: string;
  /** Over its list. */
  title: string;
  about: string;
  /** Why the engine offers none of it. */
  none: string;
  picture(): JSX.Element;
}

export const MAJOR: Action[] = ['travel', 'visitRuin', 'challengeGym', 'answerCall', 'track', 'rescue'];
export const MINOR: Action[] = ['job', 'gossip', 'research', 'train', 'qualityTime', 'study'];

export const ACTIONS: Record<Action, ActionWords> = {
  travel: {
    name: 'Travel',
    title: 'Travel a route',
    about: 'Day by day to the next settlement. The first to finish a route charts it.',
    none: 'No route leaves from here.',
    picture: () => <Icon name="travel" />,
  },
  visitRuin: {
    name: 'Ruins',
    title: 'Visit a remote location',
    about: 'Depth by depth, with traps and remnants, and a secret at the bottom.',
    none: 'No ruin is reached from here.',
    picture: () => <Glyph name="ruins" />,
  },
  challengeGym: {
    name: 'Gym',
    title: 'Challenge a gym',
    about: 'Beat the leader for a badge.',
    none: 'There is no gym here.',
    picture: () => <Glyph name="gymBadge" />,
  },
  answerCall: {
    name: 'Calls',
    title: 'Answer a call',
    about: 'Help a homesteader, or settle a wild threat by battle or friendship.',
    none: 'Nobody here is calling for help.',
    picture: () => <Glyph name="notices" />,
  },
  track: {
    name: 'Track',
    title: 'Track a legamon',
    about: 'Go after one species, on a route that you have travelled.',
    none: 'Travel a route first.',
    picture: () => <Icon name="hunt" />,
  },
  rescue: {
    name: 'Rescue',
    title: 'Answer a beacon',
    about: 'Somebody is Stuck and Helpless. Find them and bring them in.',
    none: 'No beacon is burning.',
    picture: () => <Glyph name="distress" />,
  },
  job: {
    name: 'Job',
    title: 'Part-time job',
    about: 'Earn 1d4 × 100c',
    none: 'Only in a settlement.',
    picture: () => <Glyph name="job" />,
  },
  gossip: {
    name: 'Gossip',
    title: 'Gossip',
    about: 'Hear a true rumour',
    none: 'Only in a settlement.',
    picture: () => <Glyph name="gossip" />,
  },
  research: {
    name: 'Research',
    title: 'Research',
    about: 'Learn what lies ahead, for +1 to tracking and to the obstacles that you foresee.',
    none: 'There is nothing left to look up.',
    picture: () => <Glyph name="research" />,
  },
  train: {
    name: 'Train',
    title: 'General training',
    about: 'XP for one legamon.',
    none: 'No legamon can train now.',
    picture: () => <Icon name="train" />,
  },
  qualityTime: {
    name: 'Quality time',
    title: 'Quality time',
    about: '+1 Bond for one legamon, which makes it likelier to evolve.',
    none: 'No legamon is with you.',
    picture: () => <Icon name="health" />,
  },
  study: {
    name: 'Manual',
    title: 'Learn from a Training Manual',
    about: 'Teaches its move to one legamon.',
    none: 'You have no Training Manual.',
    picture: () => <Icon name="book" />,
  },
};
