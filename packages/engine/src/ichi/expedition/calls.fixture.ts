// One plea, one threat and one rescue, for the small campaign that tests play.
import type { Lore } from '../content/lore.ts';
import { check, hurt, item, money, paying, rescue, scene } from '../content/scene.ts';

const stage = (title: string) =>
  scene(
    title,
    'The {beast} is near.',
    check('run', 'Chase it', ['It tires.', 'wear'], ['It turns.', hurt(2)]),
    check('mend', 'Free its leg', ['It quietens.', 'soothe'], ['It kicks.', 'injury']),
  );

export const SMALL_CALLS: Pick<Lore, 'pleas' | 'threats' | 'rescues'> = {
  pleas: {
    fence: scene(
      'A fallen fence',
      '{name} of {place} needs a hand.',
      check('mend', 'Mend it', ['{name} nods.', 'helped', item('rope')], ['It falls again.', hurt(2)]),
      check('charm', 'Talk the herd home', ['They come.', 'helped', 'bond'], ['They bolt.', money(-100)]),
      paying(200, 'Buy wire', 'It holds.', 'helped', 'rumour'),
    ),
  },
  threats: {
    prowler: {
      title: 'The Prowler',
      text: 'A {beast} troubles {place}.',
      types: ['normal', 'fire', 'water', 'grass'],
      stages: [stage('Tracks'), stage('The den')],
      showdown: { title: 'At bay', text: 'The {beast} turns.' },
      beaten: '{place} sleeps sound.',
      calmed: 'It goes quietly.',
      spurned: 'It charges.',
    },
  },
  rescues: {
    hole: rescue(
      'pit',
      'A hole',
      '{rescuer} finds {stranded}.',
      check('climb', 'Climb down', ['{stranded} is carried up.', 'overcome'], ['{rescuer} falls first.', 'injury']),
      paying(200, 'Hire a winch', '{stranded} is wound up.'),
    ),
  },
};
