// The pleas that are about the stock.
import { check, hurt, item, money, paying, scene, spending } from '../scene.ts';

export const STOCK_PLEAS = [
  scene(
    'Dogie on the Roof',
    '{name} of {place} does not know how it got up there, and is past asking.',
    check(
      'climb',
      'Go up and carry it down',
      [
        'It steps off your shoulders and goes to look at the ladder. {name} gives you the rope, to be safe.',
        'helped',
        item('rope'),
      ],
      ['You come down. It watches you go.', 'injury'],
    ),
    check(
      'charm',
      'Send your legamon to reason with it',
      ['They come down together by way of the water butt, thick as thieves.', 'helped', 'bond'],
      ['Now there are two up there, and yours comes down through the shingles.', money(-100)],
    ),
  ),
  scene(
    'Eleven Head Short',
    '{name} counted the herd twice outside {place}, and did not like either answer.',
    check(
      'track',
      'Go after them',
      ['You bring back twelve. {name} decides not to count again, and pays you for the extra.', 'helped', money(250)],
      ['You bring back eleven of the baron’s, and there is a fine.', money(-150)],
    ),
    check(
      'lore',
      'Count them yourself',
      [
        '{name} has been leaving out the ones lying down. You are given a cheese to keep quiet.',
        'helped',
        item('kebble', 2),
      ],
      ['You make it fourteen short, and are trodden on by one that you missed.', 'injury'],
    ),
  ),
  scene(
    'The Broody Loiterer',
    'It has nested on {name}’s only hat, with the wedding at {place} two days off.',
    check(
      'sneak',
      'Swap it for a cushion',
      ['{name} is married in a warm hat, and you get the top off the cake.', 'helped', item('hardCandy')],
      ['It asks how you are feeling, and then sees to it.', 'injury'],
    ),
    check(
      'mend',
      'Make another hat',
      ['It is a stovepipe, from a stovepipe. Three of the guests order one.', 'helped', money(250)],
      ['The felt was your own, and now it is a sort of bag.', 'loseItem'],
    ),
    paying(
      100,
      'Hire one from the undertaker',
      '{name} looks very solemn, and the undertaker is a mine of information.',
      'helped',
      'rumour',
    ),
  ),
  scene(
    'A Hard Calving',
    '{name}’s Milchback has been at it since Sunday, and the vet is nowhere near {place}.',
    check(
      'heal',
      'Roll up your sleeve',
      [
        'It is twins. {name} names the louder one after you, and sends you off with a full can.',
        'helped',
        item('gruffleMilk'),
      ],
      ['She lies down on your pack, and is no further on.', 'loseItem'],
    ),
    check(
      'run',
      'Fetch the vet from wherever he is',
      [
        'He is at a wedding. He does it in his buttonhole, and gives you what is left in his bag.',
        'helped',
        item('aloe'),
      ],
      ['You run all night, turn your ankle, and bring back a dentist.', 'injury'],
    ),
  ),
  scene(
    'Wire Cuts',
    'Something wild is hurt in {name}’s shed outside {place}, and will not let the family near.',
    check(
      'heal',
      'Go in slowly, with a basin',
      ['It limps off mended. Your own legamon has watched every stitch.', 'helped', 'bond'],
      ['There is nothing wrong with its other three legs.', 'injury'],
    ),
    check(
      'forage',
      'Put comfrey in its feed',
      [
        'It mends itself, and {name} finds a fish on the step every morning after. You get the backlog.',
        'helped',
        item('kebble', 3),
      ],
      ['It will not touch the stuff. Your legamon shows it how, and should not have.', 'poison'],
    ),
    spending(
      'yummyJuice',
      'Roll a bottle in to it',
      'It walks out next morning, and leaves a tooth on the straw by way of a fee.',
      'helped',
      item('fang'),
    ),
  ),
  scene(
    'The Team Is on Strike',
    '{name} said something at ploughing, and now no legamon in {place} will pull.',
    check(
      'charm',
      'Go between the parties',
      ['Terms are agreed: an apology, and apples. Your own team votes you an honorary member.', 'helped', 'bond'],
      ['Yours comes out in sympathy, and is bought back with difficulty.', money(-100)],
    ),
    check(
      'run',
      'Shame them by pulling it yourself',
      ['After one furrow they cannot bear to watch. {name} pays you a horse’s wages.', 'helped', money(150)],
      ['They line the fence and enjoy it very much.', 'injury'],
    ),
  ),
  scene(
    'Swarm on the Move',
    '{name}’s bees have left {place} at a fair clip, and somebody must keep them in sight.',
    check(
      'run',
      'Keep up',
      [
        'They settle after five miles. {name} arrives with a box, no breath and last year’s honey.',
        'helped',
        item('hardCandy'),
      ],
      ['You watch the bees and not the ditch, and your pack bursts.', 'loseItem'],
    ),
    check(
      'camp',
      'Light a smudge in their path',
      ['They drop into the box like tired children. {name} pays by the pound.', 'helped', money(100)],
      ['The wind changes, and it is you who goes quiet. They do not.', 'injury'],
    ),
  ),
  scene(
    'Night Watch',
    'Somebody must lie out with {name}’s flock above {place} until the lambing is done.',
    check(
      'camp',
      'Take your blanket up',
      ['Not one is lost. You and your legamon have named them all by morning.', 'helped', 'bond'],
      ['Your fire goes out, and it is you that has to be put in the oven.', 'injury'],
    ),
    check(
      'dig',
      'Make them a fold in the bank',
      ['It will do for every spring to come, and {name} pays accordingly.', 'helped', money(250)],
      ['It falls in on your kit. The ewes had known better than to go inside.', 'loseItem'],
    ),
  ),
  scene(
    'The Hen That Lays Away',
    'She comes home to {name} every night looking smug, and no egg has been seen in {place} since the fair.',
    check(
      'track',
      'Follow her',
      ['There are a hundred and six, in the church harmonium. You get the fresher ones.', 'helped', item('kebble', 3)],
      ['She takes you through every nettle in the parish, and goes home.', hurt(2)],
    ),
    check(
      'sneak',
      'Hide in the hen house and listen',
      ['She has been selling them to a weasel. You break up the ring, and keep the takings.', 'helped', money(200)],
      ['You are discovered, and {name} charges you for a week’s upset.', money(-100)],
    ),
  ),
  scene(
    'The Bull in the Parlour',
    'It came in to look at the mirror. {name} is living in the yard, and {place} has run out of ideas.',
    check(
      'sneak',
      'Steal the mirror',
      [
        'It follows its rival out to the field. {name} lets you keep the one ornament left.',
        'helped',
        item('ceramicRing'),
      ],
      ['It sees you in the glass, and now there is no ornament left.', money(-150)],
    ),
    check(
      'run',
      'Go in wearing something red',
      ['You leave by the door and it leaves by the wall, but it leaves.', 'helped', money(100)],
      ['You do four laps of the sofa, and leave by the window alone.', 'injury'],
    ),
    spending(
      'airHorn',
      'Sound the Air Horn down the chimney',
      '{name} had been thinking of a bay window anyway.',
      'helped',
      money(150),
    ),
  ),
  scene(
    'Ducks Afraid of Water',
    'They were hatched by a hen, who has warned them about it. {name} is the joke of {place}.',
    check(
      'swim',
      'Set an example',
      ['They follow you round the pond in a line, and your legamon brings up the rear.', 'helped', 'bond'],
      ['You get cramp, and confirm everything that they have been told.', 'injury'],
    ),
    check(
      'charm',
      'Have a word with the hen',
      ['She will allow it, up to the knees. {name} wins a bet, and splits it.', 'helped', money(200)],
      ['She has a word with you, and goes through your pack for good measure.', 'loseItem'],
    ),
  ),
  scene(
    'The Shearing',
    '{name} has one sheep, which has been hiding above {place} for six years and is now the size of a hayrick.',
    check(
      'climb',
      'Go up and roll it down',
      ['There is a very small sheep in the middle. Your share of the wool comes to a tidy sum.', 'helped', money(300)],
      ['You come down first, and your pack bursts under what misses you.', 'loseItem'],
    ),
    check(
      'forage',
      'Lay a trail of clover',
      ['It eats its way into the pen. Among the things in the fleece is a block.', 'helped', item('legablock')],
      ['It eats the clover and, not seeing well, some of your legamon.', hurt(3)],
    ),
  ),
  scene(
    'Off Its Feed',
    '{name}’s champion Cisterner will not drink, and it is the only fire brigade that {place} has.',
    check(
      'heal',
      'Look down its throat',
      ['Somebody’s ball. It takes on ninety gallons, and blesses a flask for you.', 'helped', item('holyWater')],
      ['It had a few gallons left, and you and your kit get them.', 'loseItem'],
    ),
    check(
      'swim',
      'See what is wrong with the pond',
      ['There is a drum of sheep dip at the bottom, with a deposit on it.', 'helped', money(100)],
      ['Whatever it is, your legamon has now swallowed some.', 'poison'],
    ),
  ),
  scene(
    'The Pig That Knows',
    'It looks at {name} in a certain way, and market day at {place} is Friday. {name} would like another way to raise the rent.',
    check(
      'forage',
      'Try it on truffles',
      [
        'It finds a bushel by noon, with an air of having been waiting to be asked. You get a share.',
        'helped',
        money(250),
      ],
      ['It finds a wasps’ nest, and stands back.', 'injury'],
    ),
    check(
      'lore',
      'Teach it to count',
      ['It is booked for three fairs, and gives you the book that it has finished with.', 'helped', 'manual'],
      ['It gets as far as working out what you owe for its time.', money(-150)],
    ),
    paying(
      200,
      'Buy the pig, and leave it there',
      'It looks at you in a different way. So does your legamon.',
      'helped',
      'bond',
    ),
  ),
];
