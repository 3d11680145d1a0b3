// The townsfolk, whose work takes them round every settlement, and who come to call on a trainer once a season.
import { after, afterFailing } from '../folk/shorthand.ts';
import type { Character } from '../lore.ts';
import { calling, check, item, money, paying, scene, simply, spending } from '../scene.ts';

export const TOWNSFOLK: Character[] = [
  {
    name: 'Lavinia Crake',
    role: 'townsfolk',
    look: 517,
    about: 'Carries the mail to every settlement, on foot, since she found that the mule was slowing her down.',
    line: 'Sign here. No, while walking.',
    teaches: 'run',
    scenes: [
      scene(
        'Postage Due',
        'Lavinia Crake has a parcel for you from home, with fifty owing on it. She has also forty letters to get round before the noon bell, and is marking time while she says so.',
        check(
          'run',
          'Work it off with half her bag',
          ['You finish on the stroke. The parcel is sweets, and a note about vests.', item('hardCandy')],
          ['You give the doctor the widow’s letter, and the widow the doctor’s. The parcel is held.'],
        ),
        paying(50, 'Pay what is owing', 'It is sweets, and a note about vests.', item('hardCandy')),
        simply(
          'Ask about the yellow letter in her hat',
          'She tells you somebody else’s business instead, very fast.',
          'rumour',
        ),
      ),
      scene(
        'The Dead Letter',
        'There is one letter that Lavinia Crake has never delivered. The rain had the address nine years ago, all but an L, and she has tried every L on the plains.',
        check(
          'lore',
          'Hold it up to the lamp',
          [
            'The pen has dented the paper. It says Lavinia. She stands quite still, which you have never seen.',
            'friend',
          ],
          ['You get it too near the lamp. Now there is no L.', money(-50)],
        ),
        check(
          'sneak',
          'Steam it open behind her back',
          [
            'It begins “Dear Vinnie”, and there is a banknote in it for whoever finds her. You seal up the rest.',
            money(300),
          ],
          ['She comes back for her hat. There is a fine for that, and she knows it to the coin.', money(-100)],
        ),
        simply(
          'Ask if she has tried herself',
          'She says that would be most irregular, and leaves without her bag. You carry it after her, and cannot help seeing a postcard.',
          'rumour',
        ),
      ),
      scene(
        'Return Post',
        'Lavinia Crake has read her letter. It is from her sister, who is sorry, and will wait at the coast until Tuesday. She wants to answer, but has only ever carried them.',
        check(
          'charm',
          'Help her find the words',
          [
            'She settles on “Delayed in transit. Love.” The reply takes six days, and has a present in it for you.',
            'friend',
            item('runningShoes'),
          ],
          ['It runs to nine pages, most of them about the old quarrel. She does not send it.'],
        ),
        paying(
          200,
          'Put her on the stage to the coast',
          'She gets out at the first hill and goes on ahead of it.',
          'friend',
        ),
        simply(
          'Mind the counter while she thinks',
          'You are paid the day rate, and she is still thinking.',
          money(150),
        ),
      ),
    ],
    memories: [
      after(
        'Work it off with half her bag',
        'She has told the whole route that you can keep up.',
        check(
          'run',
          'Try every L again, together',
          [
            'At the last door a child asks what her own name begins with. She sits down on the step.',
            'friend',
            item('yummyJuice'),
          ],
          ['There are more of them than you thought, and all live uphill.'],
        ),
      ),
      afterFailing(
        'Work it off with half her bag',
        'The doctor and the widow are engaged, she says, and it is your fault.',
        simply(
          'Say that letters find their own way',
          'She looks at you, then at the L, and then for a long time at nothing. You get your old parcel, free.',
          item('hardCandy'),
        ),
      ),
      after('Pay what is owing', 'She has you down as a prompt payer, and asks whether you are wearing the vest.'),
      after(
        'Ask about the yellow letter in her hat',
        'You asked about the letter in her hat. Nobody else ever has, and she has been working up to it since.',
        simply(
          'Ask who would write to her',
          '“Only my sister,” she says, “and she never,” and stops. She lets you hold the bag.',
          'friend',
        ),
      ),
      after('Hold it up to the lamp', 'She has had your lamp put on the list of postal equipment.'),
      afterFailing(
        'Hold it up to the lamp',
        'You burnt the envelope, so by regulation she had to look inside.',
        simply(
          'Own up that you are not sorry',
          'Nor is she. She writes that down, and it does for the whole letter.',
          'friend',
        ),
      ),
      after(
        'Steam it open behind her back',
        'The flap had come loose somehow. It mentions a banknote, and she does not look at you.',
        paying(
          300,
          'Find the banknote on the floor',
          'She says that things do turn up. It buys her ticket, and she leaves you her second-best shoes.',
          'friend',
          item('runningShoes'),
        ),
      ),
      afterFailing(
        'Steam it open behind her back',
        'She moves the kettle when she sees you. But it was open by then, and so she looked.',
      ),
      after(
        'Ask if she has tried herself',
        'It took her a month to get the proper form, but she tried herself.',
        simply(
          'Tell her to deliver it by hand',
          'That had not occurred to her either. She is a dot on the road before you can add anything.',
          'friend',
        ),
      ),
      after('Try every L again, together', 'She has sent that child a stamp album, and kept you a chair.'),
      afterFailing('Try every L again, together', 'It came to her on the way down from the last of those hills.'),
      after(
        'Say that letters find their own way',
        'What you said kept her up, and at four in the morning she signed for it.',
      ),
      after('Ask who would write to her', 'She says that you have the makings of a sorter.'),
    ],
  },
  {
    name: 'Horace Tibb of the Gazette',
    role: 'townsfolk',
    look: 521,
    about:
      'Writes, prints and delivers the only newspaper on the plains, and sends it angry letters under other names.',
    line: 'Could you do that again, and say something while you do it?',
    teaches: 'lore',
    scenes: [
      scene(
        'Local Youth',
        'Horace Tibb has a hole on page two, exactly your size. He licks his pencil, and asks how many bandits there were.',
        check(
          'charm',
          'Say forty',
          ['You give them a one-eyed chief. He pays by the inch.', money(200)],
          ['You lose count halfway, and he makes you buy the spoiled paper.', money(-50)],
        ),
        simply(
          'Tell it just as it was',
          'He has never tried that. He tells you something that he knows to be true, and so could not use.',
          'rumour',
        ),
        simply('Talk only about your legamon', 'It sits for an engraving, and is unbearable for a week.', 'bond'),
      ),
      scene(
        'A Real Story',
        'Horace Tibb has found out something true, and is ill with it. The feed company’s scales are wrong by a pound in ten, and the feed company is all his advertising.',
        check(
          'mend',
          'Take the scales apart in public',
          ['There is a fishing weight under the pan. He sets the headline with his eyes shut.', 'friend'],
          ['Now they are wrong by two pounds, and you are sent the bill.', money(-100)],
        ),
        paying(
          250,
          'Buy the back page, so that he can print it',
          'You have nothing to advertise. It says HELLO, and he cries on it.',
          'friend',
        ),
        simply('Let the feed company know', 'They are very much obliged to you.', money(300), item('kebble', 2)),
      ),
      scene(
        'Stop Press',
        'Somebody has been at Horace Tibb’s type in the night, and taken every E. He has the whole truth about the feed company ready, and the paper is due at dawn.',
        check(
          'track',
          'Follow the spilt Es',
          ['They lead to the manager’s boots. He gives you something from the review shelf.', 'friend', 'manual'],
          ['They lead to a nest, whose owner is using them.'],
        ),
        check(
          'lore',
          'Write it all without one',
          ['BIG FRAUD AT GRAIN SHOP. It is the best thing that he has ever printed.', 'friend', money(100)],
          ['You get as far as “The”.'],
        ),
        simply('Shout it in the street for him', 'People shout things back, and one of them is useful.', 'rumour'),
      ),
    ],
    memories: [
      after(
        'Say forty',
        'It was sixty by the time that he printed it, and he thinks that you can do anything.',
        check(
          'charm',
          'Call on the manager, as the terror of bandits',
          ['He has read about you, and confesses through the door.', 'friend', money(100)],
          ['He asks which eye it was.'],
        ),
      ),
      afterFailing('Say forty', 'He ran it as YOUTH CANNOT COUNT, and hopes that there are no hard feelings.'),
      after(
        'Tell it just as it was',
        'He printed what you said word for word, and a reader stopped him in the street to shake his hand. It has given him ideas.',
        simply(
          'Tell him to print it just as it is',
          'He does, with no adjectives. He says that it feels like going out without a hat.',
          'friend',
        ),
      ),
      after(
        'Talk only about your legamon',
        'Your legamon has had eleven letters, which he hands over before noticing you.',
        check(
          'forage',
          'Have his cover star weigh its own dinner',
          ['It knows to the crumb, and its face makes the front page.', 'friend', 'bond'],
          ['It eats the evidence.'],
        ),
      ),
      after(
        'Take the scales apart in public',
        'He wears the fishing weight on his watch chain, and has been digging further.',
      ),
      afterFailing(
        'Take the scales apart in public',
        'Since you mended the scales, even the feed company’s friends have noticed.',
      ),
      after(
        'Buy the back page, so that he can print it',
        'Nine people have written in to say hello back. It has made him bold.',
        simply(
          'Lend him the E from your HELLO',
          'He prints all night with the one, moving it along. You are made a director.',
          'manual',
        ),
      ),
      after(
        'Let the feed company know',
        'Somebody told the feed company. He cannot think who, and you are the only one that he still trusts.',
        paying(
          300,
          'Confess, and buy him new type with the money',
          'He asks how you spell your name, and then, after a while, leaves it out.',
          'friend',
          'rumour',
        ),
      ),
      after(
        'Call on the manager, as the terror of bandits',
        'The manager has found out how many bandits there really were, and has taken back his confession.',
      ),
      afterFailing(
        'Call on the manager, as the terror of bandits',
        'He has run a correction about your bandits, and found that he liked it.',
      ),
      after(
        'Tell him to print it just as it is',
        'He has not used an adjective since you spoke, and has made enemies at last.',
      ),
      after(
        'Have his cover star weigh its own dinner',
        'That picture of your legamon has cost the feed company half its trade.',
      ),
      afterFailing(
        'Have his cover star weigh its own dinner',
        'He has got fresh evidence, and keeps it on a high shelf when you come.',
      ),
    ],
  },
  {
    name: 'Mother Bao',
    role: 'townsfolk',
    look: 522,
    about: 'Drives a chuck wagon from town to town. Has never been seen to eat, or to let anybody stop.',
    line: 'You are thin. Do not argue with your mouth empty.',
    teaches: 'forage',
    scenes: [
      scene(
        'Clarence',
        'Mother Bao has to see a man about onions, and wants somebody to mind her sourdough. He is sixty years old, his name is Clarence, and he must be kept warm.',
        check(
          'camp',
          'Bank the fire and sit up with him',
          ['He rises an inch, which she says is affection. You are paid in provisions.', item('kebble', 3)],
          ['You wake with Clarence all round you, and some of him out of the door.'],
        ),
        calling(
          'fire',
          'Let your legamon curl round the crock',
          'They sigh at each other all night.',
          'bond',
          item('kebble'),
        ),
        simply(
          'Sell a spoonful to the hotel',
          'Their cook has been after it for years. It is only a spoonful.',
          money(200),
        ),
      ),
      scene(
        'A Death in the Family',
        'Clarence has gone flat and grey. Mother Bao’s grandmother carried him over the mountains in her armpit. She is serving crackers, and has not told anybody that they are thin.',
        check(
          'heal',
          'Feel for a bubble',
          [
            'There is one. You feed it rye by the pinch until morning, when it belches. So, from relief, does she.',
            'friend',
          ],
          ['You try brandy. It is not known what Clarence thought, but you pay for the brandy.', money(-50)],
        ),
        spending(
          'yummyJuice',
          'Try Yummy Juice',
          'He comes round, slightly pink, and is never quite the same.',
          'friend',
        ),
        simply('Take the crackers off her hands', 'Nobody else wants them.', item('kebble', 3)),
      ),
      scene(
        'Sit Down',
        'Mother Bao has a new crock going and has fed ninety drovers from it. It comes out that today is her birthday, and that nobody has cooked her a meal since she was seven.',
        check(
          'forage',
          'Cook for her, from what you can find',
          ['She tells you six things that are wrong with it, and has thirds.', 'friend', item('gruffleMilk')],
          ['She takes the spoon away, gently, and feeds you instead.', item('kebble')],
        ),
        paying(200, 'Take her to the hotel', 'She sends everything back, and has the time of her life.', 'friend'),
        simply('Do the washing up', 'Your legamon does the first rinse, and thinks that you are a genius.', 'bond'),
      ),
    ],
    memories: [
      after(
        'Bank the fire and sit up with him',
        'She sent for you because Clarence liked you.',
        check(
          'camp',
          'Build the fire just as you did before',
          ['About three in the morning he recognises it.', 'friend', item('kebble', 2)],
          ['It is a good fire, and he would have liked it.'],
        ),
      ),
      afterFailing(
        'Bank the fire and sit up with him',
        'She does not say that it began the night that you minded him. She says it to your legamon.',
        simply(
          'Look in the seams of your bedroll',
          'There is a good deal of Clarence there, dried and in perfect health. She kisses you on both ears.',
          'friend',
        ),
      ),
      after(
        'Let your legamon curl round the crock',
        'She asks for your legamon first, as the one who knew him best.',
        calling(
          'fire',
          'Let it curl round him again',
          'It will not be moved for two days. On the third, something sighs back.',
          'friend',
          'bond',
        ),
      ),
      after(
        'Sell a spoonful to the hotel',
        'The hotel’s bread has got very good, she says, and gives you a long look.',
        paying(
          300,
          'Buy the spoonful back',
          'The price has risen, like the spoonful. She decides to call it foresight.',
          'friend',
        ),
      ),
      after('Feel for a bubble', 'She introduces you to people as Clarence’s doctor.'),
      afterFailing(
        'Feel for a bubble',
        'Clarence came round a week after your brandy, and has been difficult in the mornings.',
      ),
      after('Try Yummy Juice', 'The pink bread has caught on, and she has named it after you.'),
      after(
        'Take the crackers off her hands',
        'She scraped Clarence off the lid and began again, alone. You were the only one who ate the crackers.',
        simply(
          'Serve her the last cracker, on a plate',
          'You have put a candle on it. She says that it is stale, and that she has something in her eye.',
          'friend',
        ),
      ),
      after(
        'Build the fire just as you did before',
        'She has had your way with a fire painted on the wagon, for reference.',
      ),
      afterFailing(
        'Build the fire just as you did before',
        'There was some of him on the poker that you used, and it took.',
      ),
      after('Look in the seams of your bedroll', 'She has asked that your bedroll never be washed.'),
      after('Let it curl round him again', 'There is a bun on the tailboard in the shape of your legamon.'),
      after('Buy the spoonful back', 'She counts the spoons when you come, but fondly.'),
    ],
  },
  {
    name: 'Pocket',
    role: 'townsfolk',
    look: 555,
    about:
      'About nine. Rides under the stage from town to town, and means to be champion as soon as she has a legamon.',
    line: 'I was only keeping it warm for you.',
    teaches: 'sneak',
    scenes: [
      scene(
        'Light Fingers',
        'A small girl bumps into you, begs your pardon, and walks off with your purse. She has stopped at the corner, because she cannot help looking at your legamon.',
        check(
          'run',
          'Go after her',
          [
            'You get her by the braces. She hands over your purse and, flustered, somebody else’s block.',
            item('superblock'),
          ],
          ['She goes through a fence where there is no hole. The purse comes back over it, lighter.', money(-100)],
        ),
        simply(
          'Ask if she would like to pat it',
          'She needs both hands for that, so you get the purse back. It has never been so admired.',
          'bond',
        ),
        paying(
          100,
          'Call out that she can keep a hundred',
          'She counts it out exactly, and offended, throws in something that she overheard.',
          'rumour',
        ),
      ),
      scene(
        'The Champion’s Team',
        'Pocket has a legamon now. It is a sock, with buttons. Some bigger children have put it on the roof of the bank, and she is telling it to be brave.',
        check(
          'climb',
          'Go up for it',
          ['You bring it down on your shoulder, and report that it never cried.', 'friend'],
          ['The gutter comes with you, and the bank knows what gutters cost.', money(-100)],
        ),
        check(
          'charm',
          'Challenge it to a battle, loudly',
          [
            'The bigger children fetch it down to watch. Your legamon takes a dive, and is proud of it.',
            'friend',
            'bond',
          ],
          ['Your legamon wins. Nobody speaks to either of you.'],
        ),
        simply(
          'Tell her that it is a sock',
          'She says that she knows. Later you find your pocket fuller, to show that she could have.',
          item('legablock', 2),
        ),
      ),
      scene(
        'The Real Thing',
        'Something thin has been living under the stage with Pocket, and she has been giving it her half. She has saved for a block, honestly, which took ages, and now she dare not throw it.',
        check(
          'sneak',
          'Show her how to come up on it',
          ['She is far better at it than you. It was asleep on the sock anyway.', 'friend', item('megablock')],
          ['You tread on it. She will try again when you have gone.'],
        ),
        spending(
          'kebble',
          'Tell her to ask it to supper instead',
          'It gets into the block by itself, afterwards, to lie down.',
          'friend',
        ),
        simply(
          'Offer to buy the block',
          'She sells it cheap, since it is following her about in any case.',
          money(-50),
          item('superblock'),
        ),
      ),
    ],
    memories: [
      after(
        'Go after her',
        'You are the only one who ever caught her, so she supposes that you can do things.',
        check(
          'run',
          'Round up the bigger children',
          ['They go up the drainpipe in order of size.', 'friend', item('hardCandy')],
          ['They know about the fence too.'],
        ),
      ),
      afterFailing(
        'Go after her',
        'She is wearing boots that you paid for, and they are too big to climb in.',
        simply(
          'Give her a leg up, and hold the boots',
          'She is across the roof like smoke. She says that you are slow, but you are steady.',
          'friend',
        ),
      ),
      after(
        'Ask if she would like to pat it',
        'She has not washed the hand. Her own is modelled on yours, she says, and you must not laugh.',
        simply(
          'Send your legamon up to its friend',
          'It carries the sock down by the scruff. Pocket shakes hands with you, trainer to trainer.',
          'friend',
        ),
      ),
      after('Call out that she can keep a hundred', 'She spent your hundred on buttons, the best in the shop.'),
      after('Go up for it', 'The sock has been told all about you.'),
      afterFailing(
        'Go up for it',
        'The sock came down with the gutter, so she counts it as a rescue.',
        simply(
          'Tell her that falling off is most of it',
          'She thinks of you and the gutter, takes heart, and throws.',
          'friend',
        ),
      ),
      after('Challenge it to a battle, loudly', 'She has retired the sock undefeated, and is gracious about it.'),
      afterFailing(
        'Challenge it to a battle, loudly',
        'She has been training for the rematch ever since you beat her sock.',
      ),
      after(
        'Tell her that it is a sock',
        'She wears the sock now, since that is all that it is. She had not meant to ask you anything again.',
        check(
          'charm',
          'Apologise to the sock',
          [
            'You have to kneel in the street to do it. She throws the block while nobody is looking at her.',
            'friend',
            'bond',
          ],
          ['It is the wrong foot.'],
        ),
      ),
      after('Round up the bigger children', 'The bigger children work for her now, on the strength of knowing you.'),
      afterFailing('Round up the bigger children', 'The wind got the sock down in the end. She says that you tried.'),
      after('Give her a leg up, and hold the boots', 'She has nearly grown into your boots.'),
      after('Send your legamon up to its friend', 'She greets your legamon as a colleague.'),
    ],
  },
  {
    name: 'Mr Ambrose Teal',
    role: 'townsfolk',
    look: 562,
    about: 'An undertaker, who was told that the frontier was deadly. Everybody keeps being rescued.',
    line: 'You are looking well. No, no, I am glad.',
    teaches: 'dig',
    scenes: [
      scene(
        'Just Looking',
        'A gentleman in black has been walking behind you with a tape. Mr Teal hopes that you will not take it amiss. He has had no custom in two years, and likes to keep his hand in.',
        simply(
          'Stand still and be measured',
          'He says that you are a stock size, and means it kindly. People tell him things, and he passes one on.',
          'rumour',
        ),
        check(
          'dig',
          'Help with the hole that he keeps ready',
          ['You square the corners, and turn up something that somebody dropped.', item('sparklingGem')],
          ['You strike water. It was a beautiful hole, and now it is filling up.'],
        ),
        check(
          'sneak',
          'Lie in his window as a sample',
          ['You do not stir for three hours. Two ladies say that you look peaceful.', money(200)],
          ['You sneeze, and have to pay for a lady’s eggs.', money(-50)],
        ),
      ),
      scene(
        'A Small Affair',
        'Mr Teal has a funeral at last. It is for a child’s beetle. He has made the casket of walnut, with six handles, and is afraid that nobody will come.',
        check(
          'charm',
          'Go round the town for mourners',
          ['You get sixty, and a cornet. The child is greatly comforted, and so is he.', 'friend'],
          ['You explain it badly, and the child’s family is sent eleven pies.', item('kebble')],
        ),
        paying(
          200,
          'Send a wreath',
          'It can be seen from the next town. He says that you understand these things.',
          'friend',
        ),
        check(
          'heal',
          'Take a close look at the beetle',
          ['It was only on its back. The father rewards you, and Mr Teal says that he is delighted.', money(300)],
          ['It is quite dead, and you have held things up.'],
        ),
      ),
      scene(
        'A Change of Line',
        'Mr Teal is selling up. He has forty boxes of the best workmanship, a spade, and a way of speaking softly to frightened people, and cannot think what use any of it is out here.',
        check(
          'mend',
          'Put rockers on the small ones',
          [
            'There are nine babies due by Frost. He is run off his feet, and has been seen in grey.',
            'friend',
            money(200),
          ],
          ['They still look like what they are, but now they rock.'],
        ),
        check(
          'lore',
          'Point out who else digs straight down',
          [
            'His wells are the best on the plains, though people wish that he would not take his hat off.',
            'friend',
            item('holyWater'),
          ],
          ['You can think only of moles.'],
        ),
        simply(
          'Make him an offer for the stock',
          'You take the rope and the lamp. He wraps them beautifully.',
          money(-100),
          item('rope'),
          item('flashlight'),
        ),
      ),
    ],
    memories: [
      after(
        'Stand still and be measured',
        'He has kept your measurements, and has run you up a black coat from them.',
        simply(
          'Put on the coat, and carry a handle',
          'It takes one finger. You keep step the whole way, and he will never forget it.',
          'friend',
        ),
      ),
      after(
        'Help with the hole that he keeps ready',
        'He still speaks of your corners.',
        check(
          'dig',
          'Dig the grave, with a teaspoon',
          ['It is two inches deep and perfectly true. He gives you the spoon.', 'friend', item('mercurialSpoon')],
          ['It caves in on your thumb.'],
        ),
      ),
      afterFailing(
        'Help with the hole that he keeps ready',
        'The town draws its water from the grave that you spoiled, and he tries to be pleased.',
      ),
      after('Lie in his window as a sample', 'It was you in the window that brought the customer in, he says.'),
      afterFailing('Lie in his window as a sample', 'Since your sneeze it has got about that his clients recover.'),
      after(
        'Go round the town for mourners',
        'He says that after your sixty mourners, anything else would be a falling off.',
      ),
      afterFailing(
        'Go round the town for mourners',
        'He is still eating your pies, and they have given him time to think.',
      ),
      after('Send a wreath', 'Your wreath has taken root. He goes and sits by it.'),
      after(
        'Take a close look at the beetle',
        'The beetle is thriving, thanks to you. It was the last straw.',
        paying(
          150,
          'Order a box for yourself, no hurry',
          'It is the first faith that anybody has shown in him. He takes down the sign, and hopes that you will be eighty years.',
          'friend',
        ),
      ),
      afterFailing('Take a close look at the beetle', 'He was touched that you checked. Nobody takes an interest.'),
      after('Put on the coat, and carry a handle', 'He wanted you to hear it first, as one of the profession.'),
      after(
        'Dig the grave, with a teaspoon',
        'He says that when he saw your work with the teaspoon, he knew that he could retire.',
      ),
      afterFailing('Dig the grave, with a teaspoon', 'He asks after your thumb, with a flicker of hope.'),
    ],
  },
  {
    name: 'Captain Ingrid Salt',
    role: 'townsfolk',
    look: 520,
    about:
      'Bought a ferry and the rights to a river, from a map. Has the ferry on wheels, and is looking for the river.',
    line: 'Ahoy. Has it been at all damp where you have come from?',
    teaches: 'swim',
    scenes: [
      scene(
        'All Aboard',
        'Captain Salt has moored across the main street, and is taking people from one side to the other. It is fifty a head. Nobody may walk round, as it is a navigable channel.',
        paying(
          50,
          'Take the ferry',
          'It is a smooth crossing. Your legamon stands in the bows, and the other passenger knows something.',
          'bond',
          'rumour',
        ),
        check(
          'swim',
          'Swim for it',
          [
            'You do the whole street on your stomach, with a good action. She throws you a line, and lets you keep it.',
            item('rope'),
          ],
          ['She has to rescue you, and there is a charge for that.', money(-100)],
        ),
        simply(
          'Point out that there is no water',
          'The shopkeepers, who had not liked to, take up a collection for you.',
          money(150),
        ),
      ),
      scene(
        'The Chart',
        'Captain Salt has the map out. She has been the whole length of the blue line twice, and has begun to wonder whether her father spent all that he had on a crease.',
        check(
          'track',
          'Look for where a river has been',
          [
            'There are round stones under the grass, and a snail shell. It was true once, and she says that will do.',
            'friend',
          ],
          ['You follow a promising dip for miles. It is her own wheel ruts.'],
        ),
        calling(
          'water',
          'Have your legamon run a little past the bows',
          'It is four feet wide and lasts a minute. She rings the bell the whole time.',
          'friend',
        ),
        simply('Find her a buyer for the anchor', 'She gives you a tenth, and does not watch it go.', money(250)),
      ),
      scene(
        'High Water',
        'It has rained in the mountains, and a brown river has come down the main street, just where the map said. The school is on the far side. Captain Salt is gripping the rail: she has never actually been afloat.',
        check(
          'swim',
          'Take a line across for her',
          ['She makes eleven trips and loses one hat. The school board votes you both something.', 'friend', 'manual'],
          [
            'She casts off to save you, and forgets to be frightened. It is an hour before you can thank her.',
            'friend',
            money(-150),
          ],
        ),
        spending(
          'rope',
          'Lash her to the wheel',
          'She says afterwards that it was to stop her doing anything reckless.',
          'friend',
        ),
        simply('See what floats by', 'Most of the general store does.', item('superblock'), item('yummyJuice')),
      ),
    ],
    memories: [
      after(
        'Take the ferry',
        'You are her only regular passenger, and are shown into the cabin.',
        paying(
          150,
          'Buy a season ticket',
          'She asks if you are sure. Then she puts the map away, and polishes something.',
          'friend',
        ),
      ),
      after(
        'Swim for it',
        'She has you in the log as a strong swimmer, and wants an opinion from somebody who knows water.',
        check(
          'swim',
          'Feel for the current',
          [
            'Lying down, you can tell that the ground all leans one way. She takes a bearing on you.',
            'friend',
            'rumour',
          ],
          ['You get a mouthful of it.'],
        ),
      ),
      afterFailing(
        'Swim for it',
        'You are the only life that she has ever saved, and she feels that she can tell you things.',
        simply(
          'Say that you would have drowned without her',
          'She blows her nose like a foghorn, and says that it is what the service is for.',
          'friend',
        ),
      ),
      after(
        'Point out that there is no water',
        'She has been thinking about what you said in the street. She wishes that she had not.',
      ),
      after(
        'Look for where a river has been',
        'She has kept your snail shell to her ear all season, and says that she heard this coming.',
      ),
      afterFailing(
        'Look for where a river has been',
        'She does not hold the wheel ruts against you. Something is running in them now.',
      ),
      after(
        'Have your legamon run a little past the bows',
        'She asks whether this is your legamon’s doing, and if so, whether it could stop.',
      ),
      after(
        'Find her a buyer for the anchor',
        'Thanks to you she has no anchor, and the ferry is beginning to move.',
        paying(
          250,
          'Buy back the anchor, and run',
          'It holds. She says that a sailor who has come back for one is worth two who never left.',
          'friend',
          item('titaniumCube'),
        ),
      ),
      after(
        'Buy a season ticket',
        'She sees your season ticket, and knows that she is bound to honour it.',
        simply(
          'Ask to be taken across, as usual',
          'Put like that, it is only the timetable. The children come back with you, singing.',
          'manual',
        ),
      ),
      after('Feel for the current', 'It has come exactly along the bearing that she took on you.'),
      afterFailing('Feel for the current', 'She recalls how you choked on the dry one, and tells you to keep back.'),
      after(
        'Say that you would have drowned without her',
        'She saved you once, she keeps saying, so she must know how.',
      ),
    ],
  },
];
