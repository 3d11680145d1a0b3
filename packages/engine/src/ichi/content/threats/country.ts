// The wild threats that hold the water, the fields or the road.
import type { Threat } from '../lore.ts';
import { calling, check, hurt, item, money, paying, scene, spending, using } from '../scene.ts';

export const COUNTRY_THREATS: Threat[] = [
  {
    title: 'The Thing in the Stock Pond',
    text: 'A wild {beast} has taken the only water at {place}, and the herds are drinking dust.',
    types: ['water', 'toxin', 'dragon'],
    stages: [
      scene(
        'Bubbles',
        'The pond is quite still, apart from one corner, which is breathing. Four hundred cattle stand round it at a respectful distance.',
        check(
          'dig',
          'Cut the bank',
          ['By dusk the {beast} is sitting in half as much, and has worn itself out mending the leak.', 'wear'],
          ['The bank goes all at once, with you on it.', 'injury'],
        ),
        check(
          'track',
          'Find where it came from',
          ['Upstream are a baron’s new ditch and a dry den. You bring back its favourite stone.', 'soothe'],
          ['You follow a cow for six miles, and it turns on your legamon.', hurt(2)],
        ),
        spending('kebble', 'Leave supper on the bank', 'The bowl is thrown back, licked.', 'soothe'),
      ),
      scene(
        'Moonrise',
        'It hauls out to look up the valley, as it does every night. A length of fence wire has come with it, wound tight.',
        check(
          'run',
          'Keep it from the water all night',
          ['By dawn it is blowing harder than you are.', 'wear'],
          ['It goes home through you.', hurt(4)],
        ),
        check(
          'heal',
          'Get the wire off',
          ['It lets you, one barb at a time.', 'soothe'],
          ['It does not let you.', 'injury'],
        ),
      ),
    ],
    showdown: {
      title: 'High Water',
      text: 'All {place} is on the fence to watch. The pond stands up, and is the {beast}.',
    },
    beaten: 'The herds are in the pond before you are out of it.',
    calmed: 'It shifts over. The cattle have the shallow end, and somebody goes to see about that ditch.',
    spurned: 'It hears you out, and spits.',
  },
  {
    title: 'The Rick Burner',
    text: 'Six haystacks have gone up round {place}, and a wild {beast} was seen leaving each. There is one stack left.',
    types: ['fire', 'light', 'wind'],
    stages: [
      scene(
        'Ashes',
        'The burnt stacks lie in a line, each a little further down the hill. In the middle of every one is a round hollow, like a bed.',
        check(
          'swim',
          'Flood the meadow round the last',
          ['It wades about all day looking for a way in, hissing.', 'wear'],
          ['The sluice opens more suddenly than you do.', 'loseItem'],
        ),
        check(
          'heal',
          'Study how it has been lying',
          ['It has a chill, and shivers till the hay catches. You leave out a mustard plaster.', 'soothe'],
          ['You lie down in one to see, and it is not out.', 'injury'],
        ),
      ),
      scene(
        'The Last Stack',
        'There is frost in the air. The {beast} comes over the field with its teeth chattering, and the farmer hands you a very small bucket.',
        check(
          'run',
          'Keep heading it off',
          ['Round and round the stack, until it can hardly raise a spark.', 'wear'],
          ['It sneezes as it passes.', hurt(4)],
        ),
        check(
          'camp',
          'Make it a bed that will not burn',
          ['Hot bricks and sand. It gets in for an hour, suspiciously.', 'soothe'],
          ['You line it with something of yours, for comfort.', 'loseItem'],
        ),
        calling(
          'fire',
          'Have your legamon warm it',
          'They sit back to back, and yours gets the worst of the cough.',
          'soothe',
          hurt(2),
        ),
      ),
    ],
    showdown: {
      title: 'The Last Straw',
      text: 'Towards dawn the whole of {place} turns out with pitchforks, and the {beast} backs up against the hay.',
    },
    beaten: 'The stack is saved, and is shown to visitors.',
    calmed: 'The baker offers it the night shift, and it has not been cold since.',
    spurned: 'It has seen the pitchforks, and takes a deep breath.',
  },
  {
    title: 'The Subsidence',
    text: 'Something is tunnelling under {place}. The barber’s is now downstairs, and a wild {beast} was seen in the hole.',
    types: ['ground', 'dragon', 'metal'],
    stages: [
      scene(
        'Soundings',
        'A ridge of earth is going up the high street at a walking pace. It stops at each cellar, and goes on.',
        check(
          'swim',
          'Lead the creek down the hole',
          ['You go in with it, to steer. The {beast} spends the day bailing.', 'wear'],
          ['You come up in the barber’s, without your things.', 'loseItem'],
        ),
        check(
          'sneak',
          'Crawl after it, and listen',
          ['It is calling, very low, and waiting for an answer. You keep still so that it can hear.', 'soothe'],
          ['It reverses.', 'injury'],
        ),
      ),
      scene(
        'Under the Bank',
        'The tunnels all bend towards the new bank, whose foundations were poured last month. There is a faint tapping on the far side.',
        check(
          'mend',
          'Shore up the way with railway iron',
          ['It butts at your props all night, and they hold.', 'wear'],
          ['They hold up everything but the part over your legamon.', hurt(4)],
        ),
        check(
          'dig',
          'Break through to the tapping',
          ['Three small ones tumble out, thin and furious. It counts them twice.', 'soothe'],
          ['You break through to the manager’s wine, and it is charged to you.', money(-150)],
        ),
        calling(
          'ground',
          'Have your legamon dig alongside',
          'They work side by side, and yours does not stop when it should.',
          'soothe',
          hurt(2),
        ),
      ),
    ],
    showdown: {
      title: 'Ground Floor',
      text: 'The square bulges, the pump falls over, and the {beast} comes up to see who has been building on its house.',
    },
    beaten: '{place} stays where it is, give or take a storey.',
    calmed: 'It moves out beyond the town line, and leaves {place} with excellent drains.',
    spurned: 'It has dealt with people from up here before.',
  },
  {
    title: 'The Keeper of the Bridge',
    text: 'A wild {beast} stands on the only bridge to {place}, and throws everybody off it. The doctor has been in twice.',
    types: ['combat', 'water', 'normal'],
    stages: [
      scene(
        'The Queue',
        'The wagons go back a mile. The {beast} bows to each comer, takes a grip, and looks disappointed all the way to the splash.',
        check(
          'swim',
          'Get thrown, and queue again',
          ['After the thirtieth time it has to stop for breath.', 'wear'],
          ['There is one rock, and it has been practising.', 'injury'],
        ),
        check(
          'lore',
          'Work out what style that is',
          ['It learned from the old toll keeper, who died in the spring. You return the bow properly.', 'soothe'],
          ['You try the counter from the book, with your pack open.', 'loseItem'],
        ),
      ),
      scene(
        'The Toll House',
        'At night it sweeps the step, lights the lamp and sets out two cups. The roof has started to go.',
        check(
          'sneak',
          'Cross and recross, just out of sight',
          ['It runs out to challenge nobody until the sky is grey.', 'wear'],
          ['It sleeps with one eye open, and your legamon goes in the river.', hurt(3)],
        ),
        check(
          'mend',
          'See to the roof',
          ['It watches for a while, and then holds the ladder.', 'soothe'],
          ['You put your foot through, and break the second cup.', 'injury'],
        ),
        paying(100, 'Put the toll in the box', 'Nobody has, since spring. It gives you a ticket.', 'soothe'),
      ),
    ],
    showdown: {
      title: 'Best of One',
      text: 'In the morning the {beast} has chalked a ring in the middle of the bridge. Both banks are full.',
    },
    beaten: 'It looks, if anything, relieved. The doctor crosses at a run.',
    calmed: 'The council makes it toll keeper, with a cap. It throws only those who ask.',
    spurned: 'It bows, and takes a grip.',
  },
  {
    title: 'The Green Tide',
    text: 'A wild {beast} is putting the fields of {place} back to forest, at an acre a night. There is an oak in the post office.',
    types: ['grass', 'ground', 'water'],
    stages: [
      scene(
        'The Front Line',
        'Last week this was barley. A farmer is standing on his own chimney, pointing out where things were.',
        check(
          'forage',
          'Find its seed store, and move it',
          ['It has to go all the way back to the hills for more.', 'wear', item('kebble')],
          ['Something germinates in your legamon’s ear.', 'poison'],
        ),
        check(
          'climb',
          'Get above it, and see the shape',
          ['It is planting a ring, round one enormous stump. You take off your hat, and it notices.', 'soothe'],
          ['The tree that you are in puts on thirty feet.', 'injury'],
        ),
      ),
      scene(
        'What Was Felled',
        'It is twelve yards across, and the town hall was built out of the rest. The {beast} is watering it, though anybody could see that it is dead.',
        check(
          'camp',
          'Keep a line of fires all night',
          ['It plants and you burn, and it gives out first.', 'wear'],
          ['You doze, and wake up in a hedge that has been through your pack.', 'loseItem'],
        ),
        check(
          'heal',
          'Look for a live bud',
          [
            'There is one, low down on the north side. You graft it, with the {beast} breathing on your neck.',
            'soothe',
          ],
          ['Your knife slips, and it thinks that you have come back for the rest.', hurt(4)],
        ),
        spending('weedkiller', 'Lay down Weedkiller', 'It holds the line, and will not be forgiven.', 'wear'),
      ),
    ],
    showdown: {
      title: 'The Edge of the Wood',
      text: 'The trees have reached the first street of {place}. They part, and the {beast} walks out.',
    },
    beaten: 'The town gets its fields back, and firewood for a generation.',
    calmed: 'A fence is put round the stump, with the {beast} on the inside. The oak stays, and is useful for notices.',
    spurned: 'It has heard people say that they were sorry about a tree before.',
  },
  {
    title: 'The Big Wind',
    text: 'A wild {beast} has been blowing from the ridge above {place} since market day. Everything loose is now in the next county.',
    types: ['wind', 'dragon', 'light'],
    stages: [
      scene(
        'Uphill',
        'The townsfolk go about on their hands and knees. A privy passes overhead, occupied.',
        check(
          'mend',
          'Set every windmill against it',
          ['It takes this personally, and blows itself hoarse. The town grinds a year’s flour.', 'wear'],
          ['A sail comes off, and your legamon goes with it for some way.', hurt(4)],
        ),
        check(
          'forage',
          'Look through what has blown down',
          [
            'Moss, wool and bits of shell. It is keeping something off a nest, and you bring the lining back.',
            'soothe',
          ],
          ['You open your pack to put something in.', 'loseItem'],
        ),
      ),
      scene(
        'The Ridge',
        'Up here you can see it: the {beast} with its back to a ledge, and the smelter’s smoke creeping up whenever it stops for breath.',
        check(
          'run',
          'Dodge from rock to rock',
          ['It runs out of puff before you run out of rocks.', 'wear'],
          ['You are between rocks.', 'injury'],
        ),
        check(
          'charm',
          'Get the smelter to bank its fires',
          ['The manager has lost his roof too. For one night, the air is clean.', 'soothe'],
          ['He agrees, for the cost of the night’s ore, and then forgets.', money(-150)],
        ),
        using(
          'rope',
          'Tie yourself on and flap your coat',
          'It cannot understand why you will not blow away, and neither can your legamon, who is the anchor.',
          'wear',
          hurt(2),
        ),
      ),
    ],
    showdown: {
      title: 'The Lull',
      text: 'The wind drops, and everybody in {place} falls over. The {beast} is coming down the hill.',
    },
    beaten: 'It is so quiet that people keep shouting for days. The smelter is made to move its chimney anyway.',
    calmed: 'The chimney is moved, and {place} gets a light breeze on wash days.',
    spurned: 'Your words are found later, in the next county.',
  },
  {
    title: 'What Comes at Night',
    text: 'Nobody in {place} will go out after dark. They say that it is a wild {beast}, and each says that it is bigger.',
    types: ['dark', 'mind', 'wind'],
    stages: [
      scene(
        'Statements',
        'It has nine eyes, says the baker, and it knew his name. All that it has taken so far is one sock from each house.',
        check(
          'camp',
          'Ring the town with bonfires',
          ['It prowls round and round for a dark way in, until it can hardly stir.', 'wear'],
          ['You sit with your back to the one gap, and your pack behind you.', 'loseItem'],
        ),
        check(
          'charm',
          'Find a witness who is not afraid',
          ['She is four, and has been leaving it her crusts. She says that she will put in a word.', 'soothe'],
          ['You repeat the baker’s story to the smith, and are run over by the evacuation.', 'injury'],
        ),
      ),
      scene(
        'The Lair',
        'A thread of wool leads to a culvert. Inside is a heap of socks, arranged in the shape of a much larger {beast}.',
        check(
          'track',
          'Dog it wherever it goes',
          ['It has never been the one that is followed, and does not get a wink.', 'wear'],
          ['The footsteps that you are following are behind you.', hurt(4)],
        ),
        check(
          'sneak',
          'Add a sock, and withdraw',
          ['You see it come home, and pat the new one into place, and curl up against the heap.', 'soothe'],
          ['Half of the heap is not socks.', 'injury'],
        ),
        calling(
          'dark',
          'Send your legamon in to sit with it',
          'Nothing is said, at length. Yours comes out bitten, but asked to call again.',
          'soothe',
          hurt(2),
        ),
      ),
    ],
    showdown: {
      title: 'Lights Out',
      text: 'The lamps of {place} go out one by one, up the street towards you. It is a good deal smaller than they said, and much angrier.',
    },
    beaten: 'The socks are laid out in the square, and there is some unpleasantness over whose are whose.',
    calmed: 'The four-year-old takes it home. Her parents have been told that it is a cat.',
    spurned: 'It has found that being frightening is safer.',
  },
];
