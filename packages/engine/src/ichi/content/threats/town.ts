// The wild threats that have come into a settlement.
import type { Threat } from '../lore.ts';
import { calling, check, hurt, money, paying, scene, spending } from '../scene.ts';

export const TOWN_THREATS: Threat[] = [
  {
    title: 'The Siege of the Schoolhouse',
    text: 'A wild {beast} has taken the school at {place}, and will let nobody in. The children are being very brave about it.',
    types: ['mind', 'normal', 'dark'],
    stages: [
      scene(
        'Late for Class',
        'The door is barred with desks. Through the window you can see the {beast} at the blackboard, rubbing something out in a fury.',
        check(
          'climb',
          'Get on the roof and ring the bell',
          ['It dashes from door to door all afternoon, and nobody is ever there.', 'wear'],
          ['It has the other end of the bell rope.', 'injury'],
        ),
        check(
          'lore',
          'Make out what is on the board',
          ['It is the alphabet, as far as G. It has been listening under the window for a year.', 'soothe'],
          ['You put your face to the glass just as the inkwell arrives, and drop what you were holding.', 'loseItem'],
        ),
      ),
      scene(
        'Kept In',
        'Night falls, and a lamp is lit inside. There is a sound of chalk snapping, one stick after another.',
        check(
          'camp',
          'Stop up the stove pipe',
          ['It spends the night with its head out of a window, coughing.', 'wear'],
          ['The smoke comes out at your end.', 'poison'],
        ),
        check(
          'charm',
          'Say that H is hard for everybody',
          ['There is a long pause, and a slate is pushed under for you to mark.', 'soothe'],
          ['It knows when it is being patronised, and the door opens outwards.', hurt(3)],
        ),
        spending('hardCandy', 'Post a prize for effort', 'It has never won anything.', 'soothe', 'bond'),
      ),
    ],
    showdown: {
      title: 'Break Time',
      text: 'The desks are dragged aside. The {beast} comes out into the yard, and the whole school forms a ring.',
    },
    beaten: 'Lessons begin again on Monday. You are not popular.',
    calmed: 'It is given a desk at the back, and by spring is helping the little ones.',
    spurned: 'It has had enough of being told things.',
  },
  {
    title: 'The Midnight Express',
    text: 'Every night a wild {beast} charges the mail train outside {place}. The railway is running short of engines.',
    types: ['metal', 'combat', 'electric'],
    stages: [
      scene(
        'The Scene of the Accident',
        'The rails are bent like hairpins. A path has been worn from the cutting to a siding, where something stands under a tarpaulin.',
        check(
          'mend',
          'Build a dummy engine, out of anvils',
          ['It hits it at full speed, and walks home by a roundabout way.', 'wear'],
          ['You are still underneath when it comes.', 'injury'],
        ),
        check(
          'track',
          'Follow the path to the siding',
          [
            'It is the old Number Four, bound for scrap. Somebody has been leaving it flowers, and sees that you leave them be.',
            'soothe',
          ],
          ['You follow the rails with your head down, and your legamon meets a trolley.', hurt(3)],
        ),
      ),
      scene(
        'Ten to Twelve',
        'The signal drops. Up the line, the {beast} is walking backwards, to get a good run.',
        check(
          'run',
          'Take a lantern and be the train',
          ['You lead it six miles down the branch line, whistling.', 'wear'],
          ['It is used to catching trains.', 'injury'],
        ),
        check(
          'lore',
          'Give the old engine’s whistle',
          ['Two long and a short. It stops dead, and the mail goes by untouched.', 'soothe'],
          ['You have signalled “reverse at once”, and the company sends a bill.', money(-150)],
        ),
        paying(
          200,
          'Put a deposit on Number Four',
          'You hang a SOLD ticket on the funnel, where it can see.',
          'soothe',
        ),
      ),
    ],
    showdown: {
      title: 'End of the Line',
      text: 'Dawn finds the {beast} on the turntable at {place}, with steam coming off it. There is nothing left to charge but you.',
    },
    beaten: 'The mail is on time for once, and nobody is up to meet it.',
    calmed: 'Number Four is put on a plinth by the station, and has a visitor every night.',
    spurned: 'It lowers its head. You are on the line.',
  },
  {
    title: 'The Long Noon',
    text: 'A wild {beast} has settled on the water tower at {place}, blazing away, and there has been no night for a week.',
    types: ['light', 'fire', 'electric'],
    stages: [
      scene(
        'Nobody Has Slept',
        'The hens have laid themselves hollow, and the mayor is crying in the street. You cannot look straight at the tower.',
        check(
          'mend',
          'Turn every mirror in town on it',
          ['It tries to outshine itself, and by evening is flickering.', 'wear'],
          ['You are seven years out of luck, many times over, at the owners’ prices.', money(-150)],
        ),
        check(
          'sneak',
          'Get close, in smoked glasses',
          ['It keeps glancing at the shadow under the tank. It is afraid of the dark.', 'soothe'],
          ['It is hard to creep with a shadow as long as the street.', hurt(3)],
        ),
      ),
      scene(
        'What Ought to Be Midnight',
        'The {beast} is swaying on the rail. Each time that it nods, it wakes with a start and flares up again.',
        check(
          'climb',
          'Go up and open the tank',
          ['There is a great deal of steam, and some language.', 'wear'],
          ['The ladder has been in the sun for a week.', 'injury'],
        ),
        check(
          'camp',
          'Light one small lamp, and sit by it',
          ['It watches you not being eaten for hours, and dims a little.', 'soothe'],
          ['It takes your fire for competition.', 'loseItem'],
        ),
        spending(
          'flashlight',
          'Send up your Flashlight',
          'It clicks it on and off, and holds it very tight.',
          'soothe',
          'bond',
        ),
      ),
    ],
    showdown: {
      title: 'Lighting-Up Time',
      text: 'It comes down at last, red-eyed, and the paint blisters along the main street of {place}.',
    },
    beaten: 'The stars come out. The whole town is asleep before it can thank you.',
    calmed: 'It is found a place in the clinic, where a light is always wanted and there is always somebody up.',
    spurned: 'It thinks that you have come to put it out.',
  },
  {
    title: 'The Run on the Bank',
    text: 'A wild {beast} has got into the vault at {place}, and is lying on everybody’s savings.',
    types: ['dragon', 'metal', 'dark'],
    stages: [
      scene(
        'Banking Hours',
        'The manager says that deposits have never been safer. Behind him, something turns over with a noise like a till.',
        check(
          'dig',
          'Tunnel in and draw out the bed',
          ['It spends all day clutching at a sinking heap.', 'wear', money(50)],
          ['You come up directly underneath.', 'injury'],
        ),
        check(
          'lore',
          'Go through the books',
          [
            'Last month a prospector paid in one bottle cap, four buttons and a spoon, “found in a cave”. You read out the entry, and it listens.',
            'soothe',
          ],
          ['You find that your own account is overdrawn.', money(-100)],
        ),
      ),
      scene(
        'The Audit',
        'The {beast} is counting, coin by coin. It gets to the end, does not find what it wants, and starts again.',
        check(
          'charm',
          'Call out numbers',
          ['It loses its place nineteen times, and has to lie down.', 'wear'],
          ['It throws the small change.', hurt(4)],
        ),
        check(
          'track',
          'Trace what the prospector spent',
          ['The spoon is at the saloon, and the buttons are on a deacon. You lay them on the step.', 'soothe'],
          ['The trail leads through every bar in town, and you have to stand a round in each.', money(-150)],
        ),
        paying(150, 'Make a deposit', 'It has never been given anything before, only robbed.', 'soothe'),
      ),
    ],
    showdown: {
      title: 'Closing Time',
      text: 'The vault door swings out, and the {beast} comes through the lobby without joining the queue.',
    },
    beaten: 'The money is counted, and there is slightly more than before.',
    calmed: 'It takes its own few things, and is given a box, a key and two per cent.',
    spurned: 'It does not give credit.',
  },
  {
    title: 'The Uninvited Guest',
    text: 'A wild {beast} has wrecked three weddings running at {place}. There is another on Saturday, and the bride is armed.',
    types: ['normal', 'combat', 'fire'],
    stages: [
      scene(
        'The Rehearsal',
        'The tables are set out on the green. In the bushes, something is breathing through its nose and watching the cake.',
        check(
          'forage',
          'Bake a decoy, with green apples',
          ['It eats all five tiers, and is heard regretting it.', 'wear'],
          ['Your legamon is not told which cake is which.', 'poison'],
        ),
        check(
          'sneak',
          'Watch it watching',
          [
            'It is wearing an old ribbon. It was somebody’s pet, until they married. It lets you see the name.',
            'soothe',
          ],
          ['You are sharing a bush.', hurt(3)],
        ),
      ),
      scene(
        'The Night Before',
        'The fiddler is practising, and at the first bar of the march there is a howl from the edge of town.',
        check(
          'run',
          'Carry the fiddler round the hills',
          ['It chases the tune until four in the morning.', 'wear'],
          ['He is heavier than he sounds.', 'injury'],
        ),
        check(
          'mend',
          'Make it a collar and tie',
          ['You leave them on a stump, with a place card. Both are gone by morning.', 'soothe'],
          ['You cut up the wrong piece of white satin.', money(-150)],
        ),
        spending(
          'friendshipBracelet',
          'Give it your Friendship Bracelet',
          'It smells it all over, and puts it on.',
          'soothe',
        ),
      ),
    ],
    showdown: {
      title: 'Any Just Cause',
      text: 'The parson asks whether anybody objects, and the doors of {place} chapel come off their hinges. It is the {beast}.',
    },
    beaten: 'The parson rules the objection out of order, and you get the first slice.',
    calmed: 'It carries the ring, and cries louder than the mother.',
    spurned: 'It will not hold its peace.',
  },
  {
    title: 'Every Clock in Town',
    text: 'Since a wild {beast} moved into the telegraph office, {place} has had sparks in its porridge and news from next week.',
    types: ['electric', 'mind', 'metal'],
    stages: [
      scene(
        'Crossed Wires',
        'The key is tapping by itself, and the operator’s hair will not go through the door. The {beast} has the main cable in its mouth.',
        check(
          'dig',
          'Sink an earth rod',
          ['A week’s temper runs off into the ground. The worms come up in a body.', 'wear'],
          ['You are, for a moment, the earth rod.', 'injury'],
        ),
        check(
          'lore',
          'Take down what it is sending',
          ['WHERE ARE YOU, over and over. You send back WHO, and it goes quiet.', 'soothe'],
          ['You acknowledge receipt, and it was sent collect.', money(-100)],
        ),
      ),
      scene(
        'The Break in the Line',
        'Ten miles out, a pole is down. The {beast} has come to look at it, and is calling across the gap to something a long way off.',
        check(
          'swim',
          'Draw it into the creek',
          ['It goes off like a box of fireworks, and comes out rather flat.', 'wear'],
          ['You are still in the creek.', hurt(4)],
        ),
        check(
          'climb',
          'Go up and join the ends',
          ['An answer comes at once, from three counties away, and it is mostly kisses.', 'soothe'],
          ['The next pole was only staying up for the sake of the first.', 'injury'],
        ),
        calling(
          'ground',
          'Have your legamon sit on the cable',
          'It soaks up all that the {beast} can send, and smells of singed dust.',
          'wear',
          hurt(2),
        ),
      ),
    ],
    showdown: {
      title: 'Stop',
      text: 'It comes back down the wire road into {place}, crackling, with the lamps bursting as it passes.',
    },
    beaten: 'The clocks start again, and the news goes back to being late.',
    calmed: 'The operator gives it ten minutes on the line every evening, and does not listen.',
    spurned: 'The reply is one word long, and arrives through your boots.',
  },
  {
    title: 'The Bad Smell',
    text: 'A wild {beast} is under the meeting hall at {place}. The town has moved a mile upwind, and would like to go home.',
    types: ['toxin', 'grass', 'dark'],
    stages: [
      scene(
        'Downwind',
        'The paint has come off the hall, and a bird is walking rather than fly through it. There is a gap under the steps.',
        check(
          'camp',
          'Fight it with a worse smoke',
          ['Old boots and cabbage. It is shaken to meet its match.', 'wear'],
          ['The two smells combine.', 'poison'],
        ),
        check(
          'heal',
          'Diagnose it from here',
          ['Nothing well smells like that. You push in a dose of charcoal, and hear it taken.', 'soothe'],
          ['You take a good deep sniff, to be sure.', 'injury'],
        ),
      ),
      scene(
        'Under the Floor',
        'The {beast} is lying in the dark among a great many empty tins. They are all from the mayor’s cannery, and all bulging.',
        check(
          'dig',
          'Let the daylight and the wind in',
          ['It drags itself from corner to corner all day, ahead of your spade.', 'wear'],
          ['You put the spade through a full one.', 'loseItem'],
        ),
        check(
          'forage',
          'Bring it something fresh',
          ['Mint, cress and clean water. It had forgotten that food could be like that.', 'soothe'],
          ['Your legamon tidies up one of the tins.', 'poison'],
        ),
        spending('antitoxin', 'Give it Antitoxin', 'There is a long rumble, and the air clears slightly.', 'soothe'),
      ),
    ],
    showdown: {
      title: 'Any Other Business',
      text: 'The floorboards lift, and the {beast} rises into the hall. You have the meeting to yourselves.',
    },
    beaten: 'The town moves back with its windows open. The mayor is asked about the tins.',
    calmed: 'Well again, it smells faintly of violets. It is the cannery that has to leave.',
    spurned: 'It turns its back on you, which is not a retreat.',
  },
];
