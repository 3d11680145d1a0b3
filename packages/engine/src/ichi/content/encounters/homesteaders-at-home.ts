// Homesteaders whose trouble is with their families, their neighbours or the law.
import { battle, check, homesteader, hurt, item, money, next, scene, simply, spending } from '../scene.ts';
import { GREEN_LANDS, LOWLANDS, OUTDOORS, STONY_LANDS, UPLANDS } from './settings.ts';

export const HOMESTEADERS_AT_HOME = [
  homesteader(
    OUTDOORS,
    'Early',
    'A man runs out of a cabin, asks whether you are the midwife, and faints. From indoors, a calm voice says that you will do.',
    check(
      'heal',
      'Roll up your sleeves',
      ['A girl. The mother did the work, but says that you held the lamp nicely.', 'helped', 'bond'],
      ['You come round next to the father. She has managed, and has made you both tea.', 'delay'],
    ),
    check(
      'run',
      'Fetch the real one',
      ['You bring her the last mile on your back, with her bag in your teeth.', 'helped'],
      ['You find a Halloo hole. The midwife stops to strap you up, going home.', 'injury'],
    ),
    simply('Bring him round and send him in', 'Behind you there is a second thud, and then a thin, cross cry.'),
  ),
  homesteader(
    OUTDOORS,
    'Proving Up',
    'The claim is forfeit unless it has a house with a glass window by noon. They have three walls and a bottle, and the inspector is in sight.',
    check(
      'mend',
      'Glaze the bottle into a wall',
      ['He looks through it, sees a small green world, and signs.', 'helped'],
      ['They now have two walls, and you have a cut hand.', 'injury'],
    ),
    check(
      'lore',
      'Ask him to define “house”',
      ['The Act does not say how many walls. He is so interested that he gives you a lift.', 'helped', 'shortcut'],
      ['He defines “obstruction”.', money(-150)],
    ),
    check(
      'forage',
      'Find a sheet of mica',
      ['It lets in light, which is all that the Act requires. You are the first guest.', 'helped', 'heal'],
      ['You get back at ten past, and stay to help with the appeal.', 'delay'],
    ),
    simply('Leave before you are a witness', 'They are holding up a blanket with a door drawn on it.'),
  ),
  homesteader(
    OUTDOORS,
    'The Letter Home',
    'She has told her mother for six years that they have a mansion and an orchard. Her mother is on Thursday’s coach.',
    check(
      'charm',
      'Help her write the truth',
      ['The answer comes by wire: KNEW ALL ALONG. BRINGING CURTAINS.', 'helped'],
      ['She bursts into tears at “Dear Mother”, and you cannot very well go.', 'delay'],
    ),
    check(
      'forage',
      'Run up an orchard by Thursday',
      ['Thirty saplings, with the apples tied on. Her mother did the same to hers.', 'helped', item('kebble')],
      ['The thing that you uproot for a pear tree is inhabited.', battle('wild')],
    ),
    spending(
      'hardCandy',
      'Give her something for the best dish',
      'One shop-bought sweet, on a doily. She thinks that she can face it now.',
      'helped',
    ),
    simply('Say that it is a nice tree', 'She has been describing it from different sides.'),
  ),
  homesteader(
    OUTDOORS,
    'The Sleepwalker',
    'A farmer in a nightcap is ploughing by moonlight, fast asleep, towards the quarry. His wife says that it is death to wake him.',
    check(
      'sneak',
      'Turn the team without his noticing',
      ['You steer him up and down until the whole field is done.', 'helped'],
      ['He wakes, lives, and takes you for a horse thief.', battle('trainer')],
    ),
    check(
      'charm',
      'Tell him softly that it is Sunday',
      ['He unhitches, puts on a tie, and goes to bed. Nobody minds if you take the hayloft.', 'helped', 'heal'],
      ['He starts on the sermon, and you cannot leave him.', 'delay'],
    ),
    spending(
      'airHorn',
      'Risk it with the Air Horn',
      'It is not death, though he says that it was close. She keeps the horn.',
      'helped',
      hurt(2),
    ),
    simply('Point out that the ox is awake', 'So it is, and it stops at the edge, as it does most nights.'),
  ),
  homesteader(
    LOWLANDS,
    'Miles from Anybody',
    'She has not seen a new face since the autumn before last. She has been saving things to say, and has them in a list.',
    check(
      'charm',
      'Sit down and listen',
      ['By item sixty she is laughing. Item sixty-one is really worth knowing.', 'helped', 'rumour'],
      ['You yawn at item twelve, and she starts again, more clearly.', 'delay'],
    ),
    check(
      'track',
      'Find her nearest neighbour',
      ['There has been another woman with a list, just behind that hill, all along.', 'helped'],
      ['It is something with a den.', battle('angry')],
    ),
    spending(
      'friendshipBracelet',
      'Give her your Friendship Bracelet',
      'She puts the list away. It will keep, she says, now that she has somebody to write to.',
      'helped',
    ),
    simply('Wave from the road', 'She adds you to the list.'),
  ),
  homesteader(
    GREEN_LANDS,
    'The Elopement',
    'The ladder is too short, the bride is on the sill, and her father is asleep directly below with his boots on.',
    check(
      'climb',
      'Be the rest of the ladder',
      ['She comes down you with a trunk and a clock.', 'helped'],
      ['You arrive in her father’s lap, followed by the clock.', 'injury'],
    ),
    check(
      'sneak',
      'Fetch her out by the stairs',
      [
        'Her father opens one eye, slips you a coin, and whispers that he thought they would never go.',
        'helped',
        money(50),
      ],
      [
        'The ninth stair. A match is struck.',
        next(
          scene(
            'Father',
            'He looks at the trunk, the ladder and you, and asks what your prospects are.',
            check(
              'charm',
              'Speak up for the real groom',
              ['By dawn they are discussing drainage, and she has gone back to bed.', 'helped'],
              ['He prefers you. It takes all day to get out of it.', 'delay'],
            ),
            simply('Show him your prospects', 'He sends for her brother, who has some too.', battle('trainer')),
          ),
        ),
      ],
    ),
    simply('Hold your peace', 'The groom has begun to dig up a flower bed to stand the ladder on.'),
  ),
  homesteader(
    UPLANDS,
    'The Schoolboy',
    'A very small boy is looking at a very large torrent. He has not missed a day in three years, and there is a certificate.',
    check(
      'swim',
      'Take him over on your head',
      ['He is marked present, and dry from the knees up.', 'helped'],
      ['You both come out on the side that you went in, without your lunch.', 'loseItem'],
    ),
    check(
      'lore',
      'Hold school here, and write a note',
      ['The teacher accepts it. So does he, and he tells you what the big boys know.', 'helped', 'rumour'],
      ['He has to take you through long division, and will not be hurried.', 'delay'],
    ),
    simply('Tell him that it is a holiday', 'He gives you a look that you remember for years.'),
  ),
  homesteader(
    STONY_LANDS,
    'Snakebit',
    'A prospector is sitting against a rock, dictating his will to a mule. The mule is getting everything.',
    check(
      'heal',
      'Look at the bite',
      ['One hole, with a cactus spine in it. He asks the mule to forget what it heard.', 'helped'],
      ['The snake is still in the boot, and your legamon finds it.', 'poison'],
    ),
    check(
      'forage',
      'Find snakeroot',
      ['It tastes so bad that he gets up to complain. There is some left.', 'helped', item('antitoxin')],
      ['By the time that you are back he has recovered, and gone off with your hat.', 'delay'],
    ),
    spending('antitoxin', 'Give him Antitoxin', 'He rallies at once. The mule takes it well.', 'helped'),
    simply('Witness the will', 'He is still adding codicils when you are out of earshot.'),
  ),
];
