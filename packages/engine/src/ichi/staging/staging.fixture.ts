// One creation of each kind that can be put into play.
import { check, money, scene, simply } from '../content/scene.ts';
import type { Creations } from '../creations/creation.ts';
import { SMALL_ALMANAC } from '../testing/frontier.ts';

const ending = (index: number) => ({ is: 'ending', ending: index }) as const;
const chat = (title: string) => scene(title, 'She waves.', simply('Wave back', 'She smiles.', 'friend'));
const below = scene('The ledge', 'She is here.', check('climb', 'Carry her', ['Up.', ending(0)], ['Down.', ending(1)]));

export const CREATIONS = {
  'made-child': {
    kind: 'quest',
    shown: false,
    body: {
      title: 'Down the sinkhole',
      text: 'Tilly has fallen in.',
      giver: 'Widow Amsel',
      look: 1,
      single: true,
      months: 2,
      scene: scene('The rim', 'It is dark.', simply('Go down', 'You do.', { is: 'next', scene: below })),
      endings: [
        { name: 'Tilly is home', text: 'The bell is rung.', won: true, effects: [money(500)] },
        { name: 'Too deep', text: 'You go for more rope.', won: false, effects: [] },
      ],
    },
  },
  'made-toll': {
    kind: 'scene',
    shown: false,
    body: { kind: 'obstacle', where: ['plains'], ...scene('The toll', 'A bar.', simply('Pay', 'Paid.', money(-10))) },
  },
  'made-ida': {
    kind: 'character',
    shown: false,
    body: {
      name: 'Ida',
      role: 'wanderer',
      about: 'A pedlar.',
      look: 2,
      line: 'Ho.',
      scenes: [chat('One'), chat('Two')],
    },
  },
  'made-mine': {
    kind: 'place',
    shown: false,
    body: {
      name: 'The Glass Mine',
      about: 'It rings.',
      depths: 1,
      species: [],
      secret: 'It sings.',
      scene: chat('The gate'),
    },
  },
  'made-moth': {
    kind: 'species',
    shown: false,
    body: { ...SMALL_ALMANAC.species.sprout, name: 'Lampmoth', evolvesTo: null },
  },
  'made-key': { kind: 'item', shown: false, body: { name: 'Brass key', about: 'Warm.', tag: 'mend' } },
} as Creations;
