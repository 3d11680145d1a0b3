// The four magnates as an arc needs them, each with the archaeologist who races for them.
import type { Arc } from '../../story/script.ts';
import type { Effect } from '../lore.ts';
import { battle, check, item, money, paying, scene, simply } from '../scene.ts';

type Cast = Omit<Arc['magnates']['baron'], 'wants'>;

const SWAY = 2;
const showUp: Effect = { is: 'story', deed: { sway: SWAY }, says: `a name for yourself: +${SWAY} sway` };

export const THORNE: Cast = {
  name: 'Augusta Thorne',
  surname: 'Thorne',
  look: 401,
  digger: {
    name: 'Doc Lariat',
    look: 471,
    scenes: [
      scene(
        'Doc Lariat',
        'Thorne’s archaeologist is a horse doctor who has read a book. He is lowering six cowhands down a shaft on one rope, and branding whatever they send up.',
        check(
          'climb',
          'Go down the rope between two cowhands',
          ['You are counted as a seventh, and at the bottom you are handed lunch.', 'shortcut', item('kebble')],
          ['You are sent up again in the bucket, and very nearly branded.', 'delay'],
        ),
        check(
          'lore',
          'Tell him that he has the plan upside down',
          ['He had it right. He thanks you, and marches them all back to the entrance.', showUp],
          ['He has it upside down on purpose, he says, and whistles for the largest cowhand.', battle('trainer')],
        ),
        simply('Let him look at your team', 'He is a very good horse doctor. It takes all day.', 'heal', 'delay'),
      ),
      scene(
        'The Round-Up',
        'Doc Lariat has found a hall of statues, and is driving them towards the exit the only way that he knows. They have not moved since Thursday. He thinks that they may be spooked.',
        check(
          'lore',
          'Show him which one is the leader',
          ['It has wheels, and the rest are chained to it. The cowhands will be telling this one in town.', showUp],
          ['You pick the one that is holding up the ceiling.', 'injury'],
        ),
        check(
          'mend',
          'Rig rollers under the smallest',
          ['He gives it to you, as the runt.', 'remnant'],
          ['It stampedes, about a yard, on to the only way down.', 'delay'],
        ),
        simply('Go round, quietly', 'He thanks you for not startling them.'),
      ),
    ],
  },
};

export const BRAY: Cast = {
  name: 'Colonel Lucius Bray',
  surname: 'Bray',
  look: 402,
  digger: {
    name: 'Professor Quill',
    look: 472,
    scenes: [
      scene(
        'Professor Quill',
        'Bray’s archaeologist has filled the only passage with packing cases. Some hold what she has found, and some what she has brought along in case she finds nothing.',
        check(
          'lore',
          'Point out which are which',
          ['Her porters had not known. They sit down where they are, to discuss their wages.', showUp],
          ['You pick a real one. She explains your mistake, with slides.', 'delay'],
        ),
        check(
          'sneak',
          'Post yourself to the next floor',
          ['You travel as Urn, Funerary, and are set down very gently.', 'shortcut'],
          ['They do not read the side that says This Way Up.', 'injury'],
        ),
        paying(200, 'Buy one of the real ones', 'She has to look for it, but there is one.', 'remnant'),
        simply('Squeeze past', 'She labels you as you go by.'),
      ),
      scene(
        'Peer Review',
        'Professor Quill has published her findings on this ruin, and has come down to make it agree with them. Two porters are moving a doorway.',
        check(
          'lore',
          'Write to the Gazette',
          ['Your letter begins “Madam”, and is read aloud in three saloons.', showUp],
          ['She replies on the spot, under numbered heads.', 'delay'],
        ),
        check(
          'dig',
          'Use the doorway where it was',
          ['It still leads where it always did, whatever the literature says.', 'shortcut'],
          ['They have filled it in very well.', 'injury'],
        ),
        simply('Agree to be a footnote', 'There is a small honorarium.', money(100)),
      ),
    ],
  },
};

export const STROUD: Cast = {
  name: 'Cornelia Stroud',
  surname: 'Stroud',
  look: 403,
  digger: {
    name: 'Mr Plumb',
    look: 473,
    scenes: [
      scene(
        'Mr Plumb',
        'Stroud’s archaeologist does not hold with corridors. He is going straight down through the floors with a steam drill, and making a note of what each one used to be.',
        check(
          'mend',
          'Improve the drill',
          ['It now runs beautifully, and sideways. It will be a month before he checks.', showUp],
          ['It is hotter than it looks, and it looks hot.', 'injury'],
        ),
        check(
          'climb',
          'Use his hole',
          ['It is a perfect hole. You tell him so from underneath.', 'shortcut'],
          ['He has not finished it. You wait at the bottom until he has had his tea.', 'delay'],
        ),
        simply('Hold the end of his tape', 'He pays the company rate, and you lose the light.', money(200), 'delay'),
      ),
      scene(
        'Out of True',
        'Mr Plumb has measured this room four times, and it is larger on the inside. He has not reported it. He is sitting on his drill with his hat on his knees.',
        check(
          'lore',
          'Tell him that it is meant to be',
          ['He puts your name on the drawing, as the person responsible. It goes all the way to the board.', showUp],
          ['You pace it out to show him, and it takes until evening.', 'delay'],
        ),
        check(
          'climb',
          'Look for where the extra goes',
          ['It goes behind the chimney, and there is something in it.', 'remnant'],
          ['It is mostly under you.', 'injury'],
        ),
        simply(
          'Tell him that his tape has shrunk',
          'He wrings your hand, and gives you his sandwiches.',
          item('kebble'),
        ),
      ),
    ],
  },
};

export const FLINT: Cast = {
  name: 'Ezekiel Flint',
  surname: 'Flint',
  look: 404,
  digger: {
    name: 'Powder Annie',
    look: 474,
    scenes: [
      scene(
        'Powder Annie',
        'Flint’s archaeologist has eight fingers and no doubts. She is packing kegs against a door that has been shut for ten thousand years, and asks if you have a light.',
        check(
          'lore',
          'Try the handle',
          ['It opens outwards. You shut it behind you, and her kegs have to be carried all the way back up.', showUp],
          ['It is not a handle, and she had already found a light.', 'injury'],
        ),
        check(
          'dig',
          'Go under it while she counts',
          ['You are through by seven. The bang helps you down the next stairs.', 'shortcut'],
          ['She counts on her fingers, so it comes two early.', 'delay'],
        ),
        simply('Stand well back', 'When your ears clear, there is a way on, and a good deal of sky.'),
      ),
      scene(
        'The Slow Match',
        'Powder Annie is sitting very still on a keg. She lit something an hour ago, she says, and has been trying to remember where.',
        check(
          'track',
          'Follow your nose',
          [
            'You pinch it out with an inch to go. She tells everybody, at the top of her voice, which is the only one that she has.',
            showUp,
          ],
          ['You find it at the same moment as everybody else.', 'injury'],
        ),
        check(
          'dig',
          'Get a floor between you and it',
          ['You have just got down when the floor above comes to join you, with the stairs.', 'shortcut'],
          ['You dig all day, and it turns out to have been her pipe.', 'delay'],
        ),
        simply('Leave on tiptoe', 'A good while later, there is a thud and a cry of “There it is”.'),
      ),
    ],
  },
};
