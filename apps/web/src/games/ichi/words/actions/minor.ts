// The minor actions, in the order of the month's menu.

import { manualMove, type Rumour, xpToLevel } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { wordBondRise } from '../bond.ts';
import { type LogContext, stopped, who } from '../events/voice.ts';
import { moveName, placeName, routeName, speciesName, wordFaces, wordSubject } from '../terms.ts';
import type { Actions } from './action.ts';
import { legamonButton } from './legamon-button.ts';
import { schoolFor } from './story.ts';

function wordRumour(rumour: Rumour, { open }: LogContext): string {
  switch (rumour.is) {
    case 'call':
      return `somebody near ${placeName(open, rumour.place)} needs a hand: ${stopped(rumour.title)}`;
    case 'rare':
      return `a rare ${speciesName(open.almanac, rumour.species)} has been seen on ${routeName(open, rumour.route)}.`;
    case 'gym':
      return `the gym at ${placeName(open, rumour.place)} fields ${listOf(rumour.team.map((id) => speciesName(open.almanac, id)))}.`;
    case 'clue':
      return `there is more to ${placeName(open, rumour.place)} than shows: ${stopped(rumour.text)}`;
  }
}

export const MINOR_ACTIONS = {
  job: {
    menu: { name: 'Job', picture: { glyph: 'farmer' }, none: 'Only in a settlement.' },
    button: () => ({
      label: 'Work a part-time job',
      picture: { glyph: 'farmer' },
      notes: ['Earn 1d4 × 100c'],
      gist: '100–400c',
    }),
    hint: 'Gear, food and blocks all cost money.',
    press: 'costly',
    deed: () => 'took on odd jobs',
    earned: 'in wages',
    events: {
      worked: {
        log: ({ roll }) => `The d4 for wages came up ${wordFaces(roll)}.`,
        caption: ({ roll }) => ({
          roll,
          purpose: 'A month’s wages',
          outcome: `${roll.faces.reduce((sum, face) => sum + face, 0) * 100}c`,
        }),
        sound: 'coins',
        logOnly: true,
      },
    },
  },

  gossip: {
    menu: { name: 'Gossip', picture: { glyph: 'gossip' }, none: 'Only in a settlement.' },
    button: () => ({
      label: 'Listen to gossip',
      picture: { glyph: 'gossip' },
      notes: ['Hear a true rumour'],
      gist: 'a rumour',
    }),
    hint: 'Every rumour is true, and some lead to Rank.',
    press: 'costly',
    deed: () => 'caught up on the gossip',
    events: { heard: { log: ({ seat, rumour }, t) => `${who(t, seat)} heard that ${wordRumour(rumour, t)}` } },
  },

  research: {
    menu: {
      name: 'Research',
      picture: { glyph: 'research' },
      none: 'There is nothing left to look up.',
      list: {
        title: 'Research',
        about: 'Learn what lies ahead, for +1 to tracking and to the obstacles that you foresee.',
      },
    },
    button: (subject, { open }) => ({
      label: `Research ${wordSubject(open, subject)}`,
      picture: { glyph: 'research' },
    }),
    hint: 'Knowing what lies ahead tells you what to pack, and gives +1 against it.',
    press: 'costly',
    deed: () => 'pored over maps and records',
    events: {
      researched: {
        log: ({ seat, subject }, t) => `${who(t, seat)} learned what is known of ${wordSubject(t.open, subject)}.`,
      },
    },
  },

  train: {
    menu: {
      name: 'Train',
      picture: { icon: 'train' },
      none: 'No legamon can train now.',
      list: { title: 'General training', about: 'XP for one legamon.' },
    },
    button: (command, campaign) =>
      legamonButton(command, campaign, (name, { xp, level }) => ({
        label: `Train ${name}`,
        notes: [`+${campaign.open.rulings.trainingXp} XP${schoolFor(campaign)}. It has ${xp} of ${xpToLevel(level)}`],
        gist: `+${campaign.open.rulings.trainingXp} XP`,
      })),
    hint: 'XP brings the next level closer.',
    press: 'costly',
    deed: (legamon) => `put ${legamon} through its paces`,
  },

  qualityTime: {
    menu: {
      name: 'Quality time',
      picture: { icon: 'health' },
      none: 'No legamon is with you.',
      list: {
        title: 'Quality time',
        about: '+1 Bond and a day together, which may bring a trick, a find or more Bond.',
      },
    },
    button: (command, campaign) =>
      legamonButton(command, campaign, (name, { bond }) => ({
        label: `Quality time with ${name}`,
        notes: [wordBondRise(bond)],
        gist: '+1 Bond',
      })),
    hint: 'A higher Bond brings perks, and makes evolution likelier.',
    press: 'costly',
    deed: (legamon) => `spent some quiet days with ${legamon}`,
  },

  study: {
    menu: {
      name: 'Manual',
      picture: { icon: 'book' },
      none: 'You have no Training Manual.',
      list: { title: 'Learn from a Training Manual', about: 'Teaches its move to one legamon.' },
    },
    button(command, campaign) {
      const move = manualMove(command.manual);
      return legamonButton(command, campaign, (name) => ({
        label: `Teach ${name} ${move ? moveName(campaign.open.almanac, move) : 'a move'}`,
        notes: ['A minor action'],
      }));
    },
    hint: 'Another move gives more ways to hit, and may help with checks.',
    press: 'costly',
    deed: (legamon) => `took ${legamon} through a Training Manual`,
    events: {
      studied: { log: ({ name, move }, { open }) => `${named(name)} learned ${moveName(open.almanac, move)}.` },
    },
  },
} satisfies Partial<Actions>;
