// What each answer to the mystery leaves to a trainer who learns it, and to the region if the truth wins.
import type { Script } from '../../story/script.ts';

/** By the mystery's id. */
export const LEGACIES: Record<string, Script['legacy']> = {
  sleepers: {
    boon: 'companion',
    title: 'The Night Watch',
    text: 'One stall was never opened. Somebody had to stay and mind the clock, and it has been a long shift. It looks you over, decides that you are the relief, and follows you up the stairs.',
    epilogue: 'It becomes the custom to speak low near a ruin, and to lay one more place than there are people.',
  },
  changed: {
    boon: 'kinship',
    title: 'Proper Introductions',
    text: 'That night you tell your team that you know. There is a long silence. Then they come up one at a time, eldest first, and each puts a foot in your hand.',
    epilogue: 'All over the plains, people go home and look at whatever is asleep on the rug, and offer it a chair.',
  },
  voyagers: {
    boon: 'passage',
    title: 'The Companionway',
    text: 'If it is all one vessel, there must be a corridor. There is, behind a panel in every ruin, and the floor of it still moves. You can be at the far end of the plains by lunch.',
    epilogue: 'A rota is got up to keep the lamp trimmed, and the stock in good condition, for when the owners call.',
  },
  company: {
    boon: 'fortune',
    title: 'Back Pay',
    text: 'Three companies have gone under here, each on the day before payday, and you know where a company keeps its safe. The wages were owed to your own people. You sign for them.',
    epilogue:
      'The deep drills are drawn up, and the holes dressed with ointment. That winter the whole country is heard to purr.',
  },
};
