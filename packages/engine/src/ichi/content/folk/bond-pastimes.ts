// Quality time that suits a legamon's Bond. The shy scenes pass, and each stage opens more.
import { check, item, money, simply, spending } from '../scene.ts';
import { pastime, trick } from './shorthand.ts';
import type { Pastime } from './types.ts';

const SHY = { bond: 1, upTo: 4 };

export const BOND_PASTIMES: Pastime[] = [
  pastime(
    SHY,
    'Ten Feet',
    '{name} will come within ten feet of you, and no nearer. It has measured.',
    check(
      'sneak',
      'Look the other way, and be furniture',
      ['Towards evening, something leans on you.', 'bond'],
      ['You look round too soon. Eleven feet.'],
    ),
    spending(
      'kebble',
      'Lay a trail of Kebble',
      'The last piece is on your knee. It thinks for a long time, and stays for the knee.',
      'bond',
    ),
    simply(
      'Work with ten feet',
      'It turns out to be just the distance for going ahead and looking round corners.',
      trick('Scout', 'track'),
    ),
  ),
  pastime(
    SHY,
    'What It Is Called',
    '{name} does not answer to its name. It does answer to the sound of the pack being opened, and may think that is it.',
    check(
      'charm',
      'Say it over until it means something',
      ['On the two hundredth time it looks up, astonished that you meant it all along.', 'bond'],
      ['It has stopped sounding like a word to either of you.'],
    ),
    simply(
      'Settle for a whistle',
      'It comes like a thrown boot, and you learn to be going the same way.',
      trick('Come Running', 'run'),
    ),
  ),
  pastime(
    SHY,
    'The Other Boot',
    '{name} has taken one of your boots to its bed, and growls if you go near. It is not ready for the whole of you.',
    check(
      'mend',
      'Make yourself another out of bark',
      ['You clump about all week without a word. On Sunday it brings the boot, and stays with it.', 'bond'],
      ['You hop. It watches from the boot.'],
    ),
    simply(
      'Trade it something for the boot',
      'It drives a hard bargain, and you see that it could do this to other people.',
      trick('Haggle', 'charm'),
    ),
    simply('Wait until it is asleep', 'It has been keeping other things in there.', item('legablock', 2)),
  ),

  pastime(
    { bond: 3 },
    'The Stick',
    'You have thrown a stick, and {name} has gone after it. That was some time ago. Now something is coming back, with branches.',
    check(
      'climb',
      'Take hold of your end',
      ['You cannot throw it, but you both carry it about all day.', 'bond'],
      ['It is put down on your foot, with love.'],
    ),
    simply('Explain about sizes', 'It brings you every size, sorted, and dry.', trick('Fetch Wood', 'camp')),
    simply(
      'Look in the branches',
      'Somebody’s kite, somebody’s nest, and somebody’s lunch.',
      item('kebble', 2),
      item('rope'),
    ),
  ),
  pastime(
    { bond: 3 },
    'Bath Night',
    '{name} has rolled in something that it is very proud of. People have started to leave the district.',
    check(
      'swim',
      'Get in first, to show that it is safe',
      [
        'It comes in to save you, and is clean before it sees the trick. It decides that it would still have come.',
        'bond',
      ],
      ['You are very clean. It watches from the bank.'],
    ),
    simply(
      'Ask to be shown where',
      'It has a whole map of such places in its head, and some are edible.',
      trick('Nose It Out', 'forage'),
    ),
    simply('Wait to be paid to move on', 'It does not take long.', money(150)),
  ),
  pastime(
    { bond: 3 },
    'Thunder',
    'There is a storm coming, and {name} is not afraid of it. It has only got inside your shirt to check something.',
    check(
      'lore',
      'Teach it to count between flash and bang',
      ['Nine, then twelve, then twenty. It thinks that you are sending the thing away.', 'bond'],
      ['Three, then two, then one.'],
    ),
    simply(
      'Let it choose where you both hide',
      'It has a real gift. You cannot even find yourselves.',
      trick('Lie Low', 'sneak'),
    ),
  ),
  pastime(
    { bond: 3 },
    'Playing Dead',
    '{name} has stubbed a toe, and been made a fuss of. It has since stubbed three more, and is now lying on its back with one eye open.',
    check(
      'heal',
      'Bandage every inch, gravely',
      ['It has never been so happy. It makes a full recovery at supper.', 'bond'],
      ['You do the wrong leg, and it forgets which as well.'],
    ),
    simply(
      'Take a turn at being the patient',
      'It sits on your chest and licks your eye. With practice, it gets quite good.',
      trick('Nursemaid', 'heal'),
    ),
    simply('Put a hat down beside it', 'Passers-by are very much affected.', money(150)),
  ),
  pastime(
    { bond: 3 },
    'The Enemy',
    '{name} has seen itself in a pan, and wants you to know that there is another legamon after your dinner.',
    check(
      'charm',
      'Tell it that you like this one better',
      ['It goes back several times to let the other one know.', 'bond'],
      ['You are seen smiling at the pan.'],
    ),
    simply(
      'Let it have the fight, and then fix the pan',
      'It holds things steady while you hammer, to keep the enemy down.',
      trick('Hold This', 'mend'),
    ),
  ),

  pastime(
    { bond: 5 },
    'Where It Came From',
    '{name} keeps stopping to look at one hill. There is nothing on it. You think that it may be like a hill that it used to know.',
    check(
      'climb',
      'Go up with it',
      [
        'It sniffs all over the top, and it is the wrong hill. It looks at you, and seems to think that you will do instead.',
        'bond',
      ],
      ['You get halfway. It goes on alone, and is quiet at supper.'],
    ),
    simply(
      'Let it show you how they went up, at home',
      'There is a way of doing it sideways.',
      trick('Find the Ledge', 'climb'),
    ),
    simply(
      'Wait at the bottom, with the kettle on',
      'It brings you something from the top, so that you will have been.',
      item('syrumS'),
    ),
  ),
  pastime(
    { bond: 5 },
    'A Cold',
    'You have a cold, and {name} has taken charge. So far you have been brought a frog, a wet stone and most of a hedge.',
    check(
      'forage',
      'Find something in the hedge that helps',
      ['There is horehound in it. It believes that it has saved your life, and you let it.', 'bond'],
      ['You try the stone. It does no harm.'],
    ),
    simply(
      'Go through what a patient really needs',
      'It gets everything but the frog, on which it will not be moved.',
      trick('Bring the Bag', 'heal'),
    ),
    simply('Send it out again', 'This time it has been to a doctor’s, by the window.', item('gruffleMilk')),
  ),
  pastime(
    { bond: 5 },
    'The Dance',
    'Somebody a long way off is playing a fiddle. {name} has begun to shift from foot to foot, and hopes that you have not seen.',
    check(
      'run',
      'Ask for the pleasure',
      ['Neither of you knows the steps, and you both do the same wrong ones.', 'bond'],
      ['You both lead.'],
    ),
    simply(
      'Work it up into an act',
      'It finishes with a bow that would get money from a bank.',
      trick('Take a Bow', 'charm'),
    ),
    simply('Go and find the fiddler', 'Fiddlers hear everything.', 'rumour'),
  ),
  pastime(
    { bond: 5 },
    'Buried',
    '{name} buried something for you last week, as a surprise, and has forgotten where. There are thirty holes so far, and it is close to tears.',
    check(
      'track',
      'Find it, and let it get there first',
      ['It is a bone with a ribbon on. You are amazed.', 'bond', item('kebble')],
      ['You find last year’s, from somebody else.'],
    ),
    simply('Teach it to dig in rows', 'The surprise never turns up, but the method is sound.', trick('Trench', 'dig')),
    simply('Be delighted with whatever is in hole thirty-one', 'As it happens, you are.', item('megablock')),
  ),
  pastime(
    { bond: 5 },
    'The Letter Home',
    'You are writing home, and {name} wants to put something. It has already been in the ink.',
    check(
      'lore',
      'Take it down as dictated',
      ['You read it back, and it corrects one word. Your mother now writes to you both.', 'bond'],
      ['You put “sends regards”. That was not it at all.'],
    ),
    simply(
      'Show it which marks are which',
      'It cannot read, but it can tell when you have it upside down.',
      trick('Puzzle It Out', 'lore'),
    ),
    simply('Let it walk on the page', 'Your aunt thinks that it is a cry for help, and sends money.', money(200)),
  ),

  pastime(
    { bond: 7 },
    'The Watch',
    'You wake in the night and find {name} sitting up, facing the dark. From the worn place on the ground, it does this every night.',
    check(
      'camp',
      'Take the watch yourself',
      ['It checks on you twice, and then sleeps like a dropped coat.', 'bond'],
      ['You wake at dawn with a blanket over you.'],
    ),
    simply(
      'Ask what it listens for',
      'It shows you, one ear at a time. The night is full of news.',
      trick('Prick an Ear', 'track'),
    ),
  ),
  pastime(
    { bond: 7 },
    'The Old Scar',
    '{name} has a mark from a battle that you should not have kept it in. It has caught you looking, and has turned that side away.',
    check(
      'heal',
      'Rub in some salve, and say so',
      ['It had been afraid that you were ashamed of it. You get that straight.', 'bond'],
      ['It tickles, and the moment passes.'],
    ),
    spending('aloe', 'Use the good Aloe', 'It knows what that costs. It wears that side outwards from now on.', 'bond'),
    simply(
      'Agree on a signal for “enough”',
      'Either of you may give it, and then you both go.',
      trick('Cut and Run', 'run'),
    ),
  ),
  pastime(
    { bond: 7 },
    'The Impression',
    '{name} is doing somebody for the amusement of some sparrows. The somebody trips, consults a map, and says “hm”. It has not seen you.',
    check(
      'sneak',
      'Come up behind, and do it back',
      ['The sparrows have to be helped away. It is your private joke for life.', 'bond'],
      ['You trip. The sparrows think that yours is less like.'],
    ),
    simply(
      'Ask who else it can do',
      'It does a harmless bush, and you lose it for an hour.',
      trick('Act Natural', 'sneak'),
    ),
    simply(
      'Ask it to do the people that it has overheard',
      'It does both sides of a very interesting conversation.',
      'rumour',
    ),
  ),
  pastime(
    { bond: 7 },
    'The Deep Part',
    'There is one thing that {name} has always been afraid of, and today it has led you to the edge of it. It is a millpond. It would like to get this dealt with.',
    check(
      'swim',
      'Go in beside it',
      ['You reach the middle, and it looks round at all that it is not sinking in.', 'bond'],
      ['It has to bring you out, which at least takes its mind off things.'],
    ),
    simply(
      'Start with the shallow end, and a plank',
      'It is no stylist, but it gets there, and so does whoever is holding on.',
      trick('Paddle', 'swim'),
    ),
  ),

  pastime(
    { bond: 9 },
    'Nothing Much',
    'You and {name} have a whole day, and nothing that needs saying. There is a bank with the sun on it.',
    check(
      'camp',
      'Do nothing, really well',
      ['Years from now, this is the day that you will both think of.', 'bond'],
      ['You remember something that you ought to be doing. It sighs.'],
    ),
    simply(
      'Go through the pack together',
      'It hands you each thing before you reach for it.',
      trick('Third Hand', 'mend'),
    ),
    simply('Fish', 'Neither of you has baited the hook. Something gets on anyway.', item('prestigeblock')),
  ),
  pastime(
    { bond: 9 },
    'The Open Gate',
    'A herd of its own kind is going by, wild, and {name} has gone to the top of the rise to watch. You find that you have put its block down on the grass.',
    check(
      'charm',
      'Tell it that it may go',
      ['It looks at you as if you had suggested that it leave its legs. Then it brings you the block.', 'bond'],
      ['Your voice goes. It comes down to see what is the matter, and misses them.'],
    ),
    simply(
      'Send it to pay a call',
      'It is back by dark, having learned how they find their dinner.',
      trick('Wild Ways', 'forage'),
    ),
    simply(
      'Go along, and be introduced',
      'They are polite about you, and one of them gives you something that it was chewing.',
      'manual',
    ),
  ),
  pastime(
    { bond: 9 },
    'Its Turn',
    '{name} has decided that it is your turn to be trained. It has set out a course, and has a sweet ready.',
    check(
      'run',
      'Do your best',
      [
        'You clear the last bucket, and are told in its own way that you are a good trainer.',
        'bond',
        item('hardCandy'),
      ],
      ['It ends on an easy one, so that you will not lose heart.'],
    ),
    simply(
      'Ask it to demonstrate the wall',
      'It goes up, and leans down for you. So that is what it has been trying to say.',
      trick('Haul Up', 'climb'),
    ),
  ),
  pastime(
    { bond: 9 },
    'Grey Hairs',
    '{name} has found a youngster from somebody else’s team crying behind a shed, and has brought it to you, as the person who fixes things.',
    check(
      'track',
      'Find whom it belongs to',
      [
        'There is a reunion. {name} watches it leaning on your leg, like one who did well out of the same shop.',
        'bond',
        money(100),
      ],
      ['Its trainer finds you, and has things to say.'],
    ),
    simply('Let it do the comforting', 'It does just what you used to, even the noise.', trick('There, There', 'heal')),
  ),
];
