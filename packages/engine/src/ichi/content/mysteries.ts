// Who was here before. A campaign is dealt one of these, and its ruins hold the four secrets that add up to it.
import type { Lore } from './lore.ts';

export const MYSTERIES: Lore['mysteries'] = {
  sleepers: {
    secrets: [
      {
        title: 'The Rain Ledger',
        text: 'One wall records nine hundred years of rainfall, each notch shorter than the last. The carver carried the line on into years to come: down to nothing, along, and up again at about the present day.',
        clue: 'A digger says there is a wall down there that knew about last year’s drought.',
      },
      {
        title: 'The Hall of Beds',
        text: 'Thousands of stone cots run off into the dark, each under a lid of cloudy glass. You wipe one, and wait, and after a quarter of an hour it mists from the inside.',
        clue: 'They say the bottom floor is warm, and that the air goes in and out.',
      },
      {
        title: 'The Opened Pens',
        text: 'Here are stalls for every legamon that you know, each gate tied open. A mural shows them led up to the daylight by people who are weeping, and who point at the grass as you would show a neighbour where the key is kept.',
        clue: 'A drover’s team went down there and each walked straight to its own stall.',
      },
      {
        title: 'The Water Clock',
        text: 'A pipe from the surface drips into a basin as big as a stockyard, where a float lifts a hammer towards a bell. The lime rings show that it stood dry for ages. The hammer has a hand’s breadth to go.',
        clue: 'Something down there ticks, and it ticks faster after a storm.',
      },
    ],
    answer: {
      title: 'They Are Only Sleeping',
      text: 'They saw a drought coming that would last ten thousand years, so they turned their legamon loose to keep the land alive, and went to bed under it until the rain came back. The storms are filling their alarm clock. Some spring soon the plains will have twice the people, and somebody had better put the coffee on.',
    },
    relics: [
      'A stone pillow, worn to the shape of one head.',
      'A rain gauge, marked in finer and finer degrees towards the bottom.',
      'A jar of seed corn, sealed in wax and labelled with a rising sun.',
      'A child’s slippers, set side by side and pointing out.',
      'A collar, unbuckled rather than broken.',
      'A music box that plays six slow notes. Your whole team yawns.',
      'A dust sheet of woven glass, folded to fit a chair.',
      'A door sign with a closed eye on one side and an open eye on the other.',
    ],
  },
  changed: {
    secrets: [
      {
        title: 'The Doors That Changed',
        text: 'The oldest doors in this house would suit you. The later ones were widened, then lowered, then fitted with perches and ramps, and the same family mark is over every one.',
        clue: 'A carpenter came up from there muttering about the doorways.',
      },
      {
        title: 'The Fever Ward',
        text: 'A physician’s charts show a sickness that took every person it touched, and never a beast. In the last chart she has drawn a person, a beast, and a small, doubtful arrow between.',
        clue: 'There is said to be a hospital at the bottom, and no graveyard anywhere.',
      },
      {
        title: 'The Fourteen Baths',
        text: 'Fourteen pools ring the room: one smoulders, one sparks, one is full of night. Bare footprints are worn into the steps going down, and the steps coming out are scored by claws.',
        clue: 'A prospector counted fourteen of something down there, and will not bathe now.',
      },
      {
        title: 'The Last Schoolroom',
        text: 'The same sentence is chalked on forty slates, worse each day, until it is only a paw mark. Your lead legamon looks at it a long while, then goes and sits at one of the desks.',
        clue: 'They say legamon come up from that place quiet, and want to be held.',
      },
    ],
    answer: {
      title: 'They Never Left',
      text: 'A fever came that spared only animals, so the people of the plains went down into fourteen baths and came up as the first legamon. It cost them their hands and their words. They have waited ever since for somebody to keep house with, which is why a wild thing will walk out of the grass and sit down at your fire.',
    },
    relics: [
      'A wedding ring, let out three times and finally made into a collar.',
      'A spoon with its handle rebuilt for something without thumbs.',
      'A family portrait in which the youngest has a tail.',
      'A medicine bottle, one of hundreds, all empty.',
      'A coat with two neat, hemmed slits in the back.',
      'A pair of spectacles made to sit on a beak.',
      'A fourteen-sided die, much handled, as if for a hard decision.',
      'A clay whistle. Every legamon in earshot looks up as though called by name.',
    ],
  },
  voyagers: {
    secrets: [
      {
        title: 'The Keel',
        text: 'The lowest floor is curved, ribbed and riveted, and runs off towards the next ruin without a seam. These are not separate buildings. Beyond the end wall is a furrow forty miles long, which you have been calling a valley.',
        clue: 'An old sailor went down there and came up saying port and starboard.',
      },
      {
        title: 'The Wrong Stars',
        text: 'A dome lights up with a sky that you have never seen, and a dotted trail across it. The trail stops short at a small yellow sun, beside a mark that plainly means a broken wheel.',
        clue: 'They say you can see stars from the bottom, and not ours.',
      },
      {
        title: 'The Stock Manifest',
        text: 'Every kind of legamon is pictured here, two by two, with its feed and its berth. All have been ticked aboard once. Only a few have been ticked aboard again.',
        clue: 'There is a list down there with every legamon on it, even ones not found yet.',
      },
      {
        title: 'The Empty Cradle',
        text: 'A shaft goes straight up to the sky, its walls melted to glass. Something was built here out of pieces of everything else, a tenth the size. Round the rim, thousands of hands have been traced, waving.',
        clue: 'A well out there is perfectly round, and was dug from the bottom by fire.',
      },
    ],
    answer: {
      title: 'They Were Passing Through',
      text: 'They were homesteaders too, bound for a claim among other stars, and the plains are where their wagon broke. They built a smaller one from the wreck, with room for the children but not the stock, and the legamon are the herds that they had to turn loose. They left a lamp burning so as to find the place again.',
    },
    relics: [
      'A cup with a lid and a strap, for drinking where things will not stay down.',
      'A compass whose needle points up, and moves slowly through the night.',
      'A luggage label of some metal that no file will mark.',
      'A calendar with five hundred days to the year.',
      'A pressed flower, of a colour that you have no word for.',
      'A patch, riveted on a patch, riveted on a patch.',
      'A toy wagon with no wheels and no place for any.',
      'A feed scoop with a picture of a Dogie on it, under two moons.',
    ],
  },
  company: {
    secrets: [
      {
        title: 'The Counting House',
        text: 'The ledgers are slate, but you know a company store when you see one. Two brands own everything by the last page, a horned one and a hammer, and both are paying by the yard to have something dug up.',
        clue: 'A bank clerk went down there, and says that he could have started work on Monday.',
      },
      {
        title: 'The Ruin Under the Ruin',
        text: 'Their deepest gallery is an excavation, with pegs, string and little brushes. They had found an older town beneath their own. Through its floor you can see the pegs and string of another.',
        clue: 'They say the cellar has a cellar, and somebody was already digging it.',
      },
      {
        title: 'The Breathing Floor',
        text: 'The bedrock here is laid in overlapping plates, each as big as a wheat field, and it is warm. A great drill stands snapped off in a crack between two of them. Everything above this spot fell over on the same day.',
        clue: 'A miner swears that he struck the bottom of the world, and it flinched.',
      },
      {
        title: 'The Walkout',
        text: 'A frieze shows legamon dropping their harness and leaving the diggings, with a few ragged people following them. In the next panel the land turns over like a blanket. In the last, the ragged people have wagons, and one is flying your grandmother’s quilt pattern.',
        clue: 'There is a picture down there that old folk recognise and will not discuss.',
      },
    ],
    answer: {
      title: 'It Was Us',
      text: 'The plains are the back of one sleeping legamon, and we have settled it at least three times. Each time the barons find the last lot’s ruins and dig until it itches and rolls over, and those who heeded their legamon get clear, and forget, and come back calling it new country. This time somebody has read the minutes.',
    },
    relics: [
      'A company token, good only at a store that is now a seam of coal.',
      'A horseshoe, much like any other, inside a lump of solid rock.',
      'A surveyor’s peg with an older surveyor’s peg tied to it, and a label.',
      'A flake of horn as big as a door. It is the edge of something.',
      'A tin badge from a championship, the ninetieth annual.',
      'A drill bit, worn blunt and bent back on itself.',
      'A harness, chewed through from the inside.',
      'A pie dish with the same crimped edge that your family uses.',
    ],
  },
};
