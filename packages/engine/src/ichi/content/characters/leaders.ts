// The gym leaders. Any of them may be dealt any type, so none mentions one.
import { after, afterFailing } from '../folk/shorthand.ts';
import type { Character } from '../lore.ts';
import { battle, calling, check, hurt, item, money, paying, scene, simply, spending, using } from '../scene.ts';

export const LEADERS: Character[] = [
  {
    name: 'Judge Hester Malloy',
    role: 'leader',
    look: 421,
    about: 'Holds court and gym in the same room, with the same hammer.',
    line: 'You stand accused of thinking yourself ready. How do you plead?',
    teaches: 'track',
    scenes: [
      scene(
        'Circuit Court',
        'Judge Malloy is trying a case under a tree, and is one juror short. It concerns a pie.',
        check(
          'lore',
          'Serve',
          ['You cite a precedent involving a cobbler, and draw the fee.', money(100)],
          ['The jury is hung, and so is the day.', 'delay'],
        ),
        simply('Admit to views on pie', 'You are excused.'),
      ),
      scene(
        'Reasonable Doubt',
        'Judge Malloy is pacing out an old crime scene. She ran a man out of the territory for it, and has lately stopped sleeping.',
        check(
          'track',
          'Go over the ground',
          [
            'The missing spoons are in a nest, twelve years deep. She thanks you for the worst news of her life.',
            'friend',
          ],
          ['The trail is twelve years cold, and so is supper.', 'delay'],
        ),
        simply('Say that everyone makes mistakes', 'She says that is not a defence.'),
      ),
      scene(
        'The Sentence',
        'Judge Malloy has found herself guilty, and is rebuilding the man’s cabin against his return. She is a terrible carpenter.',
        check(
          'mend',
          'Take the other end',
          ['The door shuts. She enters you in the record as a friend of the court.', 'friend', 'rumour'],
          ['She brings the hammer down as she is used to.', 'injury'],
        ),
        simply('Offer her a bout instead', 'She grants a short recess.', battle('trainer')),
      ),
    ],
    memories: [
      after(
        'Serve',
        'She remembers you as sound on pie, and would like a second opinion.',
        simply(
          'Ask who else liked shiny things',
          'She looks up, slowly, at a nest. She says that she should have had you on that jury too.',
          'friend',
        ),
      ),
      afterFailing('Serve', 'You are the juror who had doubts, she says. She has been trying it herself.'),
      after('Admit to views on pie', 'You declared your bias, she recalls. She wishes that she had.'),
      after(
        'Go over the ground',
        'She has acted on your evidence.',
        simply('Return the spoons to the drawer', 'She finds that the court owes you costs.', money(200)),
      ),
      afterFailing(
        'Go over the ground',
        'She went back the day after you, with a ladder, and found the spoons in a nest.',
      ),
      after('Say that everyone makes mistakes', 'She has considered your submission, and thrown it out.'),
      after('Ask who else liked shiny things', 'She has cited you in her judgment.'),
    ],
  },
  {
    name: 'Big Anders Holm',
    role: 'leader',
    look: 422,
    about: 'A blacksmith who has to go through doors in stages. Cries at most things.',
    line: 'Oh, look at your little team. This is going to upset me very much.',
    teaches: 'mend',
    scenes: [
      scene(
        'Flowers',
        'Anders Holm is lying on his face in the trail. He is looking for a small blue flower, for no reason, for nobody.',
        check(
          'forage',
          'Find him one',
          ['He carries it off in both hands, and leaves you his lunch.', item('kebble', 2)],
          ['The one that you find is blue, small and stinging.', hurt(2)],
        ),
        simply('Step over him', 'It takes two steps.'),
      ),
      scene(
        'The Letter',
        'Anders Holm has been writing to the postmistress for three years. He has not sent any, since she would be the one to sort it.',
        check(
          'charm',
          'Help him get it down to one line',
          ['It says “Supper?” He hugs you, and something clicks back into place.', 'friend'],
          ['Your draft is so moving that he cannot be left alone.', 'delay'],
        ),
        simply('Suggest that he just tell her', 'He goes grey, and has to be fanned.'),
      ),
      scene(
        'The Ring',
        'She said yes, and that she had been reading them through the envelope for years. Anders Holm has forged forty rings since, and dropped the good one in this creek.',
        check(
          'swim',
          'Go in after it',
          ['He raises the creek an inch with weeping, and gives you the runner-up.', 'friend', item('ceramicRing')],
          ['You find a snag, with your head.', 'injury'],
        ),
        simply('Help him choose from the rest', 'They are all the good one.', 'bond'),
      ),
    ],
    memories: [
      after(
        'Find him one',
        'He still has your flower. He got as far as her gate with it.',
        simply(
          'Tell him to post the flower',
          'It needs no words, and she will know whose thumb that is. He lifts you off the ground.',
          'friend',
        ),
      ),
      afterFailing('Find him one', 'He wept for a week about your poor hand, and feels that he can confide in you.'),
      after('Step over him', 'He thanks you for stepping so carefully, last time.'),
      after(
        'Help him get it down to one line',
        'He has had your one line engraved on an anvil.',
        simply(
          'Agree to be best man',
          'He cannot speak. He gives you what he made while he was waiting for her answer.',
          item('titaniumCube'),
          'bond',
        ),
      ),
      afterFailing('Help him get it down to one line', 'He posted your draft by mistake, while blowing his nose.'),
      after(
        'Suggest that he just tell her',
        'He did as you said, and fainted on her counter, and she took it as a proposal.',
      ),
      after('Tell him to post the flower', 'Your flower went by the first post.'),
    ],
  },
  {
    name: 'Dolores Vega',
    role: 'leader',
    look: 423,
    about: 'Nine times rodeo champion. Has broken everything once, and is starting round again.',
    line: 'Eight seconds is all that I ever needed. Open the gate.',
    teaches: 'climb',
    scenes: [
      scene(
        'Hold My Hat',
        'Dolores Vega has found a wild legamon that nobody has ever ridden, and is offering you first go.',
        check(
          'climb',
          'Get on',
          ['You last five seconds. She gives you her own sweatband.', item('headband')],
          ['You see a good deal of the county.', 'injury'],
        ),
        simply('Hold the hat', 'She lasts eleven, and gets up slower than she used to.'),
      ),
      scene(
        'The Shoulder',
        'Dolores Vega is behind a rock where her students cannot see, trying to lift her arm.',
        check(
          'heal',
          'Put it back, and tell her the truth',
          ['She calls you several things, and then says that you are the first who dared.', 'friend'],
          ['The other arm works fine.', 'injury'],
        ),
        spending(
          'aloe',
          'Leave some Aloe on the rock',
          'A voice says that it has no idea who that is for, and thank you.',
          'friend',
        ),
        simply('See nothing', 'She whistles until you have gone.'),
      ),
      scene(
        'From the Fence',
        'Dolores Vega is watching a girl of twelve ride the one that nobody could. Teaching, she says, is far more frightening.',
        check(
          'run',
          'Be the clown',
          ['You draw it off just as the girl lands. Vega lends you the book that she is writing.', 'friend', 'manual'],
          ['The barrel is further than it looked.', 'injury'],
        ),
        simply('Sit on the fence too', 'She grips your arm the whole time, and gossips to steady herself.', 'rumour'),
      ),
    ],
    memories: [
      after(
        'Get on',
        'You are Five Seconds to her now, and she lets you come round the rock.',
        simply(
          'Tell her that five was enough for you',
          'She says that nine championships might be, at that, and lets you help her with her coat.',
          'friend',
        ),
      ),
      afterFailing('Get on', 'She has seen you land, and reckons that you know about pain.'),
      after(
        'Hold the hat',
        'You saw how she got up last time, and she knows that you did.',
        simply(
          'Hold the hat again, in front of her',
          'Her students see nothing but hat. She does not forget it.',
          'friend',
        ),
      ),
      after('Put it back, and tell her the truth', 'She is still calling you those things, but she took your advice.'),
      afterFailing(
        'Put it back, and tell her the truth',
        'She is sorry about your jaw. It was the last punch in that arm, too.',
      ),
      after('Leave some Aloe on the rock', 'She smells of Aloe, and says that some fool left it lying about.'),
      after('See nothing', 'She says that you did not see anything, and that it was a turning point.'),
      after(
        'Tell her that five was enough for you',
        'She has told her students that knowing when to get off is called Five Seconds.',
      ),
      after('Hold the hat again, in front of her', 'She hands you the hat from habit.'),
    ],
  },
  {
    name: 'Doc Ishikawa',
    role: 'leader',
    look: 424,
    about: 'Dentist, vet and gym leader. Says “this may pinch” in all three capacities.',
    line: 'Sit down, open wide, and send out your first. This may pinch.',
    teaches: 'heal',
    scenes: [
      scene(
        'House Call',
        'Doc Ishikawa has his head inside a wild legamon, and asks without turning round whether you would hold the light.',
        using('flashlight', 'Hold the light', 'It is a lovely molar. He looks your team over for nothing.', 'heal'),
        check(
          'heal',
          'Hold the jaw',
          ['He says that you have the hands for it, and lets you keep the tooth.', item('fang')],
          ['It pinches.', 'injury'],
        ),
        simply('Recall an appointment', 'He says that you are overdue for one.'),
      ),
      scene(
        'Physician',
        'Doc Ishikawa’s face is swollen like a melon. He says that it is nothing. He is, it emerges, afraid of dentists.',
        check(
          'sneak',
          'Tie it to your legamon while he talks',
          ['He is still explaining why not when you show it to him.', 'friend'],
          ['He knows that one, and defends himself.', battle('trainer')],
        ),
        simply('Agree that it is nothing', 'He thanks you indistinctly.'),
      ),
      scene(
        'Bedside Manner',
        'Doc Ishikawa has had no idea, all these years, that it hurt so much. He is out looking for a numbing root, and has written to everyone to apologise.',
        check(
          'forage',
          'Help him look',
          ['You bite one and cannot say so. He is overjoyed.', 'friend', item('syrumH')],
          ['Your legamon finds a different root.', 'poison'],
        ),
        simply('Accept your apology', 'It comes with a check-up.', 'heal'),
      ),
    ],
    memories: [
      after(
        'Hold the light',
        'He knows you by your steady lamp, and tries to get out of the beam.',
        using(
          'flashlight',
          'Show him, with a mirror',
          'He cannot see work like that left undone, even there. He lets you hold his other hand.',
          'friend',
        ),
      ),
      after('Hold the jaw', 'He said that you had the hands for it, and now he is watching them.'),
      afterFailing(
        'Hold the jaw',
        'He remembers telling you that it would only pinch, and cannot meet your eye.',
        simply('Tell him that it may pinch', 'He laughs so hard that it comes out by itself.', 'friend'),
      ),
      after('Recall an appointment', 'He sees you, and recalls an appointment.'),
      after(
        'Tie it to your legamon while he talks',
        'He wears the tooth that you drew, and checks behind him for string.',
      ),
      afterFailing(
        'Tie it to your legamon while he talks',
        'It came out in the scuffle with you, and he felt all of it.',
      ),
      after('Agree that it is nothing', 'Since you would not make him, he had to do it himself.'),
      after('Show him, with a mirror', 'He is sorry about what he did to your hand.'),
      after('Tell him that it may pinch', 'He has not said “pinch” since you did.'),
    ],
  },
  {
    name: 'Sister Temperance',
    role: 'leader',
    look: 425,
    about: 'Runs a mission, an orphanage and a gym, and the third pays for the others.',
    line: 'I shall pray for you, child. It is best to do that beforehand.',
    teaches: 'run',
    scenes: [
      scene(
        'The Collection',
        'Sister Temperance is hauling a handcart towards a bell foundry, ninety miles off. She has the price of about a third of a bell.',
        paying(100, 'Contribute', 'She blesses your team, briskly, and it seems to take.', 'heal', 'bond'),
        simply('Battle her for the plate', 'She rolls up her sleeves.', battle('trainer')),
        simply('Pat your pockets', 'She has seen it done better.'),
      ),
      scene(
        'The Bell',
        'The bell is bought, and is at the bottom of a ravine. Sister Temperance is using words from her life before.',
        check(
          'climb',
          'Go down and sling it',
          ['It comes up tolling. She tells you what she used to rob, and swears you to silence.', 'friend'],
          ['You ring it with your head.', 'injury'],
        ),
        calling(
          'combat',
          'Have your legamon carry it up',
          'She says that she had a partner like that once, in the train business.',
          'friend',
        ),
        simply('Cover your legamon’s ears', 'You hurry on.'),
      ),
      scene(
        'Cracked',
        'The bell has a crack, and sounds like a dropped pan. Sister Temperance rings it out here on foggy nights, and eleven lost people have come to complain.',
        check(
          'camp',
          'Keep the night watch for her',
          ['You make it twelve. She gets her first sleep in a week.', 'friend', 'rumour'],
          ['You nod off, and have to be found.', 'delay'],
        ),
        simply('Steer by it', 'There is no mistaking it for anything else.', 'shortcut'),
      ),
    ],
    memories: [
      after(
        'Contribute',
        'Your name is on the bell, she says. You may be able to read it from here.',
        simply(
          'Say that you did not pay for it to lie there',
          'Nobody has spoken to her like that since the gang. She has it up in ten minutes, and is grateful.',
          'friend',
        ),
      ),
      after('Battle her for the plate', 'She remembers your team, and could use the muscle.'),
      after(
        'Pat your pockets',
        'She managed without you, she says, up to a point.',
        paying(
          150,
          'Find that you have pockets after all',
          'It hires two mules. She says that the late ones are the most rejoiced over.',
          'friend',
        ),
      ),
      after('Go down and sling it', 'She lays a finger to her lips, about the trains.'),
      afterFailing('Go down and sling it', 'She is almost sure that it was not your head that did it.'),
      after('Have your legamon carry it up', 'She asks your legamon whether it has ever thought about trains.'),
      after('Cover your legamon’s ears', 'You may want to cover its ears again, she says.'),
      after('Say that you did not pay for it to lie there', 'She was perhaps a little quick in getting it up for you.'),
      after('Find that you have pockets after all', 'One of your mules dropped it.'),
    ],
  },
  {
    name: 'Fitz Delacroix',
    role: 'leader',
    look: 426,
    about: 'Won his gym at cards, and has been too proud ever since to be bad at it.',
    line: 'I should warn you that I have never been lucky. It is all just as deliberate as it looks.',
    teaches: 'charm',
    scenes: [
      scene(
        'A Friendly Game',
        'Fitz Delacroix is dealing to his own legamon on a stump, and losing. He has room for another.',
        check(
          'track',
          'Sit in and watch the tails',
          ['Every one of them wags on a good hand.', money(200)],
          ['The small one cleans you out.', money(-150)],
        ),
        simply('Keep your money', 'He says that is the only system that works.'),
      ),
      scene(
        'The Marked Deck',
        'Fitz Delacroix has been going through the deck that won him the gym. It is marked, and not by him: the old leader lost on purpose.',
        check(
          'lore',
          'Read the marks',
          [
            'They spell YOU NEEDED SOMETHING TO LOOK AFTER. He has a speck in his eye, and asks you to stay until it is out.',
            'friend',
          ],
          ['You make it SOUP. He stays up all night over that, and so do you.', 'delay'],
        ),
        simply('Say that a win is a win', 'He says that he used to think so.'),
      ),
      scene(
        'A Bad Hand',
        'Fitz Delacroix is playing a ragged, light-fingered child for a starter legamon, and is having trouble losing. The child is dreadful.',
        check(
          'sneak',
          'Slip the child an ace',
          ['He throws down his cards in a fine rage, and winks.', 'friend', item('superblock')],
          ['The child catches you, and picks your pocket on principle.', 'loseItem'],
        ),
        simply('Watch an artist work', 'It takes him nineteen hands. He tells you the news between them.', 'rumour'),
      ),
    ],
    memories: [
      after(
        'Sit in and watch the tails',
        'You spotted the tails, so he would like you to look at something.',
        simply(
          'Ask what the old leader’s tail was doing',
          'It was wagging, he says slowly. The whole time that he was losing. He has to sit down.',
          'friend',
        ),
      ),
      afterFailing('Sit in and watch the tails', 'The small one asks to be remembered to you.'),
      after('Keep your money', 'You are the only person who ever declined to play him, so he trusts you.'),
      after(
        'Read the marks',
        'He has been thinking about what you read him, and whom he might pass it on to.',
        simply(
          'Show him how it was done to him',
          'He loses in three hands, beautifully, and owes you one.',
          item('megablock'),
        ),
      ),
      afterFailing('Read the marks', 'He opened a soup kitchen on your reading, and this is what came in.'),
      after('Say that a win is a win', 'He has decided that you were wrong, and that a loss can be one too.'),
      after('Ask what the old leader’s tail was doing', 'He asks you to tell him if he is wagging.'),
    ],
  },
  {
    name: 'Wren Okonkwo',
    role: 'leader',
    look: 427,
    about: 'The youngest leader ever appointed. Has to be home by dark.',
    line: 'Yes, I am the leader. No, there is not somebody older. Everyone who asks that loses.',
    teaches: 'dig',
    scenes: [
      scene(
        'Official Business',
        'Wren Okonkwo is inspecting the trail, she says. She has a bundle on a stick, and has plainly run away.',
        check(
          'camp',
          'Make camp, and ask no questions',
          ['After the beans she says that it is the paperwork, and shows you a trick with a block.', item('legablock')],
          ['She points out six faults in your fire, and you are until morning fixing them.', 'delay'],
        ),
        simply('Ask for a bout', 'She sighs. Everybody does.', battle('trainer')),
        simply('Salute', 'She returns it gravely.'),
      ),
      scene(
        'The Swimming Hole',
        'Wren Okonkwo is watching some children on a rope swing. She has read about playing, but is not sure how you get appointed.',
        check(
          'swim',
          'Go first, badly',
          ['She cannot bear to see it done wrong. An hour later she is the muddiest one there.', 'friend'],
          ['You do it worse than you meant to.', 'injury'],
        ),
        spending(
          'hardCandy',
          'Give her something to share out',
          'It works at once. She looks back at you, astonished.',
          'friend',
        ),
        simply('Leave her to her notes', 'She has drawn a diagram.'),
      ),
      scene(
        'Closed Saturdays',
        'Wren Okonkwo has a skinned knee and a gang. They are building a fort, and you may not come in without the password.',
        check(
          'dig',
          'Tunnel in',
          ['You are captured, tried and made a lieutenant.', 'friend', 'bond'],
          ['She has anticipated this. There is a moat.', 'loseItem'],
        ),
        simply('Ask for terms', 'You are let go with a secret, which you must not tell.', 'rumour'),
      ),
    ],
    memories: [
      after(
        'Make camp, and ask no questions',
        'You never told on her, so she has a confidential matter to raise.',
        simply(
          'Appoint her',
          'You do it in writing. She hands it to the biggest child, and is given the rope.',
          'friend',
        ),
      ),
      afterFailing(
        'Make camp, and ask no questions',
        'She hopes that you have been practising your fires, but she is not really attending.',
      ),
      after('Ask for a bout', 'She says that she is not available for bouts today.'),
      after('Salute', 'She returns your salute without looking round.'),
      after(
        'Go first, badly',
        'You are known here as the one who cannot do the swing.',
        simply(
          'Give the password, which is “bellyflop”',
          'It was named in your honour. There are rations inside.',
          'heal',
          item('hardCandy'),
        ),
      ),
      afterFailing(
        'Go first, badly',
        'She organised the children to fish you out, and they have been following her since.',
      ),
      after('Give her something to share out', 'She has put your method on a regular footing.'),
      after('Leave her to her notes', 'She got there without you, from the diagram.'),
      after('Appoint her', 'She still has your letter of appointment, and has been promoted.'),
    ],
  },
];
