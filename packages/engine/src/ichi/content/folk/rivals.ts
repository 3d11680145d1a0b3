// The rivals. Each temperament has a story of nine meetings, told in its own words, and three people who may have it.
import type { Passage } from '../lore.ts';
import type { Temperament } from './types.ts';

const person = (name: string, look: number, about: string) => ({ name, look, about });
const meeting = (title: string, text: string): Passage => ({ title, text });

export const TEMPERAMENTS: Temperament[] = [
  {
    name: 'Boastful',
    people: [
      person('Dash Calloway', 539, 'Has had cards printed that say CHAMPION, with a space for the year.'),
      person('Regina Vaunt', 528, 'Enters a room as if it had been waiting, and sometimes goes back to do it again.'),
      person('Kit Marvel', 530, 'Signs things without being asked. Has signed your hat.'),
    ],
    greeting:
      'A {yours}! How brave. I took the {theirs}, since it beats yours. You will be able to tell people that you knew me.',
    meetings: [
      meeting(
        'A Free Lesson',
        'There you are. I need somebody to be in the background of my first victory. Could you stand a little further left?',
      ),
      meeting(
        'The Memoirs',
        'I have begun my memoirs. You are in chapter two, as “an obstacle”. I thought that we might get the ending down today.',
      ),
      meeting(
        'The Banner',
        'I have had a banner made. It takes two to hold it, so if you lose, that is your afternoon.',
      ),
      meeting(
        'The Fan Club',
        'I have a fan club now. He could not come, as he has a cold. You will have to gasp for him.',
      ),
      meeting(
        'A Letter Home',
        'I may have told my mother that I am champion already. She is saving up to come and see. So I do rather need the practice.',
      ),
      meeting(
        'Mother',
        'That is her, on the bench, with the sandwiches. If you could call me Champion once or twice. I have never asked you for anything.',
      ),
      meeting(
        'She Knew',
        'She knew all along. She reads the Gazette. She said that she came to see me, not a cup, and I have not known what to do with my face since.',
      ),
      meeting(
        'Second Edition',
        'I have been going through the memoirs, taking out what did not happen. It is a pamphlet now. You are on nearly every page.',
      ),
      meeting(
        'No Banner',
        'No banner today, and no speech. I only want to find out how good I am. You are the one person who has always told me.',
      ),
    ],
    heard: {
      qualified: ['So you have qualified. They are letting in all sorts, which is a relief, frankly.'],
      badge: [
        'I hear that you won at {place}. I had softened them up.',
        'A badge from {place}! I was offered one, but it did not go with the coat.',
      ],
      rescued: ['I saw your beacon. I would have come, but people would only have looked at me.'],
      secret: ['They say that you found something in a ruin. I expect that it mentions me.'],
      evolved: ['So it is a {yours} now. Mine could be that size if it cared to.'],
    },
    recalls: {
      won: [
        'Last time the sun was in my eyes.',
        'I have decided that our last match was an exhibition.',
        'About last time: I was being generous, and it got out of hand.',
      ],
      lost: [
        'You will remember last time. I have had it set to music.',
        'Do not feel bad about last time. It happens to everyone who meets me.',
        'I have been telling people how well you lost.',
      ],
      ducked: [
        'You would not fight last time, and I have been counting it as two wins.',
        'Still too dazzled to fight? It wears off, I am told.',
      ],
    },
    partings: {
      won: [
        'Good. Yes. That is just what I wanted you to think.',
        'I shall be describing this differently.',
        'That was well done. Do not tell anybody that I can tell.',
      ],
      lost: [
        'Did everybody see that? Shall I do it again?',
        'Keep the bruise. It will be worth something.',
        'I won! I mean, naturally.',
      ],
      ducked: [
        'Very wise. Here is something that I heard while people were admiring me.',
        'Another time, then. I was told this in confidence, by a crowd.',
      ],
    },
    league: {
      before: 'All these people, and for once I have not a thing to say to them. Give me your worst.',
      won: 'Go and win it, then. I want to have been beaten by the champion.',
      lost: 'I always said that I would. I never once thought so. Thank you.',
    },
  },
  {
    name: 'Studious',
    people: [
      person('Edith Quire', 552, 'Has read everything on legamon, and was surprised to find that they are warm.'),
      person('Linus Abernathy', 563, 'Keeps a notebook on you. It is in its third volume, and has an index.'),
      person('Priya Ledger', 545, 'Shows her working, even when running away.'),
    ],
    greeting:
      'You chose {yours}, as I predicted. I have therefore chosen {theirs}. Please act naturally, as you are my control group.',
    meetings: [
      meeting(
        'Preliminary Findings',
        'I have worked out that I win this by four hit points. We need not actually do it, but I should like to have it for the file.',
      ),
      meeting(
        'A Larger Sample',
        'One result is only an anecdote. I have brought a folding desk, so take as long as you like.',
      ),
      meeting(
        'The Method',
        'I have reduced battling to eleven rules. My team has been given copies. One of them has eaten rule six.',
      ),
      meeting(
        'The Anomaly',
        'My starter keeps putting its head on my knee. It is not hungry, ill or cold. I have ruled out everything, and I need to hit something.',
      ),
      meeting(
        'Peer Review',
        'I sent my paper to the Institute. They have written back one word, and it is “Why?” I should like to think about something else for twenty minutes.',
      ),
      meeting(
        'Loss of Data',
        'My notebooks went down a river. I could have reached them or my starter, and it turns out that it can swim. I did not even calculate.',
      ),
      meeting(
        'From Memory',
        'I have no notes on you now. I find that I know it all anyway, such as how you stand when you are bluffing. Is that usual?',
      ),
      meeting(
        'A Hunch',
        'This morning I had a feeling, with no evidence, that it would be a good day. I have come to test it.',
      ),
      meeting(
        'Acknowledgements',
        'The new paper is one page long. It says that they try harder if you love them. You are the only reference.',
      ),
    ],
    heard: {
      qualified: ['You have qualified, some months ahead of my graph. I have had to glue on more paper.'],
      badge: [
        'I gave you one chance in five at {place}. I have sacked the formula.',
        'I have interviewed the leader at {place} about you. It was mostly adjectives.',
      ],
      rescued: ['I read that you had to be rescued. I found that I could not do any sums that day.'],
      secret: ['You have been to the bottom of a ruin, and I expect that you took no measurements.'],
      evolved: ['A {yours}! May I count its teeth? Afterwards, then.'],
    },
    recalls: {
      won: [
        'I have found the error in our last match. It was you.',
        'I have replayed my defeat with beans, and the beans lost too.',
        'Your last win was within the margin, though so is everything.',
      ],
      lost: [
        'Our last match came out exactly right, which has never happened before.',
        'I have written up your defeat. You may have an offprint.',
        'I checked last time’s result twice, for pleasure.',
      ],
      ducked: [
        'I have had to enter last season as “declined to state”.',
        'There is a gap in my table where you would not fight. I keep looking at it.',
      ],
    },
    partings: {
      won: [
        'How interesting. How very, very interesting. Excuse me a moment.',
        'That should not have worked. Would you do it again, slowly?',
        'I shall need a new column.',
      ],
      lost: [
        'As forecast. Is it normal to want to jump?',
        'Your mistake was in round two. I have drawn it for you.',
        'That is significant! I am sorry, I do not usually shout.',
      ],
      ducked: [
        'An exchange of data, then. I have two sources for this.',
        'Very well. This is from a footnote, where the good things are.',
      ],
    },
    league: {
      before: 'I have not worked this one out. I wanted to be surprised.',
      won: 'The result is sound, and I would not change a figure. Go on.',
      lost: 'I could not have done it without you. That is not manners, it is the finding.',
    },
  },
  {
    name: 'Hot-headed',
    people: [
      person('Rory Blaze', 507, 'Once challenged a gate, and still says that it was a draw.'),
      person('Tamsin Spur', 524, 'Counts to ten when angry, in about a second.'),
      person('Cal Tinder', 516, 'Has been thrown out of four towns, and came back each time to finish the sentence.'),
    ],
    greeting:
      'What are you looking at? I wanted the {yours}! Fine. FINE. I will have the {theirs}, and you will be sorry.',
    meetings: [
      meeting('Outside', 'You! Outside! We are outside? Good! That saves time!'),
      meeting(
        'That Look',
        'Somebody said that you said that I have a temper. Or they were going to. I did not let them finish.',
      ),
      meeting(
        'The Short Cut',
        'I came straight here. There was a bog, a hedge and somebody’s kitchen. Do not ask about the curtain.',
      ),
      meeting(
        'Barred',
        'I am barred from the gym, the shop and the left side of the street. So it will have to be here, and you will have to come over.',
      ),
      meeting(
        'The Flinch',
        'I shouted at a bucket yesterday, and my starter hid. From me. It has never done that. Just fight, will you? Quietly.',
      ),
      meeting(
        'Knitting',
        'The doctor says to knit when I feel it coming on. This is a scarf. It is since Tuesday. Mind, you are standing on the far end.',
      ),
      meeting(
        'Eleven',
        'A man trod on my foot today and I got all the way to ten. There is another number after it, did you know? It is very peaceful there.',
      ),
      meeting(
        'Saved Up',
        'I have not lost my temper for a whole season. I have not lost it, because I know exactly where it is. I have brought it for you.',
      ),
      meeting(
        'The Scarf',
        'Here. It is a scarf. It is all the times that I was angry with you, and it is the warmest thing that I ever made. Now get your team out.',
      ),
    ],
    heard: {
      qualified: ['Qualified! You! I kicked a trough when I heard, and then I bought everybody a drink.'],
      badge: [
        'Who said that you could win at {place}? I was going to do that!',
        'Do not show me the badge from {place}. I said do not. Oh, it is a nice one.',
      ],
      rescued: ['And you got yourself stuck! Nobody is allowed to finish you off but me!'],
      secret: ['And what is this about a secret? I hate secrets! What is it?'],
      evolved: ['And who told it that it could be a {yours}?'],
    },
    recalls: {
      won: [
        'I have not slept since you beat me, and I feel fine!',
        'Last time does not count. I was angry.',
        'I have been chopping wood since you won. The town has enough now.',
      ],
      lost: [
        'I won last time and it did not help at all!',
        'If I find that you let me win, I will flatten you.',
        'I beat you, and you were nice about it. How dare you.',
      ],
      ducked: [
        'You walked off last time! I had to go and fight a pump!',
        'No talking this time. I was a week getting over that chat.',
      ],
    },
    partings: {
      won: [
        'AGAIN! No, they are tired. Next season! Early!',
        'That is my hat, and I shall jump on it if I like.',
        'Good match. GOOD MATCH, I said.',
      ],
      lost: [
        'HA! Ha. Are they all right? Is the little one all right?',
        'Yes! Who is next? Nobody? Oh.',
        'That is for whatever it was!',
      ],
      ducked: [
        'Talk? TALK? Fine! Listen to this, then!',
        'I warmed up for nothing! Here, have some news, and I hope that it chokes you.',
      ],
    },
    league: {
      before: 'I am perfectly calm. It is horrible. Let us get on.',
      won: 'If you lose to anybody else now, I will never speak to you again.',
      lost: 'Do not look like that. Get up. You are the best that I ever fought, and I will hit anyone who says otherwise.',
    },
  },
  {
    name: 'Gloomy',
    people: [
      person('Mortimer Gray', 557, 'Carries an umbrella in the badlands, and has been right twice.'),
      person('Dolly Drear', 556, 'Expects the worst, and is very thoroughly prepared for it.'),
      person('Enoch Lowe', 537, 'Was born on a wet Monday, and feels that it set the tone.'),
    ],
    greeting:
      'You got the {yours}. That is nice. I got the {theirs}, which is supposed to beat it, so that will be more embarrassing.',
    meetings: [
      meeting(
        'Getting It Over',
        'I suppose that we had better battle. I have told my team not to get attached to being conscious.',
      ),
      meeting(
        'Fine Weather',
        'Lovely day. We shall pay for it. I thought that I would come and lose while the ground is dry.',
      ),
      meeting('The Will', 'I have left you my tent. It is only in case. It leaks, so do not look forward to it.'),
      meeting(
        'A Run of Luck',
        'I have won five in a row on the trail, and found some money. Something is fattening me up. I came to you to have it stopped.',
      ),
      meeting(
        'The Cheerful One',
        'One of my team is an optimist. It wags. I have explained things to it, and it wags. You might have a word.',
      ),
      meeting(
        'It Happened',
        'The worst has happened: flood, bandits and a pit, on the one day. I had packed for all three. I got nine people out. I feel oddly flat.',
      ),
      meeting(
        'A Medal',
        'They have given me a medal, and the pin has gone septic. People keep asking me what else will go wrong. They write it down.',
      ),
      meeting(
        'Symptoms',
        'I woke up on Thursday and did not mind. It has happened twice since. If it is catching, you should stand further off.',
      ),
      meeting(
        'Looking Forward',
        'I have been looking forward to this. There, I have said it. I have left the umbrella at home, so whatever happens is my fault.',
      ),
    ],
    heard: {
      qualified: ['You have qualified. Now you can lose in front of everybody.'],
      badge: [
        'I heard about {place}. That is one more thing to be stolen.',
        'A badge from {place}. They tarnish, you know.',
      ],
      rescued: ['I saw your beacon, and had picked out a hymn. I am glad not to need it. It is a long one.'],
      secret: ['You have found out something about the people before us. They are all gone, I notice.'],
      evolved: ['A {yours}, now. They eat more, and then there is further to fall.'],
    },
    recalls: {
      won: [
        'You beat me last time. It was a comfort to be right.',
        'I think of our last match whenever I am in danger of cheering up.',
        'I have got over last time, as far as I get over things.',
      ],
      lost: [
        'I am sorry about winning last time. I do not know what went wrong.',
        'I beat you, and a week later I had a tooth out. It all evens up.',
        'I expect that you have hated me since I won.',
      ],
      ducked: [
        'You did not want to fight last time. People often do not want to do things with me.',
        'We only talked last time. It was the high point of my season, which tells you.',
      ],
    },
    partings: {
      won: [
        'There it is.',
        'Thank you. The hope was the worst part.',
        'That was closer than I like. I nearly thought something.',
      ],
      lost: [
        'Oh dear. Now I have a reputation to lose.',
        'I expect that you are ill.',
        'Well, that is all my luck used up, and it is only the afternoon.',
      ],
      ducked: [
        'No, I would not either. I heard this, if it is any use. It will not be.',
        'Just as well. Here is some news. It sounds good, so be careful.',
      ],
    },
    league: {
      before: 'I think that I might win. I have never felt so ill.',
      won: 'I minded that. I really minded. Is it not wonderful?',
      lost: 'I have looked at it from every side, and I cannot find anything wrong with it. I am so sorry.',
    },
  },
  {
    name: 'Sly',
    people: [
      person('Jack Sixpence', 543, 'Has an honest face, and will not say where he got it.'),
      person('Vesper Lyle', 527, 'Knows a short cut to everything, and is generally there explaining it to a deputy.'),
      person('Minnow Sharp', 560, 'Shakes hands warmly. Count them afterwards.'),
    ],
    greeting:
      'A {yours}, what a good choice. I only happened to see the list beforehand, and here I am with a {theirs}. No hard feelings, partner.',
    meetings: [
      meeting(
        'A Beginner',
        'I have hardly battled at all, myself. Which end do they go from? Perhaps you would show me, for the usual purse.',
      ),
      meeting(
        'The Limp',
        'My poor starter has a limp, so go gently. The other leg. It is the other leg, we practised this.',
      ),
      meeting(
        'Genuine Badges',
        'Can I interest you in a badge? I have all five, and a sixth. No? Then we had better be seen battling, as that is the deputy.',
      ),
      meeting(
        'The Fix',
        'I have bet heavily on you, and also, in a moustache, on me. All that I need is for somebody to win.',
      ),
      meeting(
        'Taken',
        'Somebody has swindled me. Me! A dear old lady with a map. I have nothing left but the team, and they have not even tried to leave.',
      ),
      meeting(
        'The Offer',
        'A man offered me four thousand for my starter, and I heard somebody say no. I have been over it and over it, and there was nobody else in the room.',
      ),
      meeting(
        'The Long Game',
        'I have a new trick. I get up early and train them, every day, for months. Nobody suspects a thing.',
      ),
      meeting(
        'Restitution',
        'This is your spoon. And your other sock, and your map. I am going round everybody. It is alphabetical, so do not feel special.',
      ),
      meeting(
        'Sleeves',
        'Look: nothing up this one, and nothing up that. It is draughty. I want to see what happens if I only play.',
      ),
    ],
    heard: {
      qualified: ['You have qualified! And by getting the Rank, of all ways.'],
      badge: [
        'Who did you pay at {place}? Nobody? You can tell me.',
        'That badge from {place} is very good. You can hardly tell it from one of mine.',
      ],
      rescued: ['I heard that you were stuck. I only sold a few of your things.'],
      secret: ['I hear that you have a secret out of the ruins. I could get you a price.'],
      evolved: ['A {yours}! Is it real, or two small ones?'],
    },
    recalls: {
      won: [
        'I still cannot see how you did it last time. Was it mirrors?',
        'I let you have the last one, to draw you in.',
        'I did well out of losing to you, but it rankles.',
      ],
      lost: [
        'Whatever you heard about our last match, the dice were found to be normal.',
        'I owe you a chance to win it back. That is how it works.',
        'I beat you fairly last time. It was an oversight.',
      ],
      ducked: [
        'You would not play last time. Who warned you?',
        'You got news out of me for nothing last time. I have been admiring it.',
      ],
    },
    partings: {
      won: [
        'Well played. Your purse is in your other pocket, by the way. Habit.',
        'You cheated! No? What, not at all?',
        'That is the trouble with honest people. You never know what they will do.',
      ],
      lost: [
        'Beginner’s luck. I have always had it.',
        'A pleasure. I should leave by the back, if I were me.',
        'And I had not even got to the part with the string.',
      ],
      ducked: ['Information, is it? The first one is free.', 'This is true. I am as surprised as you are.'],
    },
    league: {
      before: 'They searched me at the gate and found nothing. I have never been so ashamed, or so ready.',
      won: 'I had everything on you, you know. I always have.',
      lost: 'That was straight. You know that it was straight? You are the only one whom I need to.',
    },
  },
  {
    name: 'Sunny',
    people: [
      person(
        'Daisy Fairweather',
        518,
        'Thinks that you are best friends, and has not been wrong about such a thing yet.',
      ),
      person('Benny Okoro', 511, 'Waves with both arms, from a mile off, until you get there.'),
      person('Posy Lark', 565, 'Apologises to legamon before flattening them, and brings them something after.'),
    ],
    greeting:
      'Oh, you got a {yours}! I got a {theirs}! They say that mine beats yours, is that not awful? Shall we be rivals? I have made us badges.',
    meetings: [
      meeting(
        'Rivals!',
        'I have been practising my glare. Is this it? I have brought buns for after, whoever wins, and some for during.',
      ),
      meeting(
        'The Anniversary',
        'It is a whole season since our first proper meeting! I did not expect you to get me anything. I shall just take it out of your team.',
      ),
      meeting(
        'The Taunt',
        'I have written a taunt. It says that you are not quite as good as you will be later. Is it too much? I can take out “quite”.',
      ),
      meeting(
        'News from the Farm',
        'They are managing very well at home without me! Pa’s back is hardly bad at all. They have only sold the one field. Shall we start?',
      ),
      meeting(
        'The Purse',
        'I have been sending my winnings home, so I am going to try very hard today, and I wanted to say sorry first. No buns. I have had mine.',
      ),
      meeting(
        'Not Fine',
        'They have sold the farm. I am not all right, actually. I have never said that before. Would you mind if I did not smile for this one?',
      ),
      meeting(
        'Thank You',
        'You did not tell me to cheer up, and I have been so grateful. Pa has a room over the saddler’s, and has taken up being waited on. I am about half.',
      ),
      meeting(
        'For Me',
        'I have nobody to send the purse to, and I find that I still want to win. Just for me! Is that wicked? It feels like ginger.',
      ),
      meeting(
        'The Glare',
        'Look. No, look. That is the glare! It came by itself, when I thought about how much I want to beat you. You are my very best friend.',
      ),
    ],
    heard: {
      qualified: ['You qualified! I screamed so that a mule bolted!'],
      badge: [
        'You won at {place}! I have told everybody, some of them twice.',
        'I cut the piece about {place} out of the Gazette. I have a book of you.',
      ],
      rescued: ['I was so worried when I saw your beacon that I baked for three days.'],
      secret: ['And you found a real secret! Do not tell me. Is it nice?'],
      evolved: ['And look who is a {yours}! I knew you when you were so high!'],
    },
    recalls: {
      won: [
        'You were so good last time that I forgot whose side I was on.',
        'I have been showing everyone the dent from our last match.',
        'I learned such a lot from being flattened.',
      ],
      lost: [
        'Did you get my card, about beating you?',
        'I still feel dreadful about last time, in a lovely sort of way.',
        'You very nearly won last time. I tell everyone so.',
      ],
      ducked: [
        'It was so nice just to talk last time.',
        'I hope that you were not poorly last time. I have brought a tonic in case.',
      ],
    },
    partings: {
      won: [
        'Oh, well done! Oh, that was horrid! Well done!',
        'Hooray! I mean, curses!',
        'You get better every time. I shall have to, too.',
      ],
      lost: [
        'Oh no! Oh, I won! Oh, your poor things!',
        'That was only because you taught me.',
        'I am going to go round the corner and dance, so as not to be rude.',
      ],
      ducked: [
        'A chat! Even better! Now, you will never guess.',
        'Of course! Sit here, it is the dry bit. I have been saving this for you.',
      ],
    },
    league: {
      before: 'We both got here! Now I am going to knock you into next year, and I mean that with all my heart.',
      won: 'I shall be in the front row. You will hear me. Everybody will.',
      lost: 'I am not going to say sorry. You would not want me to. Oh, come here.',
    },
  },
];
