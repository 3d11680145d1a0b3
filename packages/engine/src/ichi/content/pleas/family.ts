// The pleas that are about somebody’s nearest and dearest.
import { check, hurt, item, money, paying, scene, spending } from '../scene.ts';

export const FAMILY_PLEAS = [
  scene(
    'Grandpa Has Gone Prospecting',
    'He left {place} in his nightshirt with a pie tin. {name} would like him back.',
    check(
      'track',
      'Follow the slipper prints',
      [
        'He is in the creek, happy, and has found a little gold. {name} will never hear the end of it.',
        'helped',
        money(200),
      ],
      ['He has doubled back and brushed out his tracks, and has had something from your pack.', 'loseItem'],
    ),
    check(
      'camp',
      'Fry bacon upwind',
      ['He walks into the firelight with the tin held out, and talks until morning.', 'helped', 'rumour'],
      ['Everything else in the hills comes first.', hurt(3)],
    ),
  ),
  scene(
    'Feverwort Wanted',
    'The clinic at {place} is out, and {name}’s youngest is hot as a stove.',
    check(
      'forage',
      'Search the creek bottoms',
      ['The fever breaks at dawn. {name} has to go and stand in the barn a minute.', 'helped', item('antitoxin')],
      ['It has a cousin that looks just like it. It is as well that your legamon checked.', 'poison'],
    ),
    check(
      'climb',
      'Try the crag, where it is thickest',
      ['There is enough for the child, and the clinic buys the rest.', 'helped', money(250)],
      ['The crag keeps your pack strap, and gives you nothing.', 'loseItem'],
    ),
    spending(
      'antitoxin',
      'Give what you carry',
      'It is meant for legamon, and she asks for a bone, but she is cool by supper.',
      'helped',
      item('friendshipBracelet'),
    ),
  ),
  scene(
    'Catch the Mail',
    '{name} has posted a proud, angry letter from {place}, and has since had breakfast.',
    check(
      'run',
      'Overhaul the coach',
      [
        'You catch it at the second ford. {name} feeds the letter to the stove, and you to bursting.',
        'helped',
        item('kebble', 3),
      ],
      ['You catch it, in the sense that a wheel does.', 'injury'],
    ),
    check(
      'sneak',
      'Get into the sorting office',
      ['You have to look through a good many others to find it.', 'helped', 'rumour'],
      ['Tampering with the mails is a hundred, even if you were in the wrong bag.', money(-100)],
    ),
  ),
  scene(
    'Greenhorns',
    '{name} has just reached {place} from the city, and has pitched the tent inside out.',
    check(
      'camp',
      'Start from the beginning',
      [
        'There is a fire, a ditch and a dry bed. {name} may last, and has brought three more tents.',
        'helped',
        item('tent'),
      ],
      ['{name} is eager to try the fire alone, and does so next to your things.', 'loseItem'],
    ),
    check(
      'forage',
      'Show them what not to eat',
      ['It is most of what they had picked. They pay you as they would a doctor.', 'helped', money(150)],
      ['You hold one up as a warning, and your legamon takes it from your hand.', 'poison'],
    ),
  ),
  scene(
    'The Proposal',
    '{name} has been about to ask somebody at {place} since they were at school, and would like a push.',
    check(
      'charm',
      'Rehearse it',
      [
        '{name} gets as far as “I have been thinking”, and is told yes. You are in the wedding.',
        'helped',
        item('hardCandy'),
      ],
      [
        'It comes out so well in rehearsal that there is a misunderstanding, and you have to return a ring.',
        money(-100),
      ],
    ),
    check(
      'climb',
      'Fetch the flower that says it',
      ['It grows on one ledge, and means one thing. Your legamon carries it in.', 'helped', 'bond'],
      ['What you bring down in your fist means “deepest sympathy”.', 'injury'],
    ),
  ),
  scene(
    'The Baby Will Not Sleep',
    'Nor has {name}, since the thaw, nor has that end of {place}.',
    check(
      'heal',
      'Find out what is wrong',
      ['A tooth, the size of a grain of rice. The whole street contributes.', 'helped', money(200)],
      ['You wake it from the only nap that it was going to have, and the street would like compensating.', money(-100)],
    ),
    check(
      'run',
      'Jog round the yard with it',
      ['It drops off on the ninetieth lap, on your legamon’s back, and neither will be moved.', 'helped', 'bond'],
      ['It likes this, and screams whenever you slow down. You go until you drop.', 'injury'],
    ),
  ),
  scene(
    'A Place by the River',
    '{name}’s mother asked to be buried where she could see the water. It is solid rock there, and {place} says be reasonable.',
    check(
      'dig',
      'Be unreasonable',
      [
        'It takes all that you have, and it is a lovely view. {name} gives you her lucky clover.',
        'helped',
        item('fourClove'),
      ],
      ['You break three picks, all hired.', money(-100)],
    ),
    check(
      'swim',
      'Try the island',
      ['It is soft loam, with water on every side. You take her over at sunset, and nobody speaks.', 'helped', 'bond'],
      ['The current is too much, even without her.', 'injury'],
    ),
  ),
  scene(
    'Run Away to Be a Trainer',
    '{name}’s daughter has left {place} with a jam jar and a beetle. She is six.',
    check(
      'track',
      'Pick up her trail',
      [
        'She is at the end of the lane, not being allowed to cross the road. She resigns her block to you.',
        'helped',
        item('superblock'),
      ],
      ['She has laid a false trail, with a pit in it. She will go far.', 'loseItem'],
    ),
    check(
      'charm',
      'Stand in the lane and be challenged',
      ['Your legamon loses to the beetle, magnificently. She retires undefeated.', 'helped', 'bond'],
      ['You win by accident, and are bitten by the trainer.', 'injury'],
    ),
  ),
  scene(
    'The Recipe',
    'Granny took the secret of her pickle with her, and {name} has promised forty jars to the {place} fair.',
    check(
      'forage',
      'Taste the last jar, and go looking',
      ['It is wild horseradish and spite. {name} wins, and splits the prize.', 'helped', money(200)],
      ['Your version eats through the spoon. Your legamon licks the floor.', 'poison'],
    ),
    check(
      'lore',
      'Go through her Bible',
      [
        'It is in the margin of Job, along with the name of a pepper. There is one left in the jar.',
        'helped',
        item('jalapeno'),
      ],
      ['You follow what proves to be her cure for warts, with forty jars’ worth of vinegar.', money(-100)],
    ),
  ),
  scene(
    'The Lodger',
    'He came to {name}’s for one night, four years ago. All {place} has dropped hints.',
    check(
      'sneak',
      'Haunt him',
      ['He leaves at three in the morning, without his lamp.', 'helped', item('flashlight')],
      ['He has always wanted to meet a ghost, and borrows money from it.', money(-100)],
    ),
    check(
      'camp',
      'Get him keen on the outdoor life',
      [
        'One night under the stars, and he is off to be a nuisance to nature. {name} gives you his dinner.',
        'helped',
        item('kebble', 2),
      ],
      ['He lets you do the chopping, and gives advice at the wrong moment.', 'injury'],
    ),
    paying(
      100,
      'Lend him a hundred',
      'He is never seen again. {name} cannot think why nobody tried it, and gives you his things.',
      'helped',
      item('legablock'),
    ),
  ),
  scene(
    'The Bath',
    '{name}’s uncle has come down from the hills to be married at {place}, and will not go near the tub.',
    check(
      'swim',
      'Fall in the river, and call for help',
      [
        'He is a brave man. Under it all he is also fair-haired, and had forgotten a poke of gold in his beard.',
        'helped',
        money(250),
      ],
      ['He throws you a rock, meaning well.', 'injury'],
    ),
    check(
      'run',
      'Catch him',
      [
        'It takes three laps of the town and a bar of soap. You are given what was in his other boot.',
        'helped',
        item('fang'),
      ],
      ['There is nothing on him that you can get a grip of. He gets one on your pack.', 'loseItem'],
    ),
  ),
  scene(
    'The Piano',
    'It has come two thousand miles for {name}, and the last hundred feet at {place} are straight up.',
    check(
      'climb',
      'Rig a tackle at the top',
      ['It goes up sounding one long chord. {name} plays, and you keep the rope.', 'helped', item('rope')],
      ['It goes up, you come down, and then you change places.', 'injury'],
    ),
    check(
      'mend',
      'Take it up in pieces',
      ['It goes back together with a better tone. There was a roll of notes under the low ones.', 'helped', money(250)],
      ['You get it apart. The tuner who gets it together again, at the bottom, is not cheap.', money(-150)],
    ),
  ),
  scene(
    'A Light in the Window',
    '{name} has kept one burning at {place} for a son who stopped writing, and cannot manage the stairs any more.',
    check(
      'mend',
      'Make it light from below',
      [
        'A string, a flint and a pulley. {name} gives you the spare bulb, and does not say that it is no use.',
        'helped',
        item('fluorescentBulb'),
      ],
      ['You come down the stairs with the string.', 'injury'],
    ),
    check(
      'track',
      'Ask along the road that he took',
      ['He is two towns off, and ashamed to come. You tell him about the lamp.', 'helped', 'bond'],
      ['You pay a man who is sure that he knew him.', money(-100)],
    ),
  ),
  scene(
    'The Measles',
    'All seven of {name}’s children have it, and now so has {name}. {place} is leaving soup at the gate.',
    check(
      'heal',
      'Move in and nurse them',
      [
        'On the last day they present you with something that they have made, and what is left of the ointment.',
        'helped',
        item('friendshipBracelet'),
        item('aloe'),
      ],
      ['You had thought that you had had it.', 'injury'],
    ),
    check(
      'camp',
      'Run the farm from the yard',
      [
        'Milked, fed and split, all without going indoors. {name} lowers your wages from a window.',
        'helped',
        money(200),
      ],
      ['The goat sees that there is a new regime, and tests it on your luggage.', 'loseItem'],
    ),
  ),
];
