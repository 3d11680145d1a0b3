// The rangers, who come for stuck trainers when nobody else does.
import { after, afterFailing } from '../folk/shorthand.ts';
import type { Character } from '../lore.ts';
import { battle, check, hurt, item, scene, simply, spending, using } from '../scene.ts';

export const RANGERS: Character[] = [
  {
    name: 'Ranger Odessa Pike',
    role: 'ranger',
    look: 411,
    about: 'Has carried two hundred people out of the wild, and remembers what each forgot to pack.',
    line: 'Two hundred and one. Put your arm round my neck, and do not explain.',
    teaches: 'camp',
    scenes: [
      scene(
        'Kit Inspection',
        'Ranger Pike would like to see inside your pack. It is not the law, she says, but it saves her a trip.',
        using(
          'tent',
          'Show her a proper outfit',
          'She looks for something to criticise, and has to give you supper instead.',
          item('kebble'),
        ),
        simply('Take the lecture', 'It has eleven headings, and ends with a present.', item('matches', 2)),
      ),
      scene(
        'The One She Missed',
        'Ranger Pike is quartering a hillside on her day off. A boy’s beacon went out here nine years ago, before she reached it.',
        check(
          'track',
          'Search with her',
          [
            'Under an overhang is a scratched note: GOT TIRED OF WAITING, GONE TO SEA. She laughs until she has to sit down.',
            'friend',
          ],
          ['You find nothing. She says that is what she usually finds.', 'delay'],
        ),
        simply('Leave her to it', 'She has already turned back to the ground.'),
      ),
      scene(
        'A Postcard',
        'Ranger Pike has had a card from a ship’s cook, nine years late. She has read it while walking, and turned her ankle, and has no bandage with her.',
        check(
          'heal',
          'Strap it, and say nothing',
          ['She appreciates both.', 'friend', item('aloe')],
          ['She talks you through it, four times.', 'delay'],
        ),
        simply('Ask to see inside her pack', 'She supposes that she had that coming.', 'rumour'),
      ),
    ],
    memories: [
      after(
        'Show her a proper outfit',
        'She has been holding you up to other people as an example, and would value your eye.',
        simply(
          'Ask what the boy had packed',
          'Oilskins, she says, and a book on knots. Then she says, “Oh,” and looks towards the sea.',
          'friend',
        ),
      ),
      after('Take the lecture', 'She asks if you have still got the matches, and for once does not wait to check.'),
      after('Search with her', 'She wrote to every port after you found that note.'),
      afterFailing(
        'Search with her',
        'She has not forgotten that you stayed and looked.',
        simply(
          'Carry her, for a change',
          'She says that you are doing it wrong, and then that it makes you number one.',
          'friend',
        ),
      ),
      after('Leave her to it', 'She went on looking after you left, and says that she was quite right to.'),
      after('Ask what the boy had packed', 'You were right about the oilskins.'),
    ],
  },
  {
    name: 'Ranger Tom Quill',
    role: 'ranger',
    look: 412,
    about: 'The newest ranger in the service. His badge is very clean.',
    line: 'I found you! I mean, remain calm. I actually found you!',
    teaches: 'swim',
    scenes: [
      scene(
        'Routine Patrol',
        'Ranger Quill asks whether you are lost. When you say no, he asks, casually, where you would say this was.',
        check(
          'lore',
          'Turn his map the right way up',
          ['A great deal becomes clear to him, including a short way for you.', 'shortcut'],
          ['Now there are two of you.', 'delay'],
        ),
        simply('Point towards town', 'He says that is correct, well done.'),
      ),
      scene(
        'The Resignation',
        'Ranger Quill is on a rock in midstream, where he went to rescue what turned out to be a log. He is composing a letter to his chief.',
        check(
          'swim',
          'Get into trouble near him',
          [
            'He is in the water before he can think, and does it perfectly. He never learns that you could touch bottom.',
            'friend',
          ],
          ['You get into real trouble, and are both saved by the log.', 'injury'],
        ),
        using(
          'rope',
          'Throw him a line',
          'You tell him that everybody starts with logs. He tears up the letter.',
          'friend',
        ),
        simply('Tell him that it is only knee deep', 'He adds a paragraph.'),
      ),
      scene(
        'Mud on the Badge',
        'Ranger Quill comes down the trail with a prospector on his back, his sixth this year. He knows exactly where he is.',
        check(
          'heal',
          'Lend a hand with the patient',
          ['You work like old partners. He splits his supplies with you.', 'friend', item('antitoxin')],
          ['He gently redoes it all, while the prospector bites your legamon.', hurt(1)],
        ),
        simply('Ask him the way', 'He has waited so long for somebody to ask.', 'shortcut'),
      ),
    ],
    memories: [
      after(
        'Turn his map the right way up',
        'He has held the map your way ever since, and it has brought him here.',
        simply(
          'Ask him, as a map reader, for the ford',
          'He finds it, and walks ashore along it, explaining.',
          'friend',
        ),
      ),
      afterFailing('Turn his map the right way up', 'He hails you as a fellow sufferer.'),
      after('Point towards town', 'He went where you pointed, and kept going.'),
      after(
        'Get into trouble near him',
        'You were his first rescue, and he asks if you are keeping out of rivers.',
        simply(
          'Say that you owe him your life',
          'He says that it was nothing, and insists on seeing you to the next ridge.',
          'shortcut',
          'heal',
        ),
      ),
      afterFailing('Get into trouble near him', 'He has had swimming lessons since your day with the log.'),
      after('Throw him a line', 'He carries a rope like yours now.'),
      after(
        'Tell him that it is only knee deep',
        'His resignation was refused, and he has been proving you wrong ever since.',
      ),
      after(
        'Ask him, as a map reader, for the ford',
        'He has been put in charge of fords, and says that he has you to thank.',
      ),
    ],
  },
  {
    name: 'Ranger Juniper Sayre',
    role: 'ranger',
    look: 413,
    about: 'Has the farthest station, and uses about forty words a year.',
    line: 'Saw your smoke.',
    teaches: 'sneak',
    scenes: [
      scene(
        'Hush',
        'A stump turns out to be Ranger Sayre. She lifts one finger, and points it at a thicket.',
        check(
          'sneak',
          'Get down beside her',
          ['For an hour you watch something that is not in the books. She nods.', 'rumour'],
          ['A twig snaps, and the thicket comes out.', battle('angry')],
        ),
        simply('Go quietly round', 'When you look back, it is a stump again.'),
      ),
      scene(
        'The Orphan',
        'Ranger Sayre has something small and wet inside her coat. “Poachers,” she says, and then, with an effort, “Won’t eat.”',
        check(
          'forage',
          'Find what its mother would have',
          ['It is grubs, chewed. You do what has to be done, and she grips your shoulder.', 'friend'],
          ['It refuses eleven things, one at a time.', 'delay'],
        ),
        spending(
          'yummyJuice',
          'Try Yummy Juice on a rag',
          'It takes hold like a pump. “Huh,” she says, warmly.',
          'friend',
        ),
        simply('Say that you are sorry', 'She buttons the coat.'),
      ),
      scene(
        'Turning Loose',
        'The orphan is grown, and Ranger Sayre has released it nine times. It is standing behind her now.',
        check(
          'charm',
          'Tell her that it has chosen',
          ['She thinks about it. “Name’s Gerald,” she admits.', 'friend', 'bond'],
          ['It thinks that you are trying to take it away.', battle('wild')],
        ),
        simply('Share their fire', 'Nobody says anything all evening. It is very good.', 'heal'),
      ),
    ],
    memories: [
      after(
        'Get down beside her',
        '“You,” she says. “Quiet one. Good.”',
        simply(
          'Sit still, and let it come to you',
          'It takes four hours and a crumb. She has seen nobody else who could.',
          'friend',
        ),
      ),
      afterFailing('Get down beside her', '“Twig,” she says, by way of greeting.'),
      after('Go quietly round', 'It is the same stump. You nod to it, and it nods.'),
      after(
        'Find what its mother would have',
        'Something large smells your breath, and remembers the grubs.',
        simply(
          'Let it sit on you',
          '“Uncle,” she explains. It has brought you something that it dug up.',
          'bond',
          item('fang'),
        ),
      ),
      afterFailing('Find what its mother would have', '“Twelfth thing,” she tells you. “Cheese.”'),
      after('Try Yummy Juice on a rag', '“Still wants the rag,” she says.'),
      after('Say that you are sorry', '“Lived,” she says, a little pointedly.'),
      after('Sit still, and let it come to you', 'She moves over on the log before you ask.'),
    ],
  },
];
