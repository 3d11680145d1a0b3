// The rescues of trainers whose team has fainted, or who are too hurt to walk.
import { battle, calling, check, hurt, item, money, rescue, spending, using } from '../scene.ts';

export const HURT_RESCUES = [
  rescue(
    'fainted',
    'Up a Tree',
    '{stranded} is on a high branch, with the whole team in a heap on their lap. {rescuer} can see what is waiting underneath.',
    check(
      'run',
      'Draw it off',
      ['{rescuer} takes it twice round the hill, and comes back alone to help {stranded} down.', 'overcome'],
      ['{stranded} gets down safely, and has a good view of it catching {rescuer}.', battle('angry')],
    ),
    check(
      'climb',
      'Go in by the next tree',
      [
        '{rescuer} brings {stranded} out along the branches, and finds a lost block in a fork.',
        'overcome',
        item('superblock'),
      ],
      ['The branch will bear one. {rescuer} and {stranded} land on the beast, which goes home.', 'injury'],
    ),
    spending(
      'repel',
      'Throw the Repel',
      'It leaves, and so does everything else. {rescuer} and {stranded} walk to town a little apart.',
      'overcome',
    ),
  ),
  rescue(
    'fainted',
    'The Long Carry',
    '{stranded} has been carrying the team home one at a time, a hundred yards each, and going back for the next. {rescuer} meets the front one.',
    check(
      'heal',
      'Get one of them on its feet',
      ['It carries the rest, and {rescuer} carries {stranded}.', 'overcome', 'bond'],
      ['It wakes thinking that the battle is still on. {stranded} apologises to {rescuer} all the way home.', 'injury'],
    ),
    check(
      'mend',
      'Build a handcart',
      ['{rescuer} gets them all on, with {stranded} on top, and sells it in town.', 'overcome', money(150)],
      ['It gets {stranded} home, shedding parts, and one of the parts was {rescuer}’s.', 'loseItem'],
    ),
  ),
  rescue(
    'fainted',
    'Under the Coat',
    '{rescuer} nearly walks past. {stranded} has put the coat, the blanket and the shirt over the team, and has gone rather blue.',
    check(
      'camp',
      'Get a fire going',
      ['{rescuer} thaws {stranded} from the edges in. Nobody’s legamon will forget what they saw.', 'overcome', 'bond'],
      ['{rescuer} burns whatever comes to hand, and {stranded} is warm before anybody asks what it was.', 'loseItem'],
    ),
    check(
      'forage',
      'Find something hot to chew',
      [
        'Wild ginger. {stranded} sits up with streaming eyes, and {rescuer} pockets the rest.',
        'overcome',
        item('jalapeno'),
      ],
      ['{stranded} gets up and walks rather than have any more. {rescuer}’s legamon finishes it.', 'poison'],
    ),
    using(
      'tent',
      'Put up the Tent round them',
      '{rescuer} sleeps outside, and tells {stranded} that it was for the view.',
    ),
  ),
  rescue(
    'fainted',
    'The Waiting Committee',
    'A ring of Loiterers shows {rescuer} where to look. In the middle, {stranded} is moving an arm now and then, to discourage them.',
    check(
      'charm',
      'Say that there has been a mistake',
      [
        'They are very decent about it, and give {rescuer} some other names on their list. {stranded} is left a card.',
        'overcome',
        'rumour',
      ],
      ['They give up {stranded}, but have come a long way, and {rescuer} must stand them lunch.', money(-100)],
    ),
    check(
      'sneak',
      'Draw the party out from under them',
      ['{rescuer} moves {stranded} a yard at a time. The birds are still there, watching a hat.', 'overcome'],
      ['{rescuer} gets {stranded} clear, and treads on the chairman.', battle('angry')],
    ),
  ),
  rescue(
    'fainted',
    'Steady Work',
    '{stranded} collapsed in a cornfield, and has been propped on a pole by a farmer who did not look closely. {rescuer} notices the eyes.',
    check(
      'charm',
      'Speak to the farmer',
      [
        'He says that it is the best that he ever had. {rescuer} gets {stranded} down, and a week’s wages.',
        'overcome',
        money(150),
      ],
      ['He wants a week’s notice. {rescuer} has to buy {stranded} out.', money(-100)],
    ),
    check(
      'climb',
      'Get them down quietly',
      ['{rescuer} unhooks {stranded}, whose arms come down by Thursday.', 'overcome'],
      ['The pole snaps. {stranded} lands softly, on {rescuer}.', 'injury'],
    ),
  ),
  rescue(
    'fainted',
    'Too Much Help',
    'Wild Halloos have found {stranded}, and have been bringing seeds. {rescuer} finds a mound, with a nose.',
    check(
      'dig',
      'Dig carefully',
      ['{rescuer} unpacks {stranded} and the team, and may keep a bag of the filling.', 'overcome', item('kebble', 2)],
      ['{rescuer} gets {stranded} out, and the donors come to ask where their winter has gone.', battle('angry')],
    ),
    check(
      'lore',
      'Give the call for “all better”',
      ['Four hundred of them take it all back in a minute, and leave {stranded} to {rescuer}.', 'overcome'],
      ['That was “here is another”. {stranded} has to dig {rescuer} out, and one thing is never found.', 'loseItem'],
    ),
  ),
  rescue(
    'fainted',
    'Adrift',
    '{stranded} put the team on a log, to float them home. {rescuer} finds the log going round and round a pool, on its third day.',
    check(
      'swim',
      'Go in and push',
      [
        '{rescuer} breaks the circle. {stranded} walks ashore, bearing steadily left, and both teams cheer.',
        'overcome',
        'bond',
      ],
      ['{rescuer} and {stranded} go round together until it rains. The pack gets off earlier.', 'loseItem'],
    ),
    check(
      'track',
      'See where the driftwood ends up',
      [
        '{rescuer} is waiting on the right sandbank when {stranded} is delivered, along with a lost block.',
        'overcome',
        item('legablock'),
      ],
      ['{rescuer} is standing exactly where the log comes in. {stranded} says sorry.', 'injury'],
    ),
    calling('wind', 'Raise a breeze', '{stranded} holds up a shirt, and {rescuer} takes the line at the jetty.'),
  ),
  rescue(
    'fainted',
    'The Last Biscuit',
    '{stranded} has been dividing it among the team since Sunday, and has had none. {rescuer} arrives in time for the crumb.',
    check(
      'forage',
      'Find a dinner, fast',
      [
        '{rescuer} is back with a hatful. {stranded} still serves the team first, and every legamon there sees it.',
        'overcome',
        'bond',
      ],
      ['{rescuer} finds nothing, and opens the pack instead. {stranded} eats something that was not food.', 'loseItem'],
    ),
    check(
      'heal',
      'Start them on broth, by the spoon',
      [
        '{stranded} is on solids by dusk, and tells {rescuer} everything that one thinks of while starving.',
        'overcome',
        'rumour',
      ],
      ['{stranded} takes the spoon, and some of {rescuer}.', 'injury'],
    ),
    spending(
      'kebble',
      'Open the Kebble',
      '{stranded} says that it is the finest thing ever cooked, and asks {rescuer} for the recipe.',
      'overcome',
    ),
  ),
  rescue(
    'injuries',
    'Only a Scratch',
    '{stranded} tells {rescuer} that the beacon went off by accident, and that lying here is a choice.',
    check(
      'heal',
      'Ask where it does not hurt',
      ['One elbow. {rescuer} bandages the rest of {stranded}, and has some ointment over.', 'overcome', item('aloe')],
      ['{stranded} proves it by walking to town, leaning on {rescuer}’s legamon with their whole weight.', hurt(4)],
    ),
    check(
      'lore',
      'Describe what sets in next',
      [
        '{rescuer} has only got to the second day when {stranded} asks for a stretcher, and tells all.',
        'overcome',
        'rumour',
      ],
      [
        '{rescuer} describes it so well as to faint. A carter brings in {stranded} and {rescuer} together, and charges for two.',
        money(-100),
      ],
    ),
  ),
  rescue(
    'injuries',
    'The Wrong Side of the River',
    '{rescuer} can see {stranded} quite clearly, propped against a rock. They have been waving at each other for an hour.',
    check(
      'swim',
      'Bring them over on your back',
      ['{rescuer} lands {stranded} dry from the ears up, and finds a fish in one pocket.', 'overcome', item('kebble')],
      ['They land two miles down. {stranded} is no worse, but {rescuer} now matches.', 'injury'],
    ),
    check(
      'dig',
      'Turn the river behind them',
      [
        '{stranded} is now on the right side without having moved, and {rescuer} pans the old bed.',
        'overcome',
        money(200),
      ],
      ['{stranded} walks out over the mud. The river has gone through {rescuer}’s camp.', 'loseItem'],
    ),
    calling('water', 'Send your legamon', '{stranded} crosses like royalty, while {rescuer} gives advice.'),
  ),
  rescue(
    'injuries',
    'Last Words',
    '{stranded} has had days to prepare some, and does not mean to waste them just because {rescuer} has come.',
    check(
      'camp',
      'Make soup, and let them run on',
      [
        'At the smell of it, {stranded} decides to finish another time. {rescuer} has heard some useful things.',
        'overcome',
        'rumour',
      ],
      ['{stranded} recovers enough to criticise the soup, which {rescuer} has spilt down one leg.', 'injury'],
    ),
    check(
      'run',
      'Pick them up in mid-sentence',
      ['{rescuer} has {stranded} at the clinic before the part about the funeral.', 'overcome', 'bond'],
      ['{rescuer} makes good time, and {stranded} lists each thing as it bounces out of the pack.', 'loseItem'],
    ),
    spending(
      'yummyJuice',
      'Stop their mouth with Yummy Juice',
      'The last word is “glug”. {rescuer} walks {stranded} home, and promises never to repeat the rest.',
      'overcome',
    ),
  ),
  rescue(
    'injuries',
    'The Fog',
    '{rescuer} has reached the beacon, and cannot see it. Somewhere near, {stranded} is too hoarse to shout, and is banging a spoon.',
    check(
      'track',
      'Go by the spoon',
      ['{rescuer} walks straight to {stranded}, and stops just in time.', 'overcome'],
      ['{rescuer} finds a woodpecker, then a bog, and then {stranded}, by falling over them.', 'injury'],
    ),
    check(
      'forage',
      'Think where you would crawl to',
      ['{stranded} is in the only berry patch for miles, and has left {rescuer} some.', 'overcome', item('kebble', 2)],
      ['{stranded} is in the berry patch. So is its owner, whom {rescuer} greets warmly by mistake.', battle('angry')],
    ),
    using(
      'flashlight',
      'Shine a light, and stand still',
      '{stranded} arrives on hands and knees, and tells {rescuer} that they are saved.',
    ),
  ),
];
