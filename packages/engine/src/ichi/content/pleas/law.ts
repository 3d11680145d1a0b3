// The pleas that are about barons, banks and railways. A few can be ended by taking the other side.
import { check, hurt, item, money, paying, scene, simply } from '../scene.ts';

export const LAW_PLEAS = [
  scene(
    'Deed in the Millpond',
    '{name}’s strongbox went off the bridge at {place}, and the land agent comes on Friday.',
    check(
      'swim',
      'Dive for it',
      [
        'It is damp but legal. {name} pegs it on the line with the shirts, and pays you in wet notes.',
        'helped',
        money(200),
      ],
      ['You bring up a kettle, and leave something of your own.', 'loseItem'],
    ),
    check(
      'lore',
      'Find the copy at the registry',
      [
        'It is filed under “Miscellaneous, Damp”, next to something that you were not meant to see.',
        'helped',
        'rumour',
      ],
      ['The shelf marked L to Z comes down on you.', 'injury'],
    ),
    simply(
      'Tell the agent to come on Thursday',
      'He pays well for the hint. You take the long way round {name}’s gate.',
      money(300),
    ),
  ),
  scene(
    'The Moved Marker',
    'A baron’s men shifted {name}’s boundary stone by night. All {place} would like it to drift back.',
    check(
      'sneak',
      'Help it along',
      [
        'By morning the spring is on the right side again. {name} remarks on how the ground moves here.',
        'helped',
        item('holyWater'),
      ],
      ['The foreman is sitting on it, and fines you for the wheelbarrow.', money(-100)],
    ),
    check(
      'dig',
      'Move the spring instead',
      ['It comes up ten feet inside the new line. The baron has stolen some gravel.', 'helped', money(150)],
      ['You tap it, briefly, with your face.', 'injury'],
    ),
    simply(
      'Swear that it was always there',
      'The baron’s lawyer has the money ready counted. {name} does not look at you.',
      money(350),
    ),
  ),
  scene(
    'The Small Print',
    'The railway has sent {name} nine pages, and nobody in {place} can get past the first.',
    check(
      'lore',
      'Read it',
      ['Page eight says that they owe {name} money. You read it out twice, and get a tenth.', 'helped', money(250)],
      ['You initial something to keep your place, and it was a subscription.', money(-100)],
    ),
    check(
      'charm',
      'Get their clerk to say what it means',
      ['Nobody has ever asked him. He tells you that, and a great deal else.', 'helped', 'rumour'],
      ['He has you shown out, by somebody who enjoys it.', 'injury'],
    ),
  ),
  scene(
    'The Mortgage',
    'It falls due tomorrow. {name} has the money at {place}, and the banker has gone fishing on purpose.',
    check(
      'track',
      'Find the banker',
      [
        'He is up a tree, with no rod. He has to write a receipt, and drops his lamp doing it.',
        'helped',
        item('flashlight'),
      ],
      ['He has lent his boots to a cow.', hurt(2)],
    ),
    check(
      'swim',
      'Row out, and come up beside his boat',
      ['You pay it into his hat at one minute to. {name} gives you the change.', 'helped', money(200)],
      ['You come up beside a different boat, and pay for the sandwiches.', money(-100)],
    ),
    simply('Offer to carry it, and dawdle', 'The banker shakes your hand, and leaves something in it.', money(350)),
  ),
  scene(
    'Impounded',
    'The baron’s foreman has locked up {name}’s only ox, for looking at his grass. The pound at {place} charges by the day.',
    check(
      'sneak',
      'Let it out by night',
      ['It tiptoes. So do six others, whose owners all leave something on your step.', 'helped', money(250)],
      ['You are impounded, and have to be claimed.', money(-150)],
    ),
    check(
      'heal',
      'Point out that it may be catching',
      [
        'You describe the symptoms so well that he pays to have it taken away, with his medicine.',
        'helped',
        item('antitoxin'),
      ],
      ['He doses it, and your legamon too, to be safe.', 'poison'],
    ),
    paying(
      150,
      'Pay the fee',
      'The ox leans on you all the way home, and your legamon carries its bell.',
      'helped',
      'bond',
    ),
  ),
  scene(
    'The Railway Is Coming',
    'It is coming through {name}’s kitchen. The surveyors’ pegs are already at the edge of {place}.',
    check(
      'sneak',
      'Adjust the pegs',
      [
        'The line now goes round by the tycoon’s own summer house. {name} gives you the spare string.',
        'helped',
        item('rope'),
      ],
      ['You are caught with an armful, and charged for each.', money(-100)],
    ),
    check(
      'dig',
      'Turn up something historic',
      ['One old pot, and the line must go round. A museum pays you for the pot.', 'helped', money(250)],
      ['You turn up the drain.', 'injury'],
    ),
    simply(
      'Get them to sign for a low price',
      'The railway pays a commission. The kitchen is now a signal box.',
      money(300),
    ),
  ),
  scene(
    'Wanted, by Mistake',
    'The face on the poster is {name}’s, owing to a mix-up at the printer’s. Bounty hunters are arriving at {place} by every coach.',
    check(
      'track',
      'Bring in the right man',
      ['He is on the seed catalogue, and was enjoying it. You get part of the reward.', 'helped', money(300)],
      ['You bring in the printer’s brother, who sues.', money(-150)],
    ),
    check(
      'camp',
      'Take to the hills together',
      ['You come back with beards, and nobody knows either of you. Your legamon loved it.', 'helped', 'bond'],
      ['A bounty hunter joins you for supper, and there is a scuffle.', 'injury'],
    ),
  ),
  scene(
    'The Company Store',
    '{name} has worked a year at the {place} diggings, and now owes more than at the start.',
    check(
      'lore',
      'Audit the account',
      [
        'They have been adding in the date. {name} goes free, with a credit, which you get in goods.',
        'helped',
        item('superblock'),
      ],
      ['They charge for the use of the pencil.', money(-100)],
    ),
    check(
      'dig',
      'Work a shift, and strike something',
      [
        'One good seam clears the book. The foreman does not see what sticks to your boot.',
        'helped',
        item('sparklingGem'),
      ],
      ['You strike a pit prop.', 'injury'],
    ),
    paying(
      250,
      'Pay it off',
      '{name} walks out of the gate, and tells you everything that the company would rather you did not know.',
      'helped',
      'rumour',
    ),
  ),
  scene(
    'The Baron’s Dam',
    'It has stopped the creek a mile above {place}, to make a lake for his swans. {name}’s beans are dying.',
    check(
      'swim',
      'Open the sluice from below',
      [
        'The swans go past the beans at breakfast time. There was a lost block in the grating.',
        'helped',
        item('megablock'),
      ],
      ['You had not reckoned on the swans.', 'loseItem'],
    ),
    check(
      'mend',
      'Run a quiet pipe',
      ['He thinks that it is evaporation. {name} pays you in beans.', 'helped', item('kebble', 3)],
      ['It comes out under your own feet, at pressure.', 'injury'],
    ),
    simply('Tell the baron what is being planned', 'He doubles the guard, and tips you like a waiter.', money(300)),
  ),
  scene(
    'The Claim Jumper',
    'He moved into {name}’s cabin at {place} while {name} was at the pump, and has put up curtains.',
    check(
      'climb',
      'Put a sod on the chimney',
      ['He comes out coughing, and {name} goes in. You may have what he left.', 'helped', item('yummyJuice')],
      ['He lights the stove while you are looking down it.', 'injury'],
    ),
    check(
      'run',
      'Beat him to the land office',
      ['You file with a minute in hand, and he has to pay the costs, to you.', 'helped', money(200)],
      ['He has filed already, and there is a fee for asking.', money(-100)],
    ),
  ),
  scene(
    'The Witness',
    'Only {name}’s Mullowl saw who fired the ricks, and the judge at {place} will not swear in a bird.',
    check(
      'lore',
      'Find a precedent',
      ['A goose, in the year nine. The judge is so pleased that he lends you the volume for good.', 'helped', 'manual'],
      ['You are fined for contempt, and the bird for laughing.', money(-150)],
    ),
    check(
      'track',
      'Find some other evidence',
      ['One boot print, with the foreman’s name in the heel. The court pays expenses.', 'helped', money(100)],
      ['The ashes are not as cold as they look.', 'injury'],
    ),
  ),
  scene(
    'Smoke from the Smelter',
    'It has turned {name}’s sheep grey and the washing black. The works at {place} says that it is good for the chest.',
    check(
      'heal',
      'Examine the manager’s chest',
      [
        'You show him what he has coughed up. The chimney is raised that week, and he sends round his tonic.',
        'helped',
        item('syrumH'),
      ],
      ['You take a deep breath to begin, and so does your legamon.', 'poison'],
    ),
    check(
      'climb',
      'Put an elbow on the stack',
      [
        'It now points at the directors’ dining room, and a filter is found at once. {name}’s neighbours pay up.',
        'helped',
        money(250),
      ],
      ['It is very hot, and you put your pack down on it.', 'loseItem'],
    ),
    simply(
      'Give a testimonial for the smoke',
      'Your picture is in the advertisement. {name} has cut it out, for some purpose.',
      money(300),
    ),
  ),
  scene(
    'The Assessor',
    'He is coming to {place} to value {name}’s farm for tax, and it has never looked so well.',
    check(
      'camp',
      'Make it look barely lived in',
      [
        'Sacking, smoke and one thin hen. He leaves something for the children, who give it to you.',
        'helped',
        item('hardCandy'),
      ],
      ['You overdo the smoke, and owe {name} a porch.', money(-150)],
    ),
    check(
      'run',
      'Keep the herd behind the hill',
      ['He goes round it three times, and so do you. {name} pays you half the saving.', 'helped', money(200)],
      ['He stops to tie his lace, and you lap him. The herd does not stop for you.', 'injury'],
    ),
  ),
  scene(
    'The Sale',
    '{name}’s goods go under the hammer at {place} on Saturday, and a dealer has come from the city.',
    check(
      'charm',
      'See that nobody bids',
      [
        'The whole farm goes for ninepence, to {name}. You are given the mantel ornament.',
        'helped',
        item('serpentSkull'),
      ],
      ['You wink at the wrong moment, and have bought a mangle.', money(-150)],
    ),
    check(
      'forage',
      'Give the dealer a country lunch',
      [
        'He is detained behind the barn until it is over. {name} sends you off with the wholesome part.',
        'helped',
        item('kebble', 2),
      ],
      ['The plates get mixed.', 'poison'],
    ),
    simply(
      'Bid for the dealer, on commission',
      'It all goes very cheaply. Somebody has to take the cradle out to the cart.',
      money(300),
    ),
  ),
];
