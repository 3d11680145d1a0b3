// The cattle barons and iron tycoons, who pay to have the ruins dug.
import { after, afterFailing } from '../folk/shorthand.ts';
import type { Character } from '../lore.ts';
import { battle, calling, check, item, money, paying, scene, simply, spending } from '../scene.ts';

export const MAGNATES: Character[] = [
  {
    name: 'Augusta Thorne',
    role: 'baron',
    look: 401,
    about: 'Came out with one Dogie and now owns the horizon. Has not been contradicted since.',
    line: 'There is something under my grass that I did not put there. Go and see what.',
    teaches: 'track',
    scenes: [
      scene(
        'Trespass',
        'Augusta Thorne reins in to tell you whose land this is. She keeps looking past you, at the ground.',
        check(
          'track',
          'Ask what she has lost',
          ['One old cow, she says, of no value. You point out the tracks, and she is off without a word.', 'rumour'],
          ['She has lost nothing, and the fine is fifty.', money(-50)],
        ),
        simply('Apologise and move along', 'She tells you whose land that is, too.'),
      ),
      scene(
        'Of No Value',
        'Augusta Thorne is up to her waist in a mudhole, holding an ancient Milchback’s head above the slime. “She was my first,” she says. “Do not stand there.”',
        check(
          'dig',
          'Dig them out',
          ['All three of you lie on the bank. She says that you may call her Gus, once.', 'friend'],
          ['Her hands arrive at dawn and do it properly.', 'delay'],
        ),
        spending(
          'rope',
          'Haul with your Rope',
          'It parts just as the cow comes free. She looks at you as if learning a brand.',
          'friend',
        ),
        simply('Go for her foreman', 'He gives you something to have seen nothing.', money(50)),
      ),
      scene(
        'The Gate',
        'Augusta Thorne is cutting her own wire. The old cow likes to wander, she says, and if homesteaders use the gap, that cannot be helped.',
        check(
          'mend',
          'Hang a proper gate',
          ['She leaves off the lock, and sends you away with the morning’s milking.', 'friend', item('gruffleMilk')],
          ['The wire gets a last bite.', 'injury'],
        ),
        simply('Be the first one through', 'It cuts off a whole day.', 'shortcut'),
      ),
    ],
    memories: [
      after(
        'Ask what she has lost',
        'She followed the tracks that you showed her, and has been following them most days since.',
        simply(
          'Call the cow as you heard her do',
          'It gets up by itself, to see who else knows that name. She asks you never to repeat it.',
          'friend',
        ),
      ),
      afterFailing('Ask what she has lost', 'She will remit your fine, she says, if you are quick.'),
      after('Apologise and move along', 'For once she does not tell you whose land it is.'),
      after('Dig them out', 'You have had your one “Gus”, she reminds you, but she is nearly smiling.'),
      afterFailing(
        'Dig them out',
        'You stayed until dawn, however uselessly, and she has had you taken off the list of trespassers.',
        simply(
          'Hold the wire for her',
          'She says that you are better at standing still. It is meant warmly.',
          'friend',
        ),
      ),
      after('Haul with your Rope', 'She has not forgotten that she owes you a rope, and dislikes it.'),
      after('Go for her foreman', 'She understands that you saw nothing, and you are not seeing this.'),
      after('Call the cow as you heard her do', 'She gives you a look, in case you were going to say the name.'),
    ],
  },
  {
    name: 'Colonel Lucius Bray',
    role: 'baron',
    look: 402,
    about: 'Owns sixty thousand head and was never in any army. Collects antiquities by the ton.',
    line: 'I want the oldest thing in that hole, and I want it by the time my guests arrive.',
    teaches: 'lore',
    scenes: [
      scene(
        'The Collector',
        'Colonel Bray has stopped his carriage to show somebody his newest relic, a ceremonial crown. It has a spout.',
        check(
          'lore',
          'Tell him what it is',
          ['He is silent, then asks who else knows, then pays you to be the only one.', money(200)],
          ['You say “kettle” but cannot prove it. His driver takes offence for him.', battle('trainer')],
        ),
        simply('Admire it', 'He puts it on, and gives you a sweet.', item('hardCandy')),
      ),
      scene(
        'The Appraisal',
        'Colonel Bray sits on a crate by the road. A professor has been through his collection, and nine hundred pieces were made last year by the same man.',
        check(
          'charm',
          'Ask why he started',
          ['He found a bead when he was six, and nothing since has felt like it. He has never told anyone.', 'friend'],
          ['He tells you instead about the war that he was not in, all of it.', 'delay'],
        ),
        simply('Leave him to it', 'He is using the crown to make tea.'),
      ),
      scene(
        'On His Knees',
        'A stout man in shirtsleeves is going over a gravel bar with a teaspoon. It is Colonel Bray, and he has found nothing for weeks, and he looks ten years younger.',
        check(
          'dig',
          'Sift beside him',
          ['You nudge a bead to where he will find it. He knows, and shakes your hand anyway.', 'friend', money(100)],
          ['You find a teaspoon. It is his other one.', 'delay'],
        ),
        simply('Share his lunch', 'He still travels with a cook.', 'heal'),
      ),
    ],
    memories: [
      after(
        'Tell him what it is',
        'After what you said about the kettle, he sent for an expert.',
        simply(
          'Tell him that it is a very good kettle',
          'It is the first true thing that anybody has said of his collection. He pours you a cup.',
          'friend',
        ),
      ),
      afterFailing('Tell him what it is', 'He owes you an apology about the kettle, and so does his driver.'),
      after('Admire it', 'You admired it, he says bitterly. Everybody did.'),
      after(
        'Ask why he started',
        'You asked why he started, and so he has started again.',
        simply(
          'Ask to see the place where he found the bead',
          'It is this one. He shows you the way that he came, aged six, which is much the quickest.',
          'shortcut',
          'rumour',
        ),
      ),
      afterFailing('Ask why he started', 'Telling you about the war, he noticed that he was bored too.'),
      after('Leave him to it', 'You left him with his tea, and he seems to have come to some decision over it.'),
      after('Tell him that it is a very good kettle', 'He has sold all but your kettle.'),
    ],
  },
  {
    name: 'Cornelia Stroud',
    role: 'tycoon',
    look: 403,
    about: 'Builds railways with a ruler, and regards mountains as a clerical error.',
    line: 'That ruin is in the way of my line. Find out what it is before I have it filled.',
    teaches: 'mend',
    scenes: [
      scene(
        'The Straight Line',
        'Cornelia Stroud is sighting through a level, and you are in the way. So is a hill full of Halloo burrows.',
        check(
          'climb',
          'Carry her pole to the top',
          ['She pays by the foot, to the penny.', money(150)],
          ['You come down by the straightest line, which she notes with approval.', 'injury'],
        ),
        simply('Mention the burrows', 'She says that they will be compensated.'),
      ),
      scene(
        'Subsidence',
        'Cornelia Stroud’s private engine has sunk to the funnel in the hill. She is on the roof, checking her arithmetic, ringed by thousands of small, satisfied faces.',
        check(
          'charm',
          'Open negotiations',
          [
            'They will dig her out in return for a bend. She signs, and asks whether you always talk to the locals first.',
            'friend',
          ],
          ['They send up their champion.', battle('angry')],
        ),
        calling(
          'ground',
          'Have your legamon interpret',
          'It softens some of the language, both ways. She is in your debt, and writes it down.',
          'friend',
        ),
        simply('Say nothing, audibly', 'She hears it.'),
      ),
      scene(
        'The Bend',
        'Cornelia Stroud is looking at the only curve on her railway. Passengers have written in about the view, and she has come to see what they mean.',
        check(
          'mend',
          'Help her put up a bench',
          ['She sits for four whole minutes, then has you dropped off down the line.', 'friend', 'shortcut'],
          ['It is not level, and neither of you can leave it.', 'delay'],
        ),
        paying(50, 'Buy a ticket', 'She punches it herself.', 'shortcut'),
        simply('Look with her', '“Yes,” she says at last. “I see.”'),
      ),
    ],
    memories: [
      after(
        'Carry her pole to the top',
        'She notes that your figures were right, so it must be the hill that is wrong.',
      ),
      afterFailing('Carry her pole to the top', 'It gave way just where you did, she observes.'),
      after(
        'Mention the burrows',
        'You did mention the burrows. She has found the place in her notebook.',
        simply(
          'Do not say that you told her so',
          'She waits, and times it. At five minutes she offers you her hand and the Halloos their bend.',
          'friend',
        ),
      ),
      after(
        'Open negotiations',
        'She has named your bend after you, on the drawings.',
        simply('Show your pass, as its negotiator', 'There is no such pass. She writes one.', 'shortcut', money(100)),
      ),
      afterFailing('Open negotiations', 'She gave in soon after meeting their champion, as you did.'),
      after('Have your legamon interpret', 'She has you in her book still, under Liabilities.'),
      after('Say nothing, audibly', 'She could go on hearing it for weeks, she says, and in the end she went round.'),
      after('Do not say that you told her so', 'You have still not said it, and she has stopped timing you.'),
    ],
  },
  {
    name: 'Ezekiel Flint',
    role: 'tycoon',
    look: 404,
    about: 'Went down the pit at nine and owned it at thirty. Has not been underground since.',
    line: 'There is a metal down there that my furnaces cannot melt. I would go myself, but I am busy.',
    teaches: 'dig',
    scenes: [
      scene(
        'At the Pithead',
        'Ezekiel Flint has dropped his watch ten feet down a prospect hole with a good ladder. He offers you a ridiculous sum to fetch it.',
        check(
          'climb',
          'Fetch it',
          ['He pays from well back. His hands are not steady.', money(250)],
          ['It was a good ladder.', 'injury'],
        ),
        simply('Say that he could get it himself', 'He says that he never liked that watch.'),
      ),
      scene(
        'Three Days',
        'Ezekiel Flint is camped with six lamps burning. He was under a fall for three days once, he says, with a Hobnail that dug him out and was left behind.',
        check(
          'camp',
          'Sit up with him',
          ['By dawn he has let you put out five.', 'friend'],
          ['You knock over a lamp, and he leaves in the night with his cook and your breakfast.', 'loseItem'],
        ),
        spending(
          'flashlight',
          'Give him your Flashlight',
          'He owns the factory, but nobody ever gave him one.',
          'friend',
          item('titaniumCube'),
        ),
        simply('Bid him good night', 'You can see his camp for miles.'),
      ),
      scene(
        'Ten Steps',
        'Ezekiel Flint stands at the mouth of an old working with a bag of bent nails. Something in there has been tapping his old shift signal, and he comes every week and gets a step further.',
        check(
          'track',
          'Go in ahead and find it',
          ['It is grey and huge and knows him at once. You wait outside for both of them.', 'friend', 'bond'],
          ['It is some other tenant.', battle('wild')],
        ),
        simply('Hold his coat', 'Eleven steps. He tells you something that the board does not know.', 'rumour'),
      ),
    ],
    memories: [
      after(
        'Fetch it',
        'You saw his hands that day, and never spoke of it, so he may as well tell you why.',
        simply(
          'Ask to hear the watch',
          'It was all that he could hear, those three days. He lets you hold it until he sleeps.',
          'friend',
        ),
      ),
      afterFailing('Fetch it', 'He saw you go down with that ladder, and has not slept properly since.'),
      after(
        'Say that he could get it himself',
        'You said that he could get it himself. He would like to explain why not.',
      ),
      after(
        'Sit up with him',
        'He is down to the one lamp that you left him.',
        simply(
          'Take his arm, and count for him',
          'At nineteen, something grey puts its head in the bag. He cannot speak, and pays you instead.',
          'bond',
          money(250),
        ),
      ),
      afterFailing(
        'Sit up with him',
        'After you upset the lamp he was in the dark for a whole minute, and it has set him thinking.',
      ),
      after('Give him your Flashlight', 'He has your Flashlight on a chain.'),
      after(
        'Bid him good night',
        'Nobody had wished him a good night in years, he says, and he has been trying to have one.',
      ),
      after('Ask to hear the watch', 'He has left the watch at home, and wanted you to know.'),
    ],
  },
];
