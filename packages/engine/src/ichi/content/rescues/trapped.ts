// The rescues of trainers who are down a pit, or held by bandits.
import { battle, check, hurt, item, money, paying, rescue, spending, using } from '../scene.ts';

export const TRAPPED_RESCUES = [
  rescue(
    'pit',
    'A Voice from the Ground',
    '{rescuer} finds a hat beside a hole. {stranded} is twenty feet under it, and asks for the hat first.',
    check(
      'climb',
      'Go down and carry them',
      ['{rescuer} brings {stranded} up like a sack of meal, hat and all.', 'overcome'],
      ['{rescuer} gets {stranded} out on the third try, having landed on them twice.', 'injury'],
    ),
    check(
      'dig',
      'Cut a ramp',
      ['{stranded} rides out on a sledge. {rescuer} keeps what the spade turned up.', 'overcome', money(150)],
      ['The ramp works, and {rescuer}’s pack is somewhere under it. {stranded} had said that it would be.', 'loseItem'],
    ),
    using(
      'rope',
      'Lower the Rope',
      '{stranded} comes up slowly, turning. {rescuer} says that anybody might have fallen in, and nearly means it.',
    ),
  ),
  rescue(
    'pit',
    'The Rising Damp',
    'It has rained since {stranded} fell in. By the time that {rescuer} looks over the edge, the water is at the top button.',
    check(
      'swim',
      'Jump in and hold them up',
      ['The pit fills, and {rescuer} steps ashore with {stranded} as if off a ferry.', 'overcome', 'bond'],
      ['It does fill in the end. {stranded} has been holding {rescuer} up for the last hour.', 'injury'],
    ),
    check(
      'mend',
      'Knock up a hoist',
      ['{stranded} is landed like a prize fish, and {rescuer} keeps the tackle.', 'overcome', item('rope')],
      ['It needs a counterweight. {stranded} passes {rescuer}’s belongings on the way up.', 'loseItem'],
    ),
  ),
  rescue(
    'pit',
    'Adopted',
    '{stranded} has fallen into a den, and been taken for a late cub. {rescuer} arrives at feeding time, and it is worms.',
    check(
      'sneak',
      'Lift them during the nap',
      ['{rescuer} leaves a stuffed coat in {stranded}’s place. It is thought to be doing better.', 'overcome'],
      ['{rescuer} has {stranded} over the edge when Mother counts.', battle('angry')],
    ),
    check(
      'charm',
      'Call as a relative',
      [
        '{rescuer} is an aunt, come to take {stranded} to the seaside. They are given something for the journey.',
        'overcome',
        item('kebble', 2),
      ],
      ['{stranded} may go, but first {rescuer} has to be washed.', hurt(3)],
    ),
    spending(
      'kebble',
      'Bring something better than worms',
      'In the rush, {rescuer} walks off with {stranded} and nobody looks up.',
    ),
  ),
  rescue(
    'pit',
    'Two Bad Legs',
    '{stranded} has got out of the pit alone, and crawled a mile the wrong way. {rescuer} follows the groove.',
    check(
      'heal',
      'Set the legs here',
      ['{rescuer} makes a neat job of it, and {stranded} teaches both teams several new words.', 'overcome', 'bond'],
      [
        '{rescuer} splints the two together. {stranded} has to be carried like a plank, and {rescuer}’s back goes.',
        'injury',
      ],
    ),
    check(
      'run',
      'Go for a cart, and be quick',
      [
        '{rescuer} is back in an hour with the mail coach. {stranded} goes as a parcel, and the driver talks all the way.',
        'overcome',
        'rumour',
      ],
      [
        'The only thing on wheels is a hearse, at the full rate. {stranded} waves from it, and {rescuer} pays.',
        money(-150),
      ],
    ),
  ),
  rescue(
    'bandits',
    'The Ransom',
    'The note asked a thousand for {stranded}. By the time that {rescuer} finds the hideout, this has been crossed out several times.',
    check(
      'charm',
      'Haggle',
      ['{rescuer} agrees to take {stranded} away for two hundred, cash down.', 'overcome', money(200)],
      ['{rescuer} seems too keen, and the price goes back up. {stranded} is rather pleased.', money(-200)],
    ),
    check(
      'sneak',
      'Go round the back',
      [
        'The window has been left open, with a ladder and a packed lunch. {rescuer} and {stranded} take the hint.',
        'overcome',
        item('kebble'),
      ],
      ['{rescuer} gets {stranded} out, and wakes the one who had grown fond of them.', battle('bandits')],
    ),
    paying(100, 'Pay what it says now', '{rescuer} gets {stranded}, a receipt and the thanks of the whole gang.'),
  ),
  rescue(
    'bandits',
    'The Trial',
    'The gang is bored, and is trying {stranded} for trespass. {rescuer} walks in just as they are looking for a defence.',
    check(
      'lore',
      'Take the case',
      [
        '{rescuer} shows that the court is itself stolen. {stranded} is discharged, with costs.',
        'overcome',
        money(150),
      ],
      ['{stranded} gets off, and {rescuer} gets six months. They leave through the jury.', battle('bandits')],
    ),
    check(
      'camp',
      'See to the stove, thoroughly',
      ['The court rises, coughing. {rescuer} leads {stranded} out under the smoke.', 'overcome'],
      ['The court burns down. {rescuer} saves {stranded}, which leaves no hand for the luggage.', 'loseItem'],
    ),
  ),
  rescue(
    'bandits',
    'Which Barrel',
    'The gang is shipping {stranded} downriver with forty barrels of pickles. {rescuer} reaches the landing as the raft casts off.',
    check(
      'swim',
      'Go after it, and tip the lot',
      ['One barrel swears. {rescuer} tows {stranded} ashore, and some pickles.', 'overcome', item('kebble', 3)],
      ['{rescuer} finds {stranded} by being run down by them.', 'injury'],
    ),
    check(
      'track',
      'Pick it out from the bank',
      ['Only one has flies that look puzzled. {rescuer} hooks {stranded} off at the bend.', 'overcome'],
      ['{rescuer} has to buy half the cargo before coming to {stranded}.', money(-150)],
    ),
    spending(
      'airHorn',
      'Be a steamboat',
      'The crew jumps for it. {rescuer} opens barrels until one is {stranded}, and another is the cash.',
      money(200),
    ),
  ),
  rescue(
    'bandits',
    'The New Cook',
    '{rescuer} finds {stranded} chained to the gang’s stove, peeling. {stranded} whispers that supper is at six.',
    check(
      'forage',
      'Pass in something for the pot',
      [
        'By seven the gang is asleep in its plates. {rescuer} gets the key, and {stranded} points out the cash box.',
        'overcome',
        money(150),
      ],
      [
        '{rescuer}’s legamon tests the herbs first. {stranded} gets loose while the gang is looking at the result.',
        'poison',
      ],
    ),
    check(
      'mend',
      'See to the chain',
      ['{rescuer} unbolts the oven door, and {stranded} wears it home.', 'overcome'],
      ['{rescuer} frees {stranded}, and the stove pipe, and all the pans.', battle('bandits')],
    ),
  ),
  rescue(
    'bandits',
    'Promoted',
    '{rescuer} creeps up on the hideout, and finds that {stranded} has been elected chief, and is not allowed to resign.',
    check(
      'run',
      'Be a stagecoach, going by',
      ['The gang turns out, with {stranded} leading. {stranded} and {rescuer} just keep going.', 'overcome'],
      ['They are proud to follow {stranded} anywhere, and {rescuer} has a stitch.', battle('bandits')],
    ),
    check(
      'sneak',
      'Stuff the ballot box',
      [
        'The cook wins by two hundred votes. {stranded} retires on a pension, and hands it to {rescuer}.',
        'overcome',
        money(200),
      ],
      ['{stranded} is out, and {rescuer} is treasurer, and must make up the books before leaving.', money(-150)],
    ),
  ),
  rescue(
    'bandits',
    'Tied to the Rails',
    'The gang has done it properly, and gone to lunch. {stranded} would like {rescuer} to know that the rails are humming.',
    check(
      'mend',
      'Throw the points',
      [
        'The train goes up the siding and through the gang’s lunch. {rescuer} unties {stranded} at leisure, and keeps the rope.',
        'overcome',
        item('rope'),
      ],
      ['The lever comes off. {rescuer} drags {stranded} clear, sleeper and all, and feels something go.', 'injury'],
    ),
    check(
      'camp',
      'Light a signal fire',
      [
        'It stops with a yard to spare. The passengers get up a purse for {rescuer}, and step over {stranded}.',
        'overcome',
        money(150),
      ],
      [
        'It stops for the fire, and the bridge that has caught. {stranded} is safe, and {rescuer} is billed.',
        money(-200),
      ],
    ),
  ),
];
