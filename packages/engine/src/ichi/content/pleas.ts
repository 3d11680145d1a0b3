// The pleas that homesteaders pin to the notice board: two for each tag.
import type { Tag } from './almanac.ts';
import type { Plea } from './lore.ts';

const ROWS: [tag: Tag, title: string, text: string, thanks: string][] = [
  [
    'climb',
    'Dogie on the Roof',
    '{name} of {place} does not know how it got up there, and is past asking.',
    'It steps off your shoulders and goes to look at the ladder. {name} hides the ladder.',
  ],
  [
    'climb',
    'The Jammed Windmill',
    'A nest has stopped the only pump at {name}’s place, sixty feet above {place}.',
    'The nest is rehoused and the water comes. {name} gives you the first cup.',
  ],
  [
    'swim',
    'The Ferry Rope',
    'The cable has parted at {place}, and {name} needs somebody to take the end across.',
    '{name} makes it fast, and says that you ride free for life.',
  ],
  [
    'swim',
    'Deed in the Millpond',
    '{name}’s strongbox went off the bridge at {place}, and the land agent comes on Friday.',
    'It is damp but legal. {name} pegs it on the line with the shirts.',
  ],
  [
    'track',
    'Eleven Head Short',
    '{name} counted the herd twice outside {place}, and did not like either answer.',
    'You bring back twelve. {name} decides not to count again.',
  ],
  [
    'track',
    'Grandpa Has Gone Prospecting',
    'He left {place} in his nightshirt with a pie tin. {name} would like him back.',
    'He is in the creek, happy, and has found a little gold. {name} is never going to hear the end of it.',
  ],
  [
    'sneak',
    'The Broody Loiterer',
    'It has nested on {name}’s only hat, with the wedding at {place} two days off.',
    'You leave a cushion in its place. {name} is married in a warm hat.',
  ],
  [
    'sneak',
    'The Moved Marker',
    'A baron’s men shifted {name}’s boundary stone by night. All {place} would like it to drift back.',
    'By morning the spring is on the right side again. {name} remarks on how the ground moves here.',
  ],
  [
    'forage',
    'Hail on the Garden',
    'Ten minutes took {name}’s whole year, and the store at {place} has stopped giving credit.',
    'You fill the cellar with roots and nuts, and show {name} where there are more.',
  ],
  [
    'forage',
    'Feverwort Wanted',
    'The clinic at {place} is out, and {name}’s youngest is hot as a stove.',
    'The fever breaks at dawn. {name} has to go and stand in the barn a minute.',
  ],
  [
    'heal',
    'A Hard Calving',
    '{name}’s Milchback has been at it since Sunday, and the vet is nowhere near {place}.',
    'It is twins. {name} names the louder one after you.',
  ],
  [
    'heal',
    'Wire Cuts',
    'Something wild is hurt in {name}’s shed outside {place}, and will not let the family near.',
    'It limps off mended. {name} finds a fish on the step every morning after.',
  ],
  [
    'lore',
    'The Small Print',
    'The railway has sent {name} nine pages, and nobody in {place} can get past the first.',
    'Page eight says that they owe {name} money. You read it out twice.',
  ],
  [
    'lore',
    'The Thing in the Field',
    '{name} has ploughed up something that ticks, and {place} is keeping its distance.',
    'You find the catch, and it stops. {name} uses it to hold the door.',
  ],
  [
    'charm',
    'The Fence Feud',
    '{name} has not spoken to next door in six years, and {place} is tired of carrying messages.',
    'Neither can recall whose fence it was. {name} puts a gate in it.',
  ],
  [
    'charm',
    'The Team Is on Strike',
    '{name} said something at ploughing, and now no legamon in {place} will pull.',
    'Terms are agreed: an apology, and apples. {name} delivers both.',
  ],
  [
    'run',
    'Catch the Mail',
    '{name} has posted a proud, angry letter from {place}, and has since had breakfast.',
    'You overhaul the coach at the second ford. {name} feeds the letter to the stove.',
  ],
  [
    'run',
    'Swarm on the Move',
    '{name}’s bees have left {place} at a fair clip, and somebody must keep them in sight.',
    'They settle after five miles. {name} arrives with a box and no breath.',
  ],
  [
    'mend',
    'Roof Gone East',
    'The wind has had {name}’s roof. Most of it has been handed in at {place}.',
    'It rains that night, and {name} sits up just to listen to it stay outside.',
  ],
  [
    'mend',
    'The Thresher',
    'All {place} shares one machine, and it broke during {name}’s turn.',
    'It coughs, and runs. {name} can show up at church again.',
  ],
  [
    'dig',
    'Dry at Forty Feet',
    '{name} is sure of water under {place}, but has worn out two shovels and a brother.',
    'It comes in at forty-three, cold and sweet. {name} sits down in it.',
  ],
  [
    'dig',
    'Storm Cellar',
    'The sky over {place} has been green twice this week, and {name} has five children and no hole.',
    'It holds all six, and the fiddle. {name} sleeps for the first time in days.',
  ],
  [
    'camp',
    'Night Watch',
    'Somebody must lie out with {name}’s flock above {place} until the lambing is done.',
    'Not one is lost. {name} brings up breakfast and lets you sleep through it.',
  ],
  [
    'camp',
    'Greenhorns',
    '{name} has just reached {place} from the city, and has pitched the tent inside out.',
    'By the third night there is a fire, a ditch and a dry bed. {name} may last.',
  ],
];

export const PLEAS: Plea[] = ROWS.map(([tag, title, text, thanks]) => ({ tag, title, text, thanks }));
