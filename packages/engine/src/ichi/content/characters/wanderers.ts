// The wanderers, who hold no office and turn up anywhere.
import { after, afterFailing } from '../folk/shorthand.ts';
import type { Character } from '../lore.ts';
import { calling, check, hurt, item, money, paying, scene, simply, spending } from '../scene.ts';

export const WANDERERS: Character[] = [
  {
    name: 'Professor Amaryllis Finch',
    role: 'wanderer',
    look: 431,
    about: 'Was laughed out of a university for her theory of the ruins, and has had six better ones since.',
    line: 'Do not move. You are standing on my evidence.',
    teaches: 'lore',
    scenes: [
      scene(
        'Theory Seven',
        'Professor Finch’s life’s work is blowing across the country in four hundred loose pages.',
        check(
          'run',
          'Chase them',
          ['You get all but the conclusion, which she says was wrong anyhow. She tells you why.', 'rumour'],
          ['You follow page ninety over a bank.', 'injury'],
        ),
        calling('wind', 'Have them blown back', 'They arrive in a new order, which she finds persuasive.', 'rumour'),
        simply('Hand her the one on your face', 'She reads it with interest.'),
      ),
      scene(
        'Theory Eight',
        'Professor Finch is feeding her notes to the fire. She has been wrong for thirty years, she says, and would like at least to be warm.',
        check(
          'lore',
          'Show her what she got right',
          ['It is a footnote, but it holds. She beats out chapter two with her hat.', 'friend'],
          ['You cannot find anything, and it takes all night.', 'delay'],
        ),
        spending(
          'matches',
          'Light her a different fire',
          'With her feet thawed, she allows that some of it might be kept.',
          'friend',
        ),
        simply('Warm your hands', 'It is very dry material.'),
      ),
      scene(
        'No Theory',
        'Professor Finch has given up explaining, and is only writing down what is there. It is going to be a great book.',
        check(
          'dig',
          'Open a trench for her',
          ['She puts you in the acknowledgements, and lets you hold the find.', 'friend', 'remnant'],
          ['You establish that nothing is there. She writes it down.', 'delay'],
        ),
        simply('Read the latest page', 'It is the first that you have understood.', 'rumour'),
      ),
    ],
    memories: [
      after(
        'Chase them',
        'She has been rereading the pages that you saved, which was a mistake.',
        simply(
          'Quote page ninety, which you read as you ran',
          'Nobody has ever quoted her. She snatches it back out of the flames.',
          'friend',
        ),
      ),
      afterFailing(
        'Chase them',
        'She asks after your ankle. Page ninety was not worth it, she has decided, nor any of the others.',
      ),
      after('Have them blown back', 'She published them in your legamon’s order, and the reviews have come.'),
      after(
        'Hand her the one on your face',
        'The page on your face was the only one that she got back, so she has written the rest again.',
      ),
      after(
        'Show her what she got right',
        'She has had your footnote framed.',
        simply(
          'Ask what has come of the footnote',
          'It leads to a spot just over there, and she lets you lift the turf.',
          'rumour',
          item('sparklingGem'),
        ),
      ),
      afterFailing(
        'Show her what she got right',
        'It was a great release, she says, when even you could find nothing.',
      ),
      after('Light her a different fire', 'She dates everything now from the night of your match.'),
      after(
        'Warm your hands',
        'She recalls that you found her work warming, and it is the best notice that she has had.',
      ),
      after('Quote page ninety, which you read as you ran', 'She introduces you to her mule as her reader.'),
    ],
  },
  {
    name: 'Honest Barnaby',
    role: 'wanderer',
    look: 432,
    about: 'Sells a tonic from a yellow wagon. The name came with the wagon.',
    line: 'Friend, you look like somebody who can tell a bargain from a distance. Stay about there.',
    teaches: 'charm',
    scenes: [
      scene(
        'The Tonic',
        'Honest Barnaby’s tonic cures gout, rust and homesickness. For you, he will take a loss.',
        paying(
          100,
          'Buy a bottle',
          'It is Yummy Juice with the label changed, so you have done rather well.',
          item('yummyJuice'),
        ),
        check(
          'heal',
          'Ask for a sample, and name what is in it',
          ['He pays you to lower your voice.', money(100)],
          ['Your legamon drinks the sample.', 'poison'],
        ),
        simply('Walk on', 'The price follows you down the road, dropping.'),
      ),
      scene(
        'It Worked',
        'Honest Barnaby is hiding under his wagon. A batch has actually cured somebody, a crowd is coming for more, and he has no idea what he put in it.',
        check(
          'forage',
          'Work it out from the dregs',
          ['Willow bark fell in the tub. He looks at you like a man sentenced to honest work.', 'friend'],
          ['It was not the red berries.', 'poison'],
        ),
        simply(
          'Tell the crowd that he went east',
          'A hand comes out from under the wagon with a coin in it.',
          money(50),
        ),
      ),
      scene(
        'As Advertised',
        'Honest Barnaby’s new label says HELPS SOME WITH HEADACHE. Trade is terrible, and he has never slept so well.',
        check(
          'charm',
          'Cry his wares for him',
          ['You make the truth sound almost as good. He pays you from the top shelf.', 'friend', item('syrumA')],
          ['You get carried away, and he makes you refund everybody.', money(-100)],
        ),
        simply('Try some', 'It helps some.', 'heal'),
      ),
    ],
    memories: [
      after(
        'Buy a bottle',
        'A voice hails you as a valued customer.',
        simply(
          'Say that yours was only Yummy Juice',
          'So the new batch was the first that he ever made himself. He has a gift, and is appalled.',
          'friend',
        ),
      ),
      after(
        'Ask for a sample, and name what is in it',
        'He has been hoping that you would come by, you with the nose.',
      ),
      afterFailing('Ask for a sample, and name what is in it', 'He trusts that your legamon has got its colour back.'),
      after('Walk on', 'The price, a voice tells you, is now nothing, if you will only stand in front of this wheel.'),
      after('Work it out from the dregs', 'He says that you ruined him, and shakes your hand.'),
      afterFailing(
        'Work it out from the dregs',
        'By leaving out what made you ill, he got there in the end.',
        simply(
          'Let him put you on the label, as “Before”',
          'Sales double, to two. He says that he never had a partner who stayed.',
          'friend',
          money(50),
        ),
      ),
      after(
        'Tell the crowd that he went east',
        'The crowd that you sent east came round again from the west, and he had to think of something.',
      ),
      after('Say that yours was only Yummy Juice', 'He has been making it himself ever since you spoke.'),
    ],
  },
  {
    name: 'Old Marguerite',
    role: 'wanderer',
    look: 433,
    about: 'Came with the first wagons, and did not see why she should stop when they did.',
    line: 'I was through here before it had a name. It was doing fine.',
    teaches: 'forage',
    scenes: [
      scene(
        'The First Wagon',
        'Old Marguerite is walking your way with a rosebush in a bucket. She has been looking for the right place for it for thirty-one years.',
        check(
          'forage',
          'Find it some water',
          ['She shows you a way that is on no map, since she never told anyone.', 'shortcut'],
          ['She finds some herself, and then has to come and find you.', 'delay'],
        ),
        simply('Suggest here', '“No,” she says.'),
      ),
      scene(
        'His Rose',
        'Old Marguerite has set the bucket down, and the leaves are yellow. Her husband carried it as far as the second river, she says, and if she plants it then they have arrived.',
        check(
          'heal',
          'Tend the roots',
          ['It wants more room than a bucket. She says that she knows, and lets you carry it a mile.', 'friend'],
          ['It has kept its thorns in good order.', hurt(2)],
        ),
        calling(
          'grass',
          'Let your legamon speak to it',
          'It puts out one bud. “Well, if you are both going to nag,” she says.',
          'friend',
        ),
        simply('Walk with her a while', 'She tells you about him. He sounds like a handful.', 'bond'),
      ),
      scene(
        'Cuttings',
        'Old Marguerite has thought of a way round it. She is planting a slip at every place that was nearly right, and there are roses all down the trail.',
        check(
          'dig',
          'Dig the next hole',
          [
            'She firms it in with her boot, and gives you something that she found in the first spring.',
            'friend',
            item('fourClove'),
          ],
          ['It is solid rock. She says that it was only nearly right.', 'delay'],
        ),
        simply('Follow the roses', 'They go by the best way.', 'shortcut'),
      ),
    ],
    memories: [
      after('Find it some water', 'She says that your water was the last that it enjoyed.'),
      afterFailing('Find it some water', 'She asks whether you have been lost lately, but her heart is not in it.'),
      after(
        'Suggest here',
        'She went back and looked at your spot again, she says, and it was still no.',
        simply(
          'Do not suggest anywhere',
          'She waits for it all afternoon. Then she says that you are learning, and gives you the handle.',
          'friend',
        ),
      ),
      after(
        'Tend the roots',
        'She has been thinking over what you said about the bucket.',
        simply(
          'Carry the bucket again',
          'It is a good deal lighter. She takes you by her own road, and feeds you.',
          'shortcut',
          'heal',
        ),
      ),
      afterFailing('Tend the roots', 'The piece that came away in your thumb took root, and gave her an idea.'),
      after('Let your legamon speak to it', 'She tells your legamon that it can stop nagging.'),
      after('Walk with her a while', 'Telling you about him reminded her that he never could stay in one place.'),
      after('Do not suggest anywhere', 'Since you would not say where, she has had to consider everywhere.'),
    ],
  },
];
