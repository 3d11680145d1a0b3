// Ruins and landmarks. A ruin's description must suit any of the mysteries.
import type { Lore, Passage } from './lore.ts';

export const RUINS: Lore['ruins'] = [
  { name: 'The Long Stair', about: 'A drought drained the lake, and there were steps. Nobody has counted to the end.' },
  { name: 'Baron’s Folly', about: 'It was meant to be a stock well. The bucket came up with a doorknob in it.' },
  { name: 'The Chimneys', about: 'Nine stone stacks stand out of the ground. On cold mornings, one of them breathes.' },
  { name: 'Hollow Butte', about: 'A storm took the face off the hill and showed five floors of rooms.' },
  { name: 'The Sunk Steeple', about: 'You go in by the belfry. The rest is under the sod.' },
  { name: 'Number Nine Shaft', about: 'The miners broke into a finished corridor, and went to look for other work.' },
  {
    name: 'The Humming Door',
    about: 'Forty feet high and a hand’s breadth ajar. Stock will not graze in sight of it.',
  },
  { name: 'Glass Hollow', about: 'A bowl of green glass a mile across, with a neat square hatch at the bottom.' },
];

const landmarks = (...rows: [title: string, text: string][]): Passage[] =>
  rows.map(([title, text]) => ({ title, text }));

export const LANDMARKS: Lore['landmarks'] = {
  plains: landmarks(
    ['The Only Tree', 'It is on every map, and has been in two lawsuits.'],
    ['Piano Crossing', 'This is as far as somebody’s piano got. Passing drovers keep it in tune.'],
    ['The Great Wallow', 'Ten thousand years of itchy backs have worn a hollow the size of a town.'],
    ['Post Office Rock', 'Letters wait under stones for anyone going the right way. You take two.'],
    ['The Leaning Windmill', 'It pumps nothing from nowhere, and is greased every spring.'],
    ['Halloo City', 'Burrows to the horizon. The news of your coming gets there well ahead of you.'],
    ['The Last Furrow', 'One ploughed line runs west for eleven miles. He is said to have been thinking.'],
    ['Sunflower Sea', 'They all face east at dawn, so that you feel you ought to say a few words.'],
  ),
  badlands: landmarks(
    ['The Jury', 'Twelve stone pillars in two rows. They do not look convinced.'],
    ['Painted Wall', 'Red, ochre, violet and grey. Each stripe was once a good place to live.'],
    ['Liar’s Spring', 'The sign says WATER. Beneath, in many hands, are remarks.'],
    ['The Ribcage', 'The trail runs through it for sixty yards. Nobody has found the head.'],
    ['Smoking Seam', 'A coal bed that was burning before anyone came. Travellers bake potatoes in it.'],
    ['Teetering Tom', 'Ninety tons of rock on a neck like a bottle. It is customary to whisper.'],
    ['The Salt Mirror', 'An inch of brine, with the whole sky in it. You cross on the clouds.'],
    ['Stone Orchard', 'The fallen trunks have turned to agate, axe marks and all.'],
  ),
  forest: landmarks(
    ['Grandmother Pine', 'The loggers took off their hats and went round.'],
    ['The Stump Ballroom', 'One stump, planed and waxed. It holds four couples and a fiddler.'],
    ['Weirwright Lake', 'The dam is half a mile long, and has a spillway that engineers come to sketch.'],
    ['The Burn', 'Black spars stand in pink fireweed, loud with bees.'],
    ['Boot Tree', 'Hung with the worn-out boots of all who got this far. One pair is very small.'],
    ['The Quiet Acre', 'No bird sings here, and the trees grow in rows that nobody planted.'],
    ['Junebulb Hollow', 'At dusk the whole glen blinks in time, then stops to see if you liked it.'],
    ['The Swallowed Wagon', 'An oak has grown through it, and carried it thirty feet nearer heaven.'],
  ),
  mountains: landmarks(
    ['The Divide', 'Spit left and it goes to one ocean, spit right and it goes to the other. Everybody does.'],
    ['Bridal Falls', 'The wind takes the water before it lands, so it never quite reaches the altar.'],
    ['Slow Echo', 'It answers in about an hour. You hear the last party discussing lunch.'],
    ['The Kettles', 'Seven hot pools, from Pleasant down to Soup.'],
    ['Summit Cairn', 'Each traveller brings a stone. The peak has been resurveyed twice.'],
    ['The Blue Tongue', 'A glacier, giving back one prospector’s outfit at the rate of a spoon a year.'],
    ['Needle’s Eye', 'A slot in the ridge one mule wide, polished at the height of the packs.'],
    ['The Hanging Railway', 'The track runs out over the gorge and stops where the money did.'],
  ),
};
