// Hunt: in the wilderness, roll Country for a wild Monster per success, each on its Type's terrain.
import type { CommandOf } from '../commands.ts';
import { nearestHabitat, sightedPlaces } from '../map/habitats.ts';
import { rollWild } from '../setup/opposition.ts';
import { meetFinds, rollFinds } from './finds.ts';
import { anAbleMonster, offerOption, option, rollOption, wilderness } from './option.ts';

export const hunt = /* @__PURE__ */ option<CommandOf<'hunt'>>({
  offer: (game, seat) => offerOption(game, seat, { type: 'hunt' }, wilderness, anAbleMonster),
  resolve(move, seat, command) {
    const { roll, hits } = rollOption(move, seat, command);
    const { place: from } = move.trainer(seat);
    const taken = sightedPlaces(move.game);
    const finds = rollFinds(move, seat, hits, (id) => {
      const monster = rollWild(move.roller(seat), id);
      const place = nearestHabitat(move.game.map, from, monster.type, taken);
      taken.add(place);
      return { monster, rival: null, place, until: null };
    });
    move.tell({ type: 'hunted', seat, roll, found: finds.length });
    meetFinds(move, seat, finds);
  },
});
