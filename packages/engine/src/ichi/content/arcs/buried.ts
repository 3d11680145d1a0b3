// The ruins that slides and diggers bring to light. Each must suit any of the mysteries, and any country.
import type { Script } from '../../story/script.ts';

export const BURIED: Script['buried'] = [
  {
    name: 'The Dropped Acre',
    about: 'It went down all in one piece, with the scarecrow. He is now guarding a gateway.',
  },
  { name: 'Widow’s Cellar', about: 'She had always wanted one, though not so many floors of it.' },
  { name: 'The Yawn', about: 'It opened slowly, at about bedtime. Everyone who looks at it does the same.' },
  { name: 'Mailman’s Surprise', about: 'He was got out unhurt, and says that there is a letter box down there.' },
  {
    name: 'The Back Stairs',
    about: 'Narrow, plain and worn in the middle. Whoever they were, somebody did the carrying.',
  },
  { name: 'Tuesday’s Hole', about: 'It was not there on Monday, and nobody has had time to think of a better name.' },
  { name: 'The Blue Porch', about: 'The mud slid off a row of tiled pillars, and a mat.' },
  {
    name: 'Gopher’s Regret',
    about: 'One burrow too many. He was last seen looking down, with some earth still in his paws.',
  },
  { name: 'The Draught', about: 'It blows out by day and in by night, and has had most of the county’s hats.' },
  { name: 'The Spare Room', about: 'A bank fell away from one round window. The curtains were drawn.' },
  { name: 'Parson’s Pause', about: 'He had just said “and the earth shall open”. He has not preached since.' },
  { name: 'The Lost Wagon Yard', about: 'Three went in before anybody put up a sign. Then the sign went in.' },
  { name: 'Nine Echoes', about: 'Eight of them are what you said.' },
  {
    name: 'The Tilted Hall',
    about: 'Everything loose in it has been rolling to one corner since before there were people to mind.',
  },
];
