// Ichi Plains' cards to share.
import { faceOf } from '@monster-trainer/engine/core';
import { type Bracket, entryOf, type Legamon, placingsIn } from '@monster-trainer/engine/ichi';
import { avatarSvg } from '../../../art/pawn.ts';
import type { Picture } from '../../../stage/pixi/picture.ts';
import { drawStanding, withUpload } from '../../../stage/pixi/uploads.ts';
import { creatureCard, posed } from '../../../table/share/creature-card.ts';
import { type Finisher, resultCard } from '../../../table/share/result-card.ts';
import { capital, count, named } from '../../../ui/text.ts';
import { TYPE_COLOURS } from '../art/elements.ts';
import { faceSvg } from '../art/folk.ts';
import { legamonRig } from '../art/legamon/index.ts';
import { scenerySvg } from '../art/scenery.ts';
import { legamonPicture } from '../stage/pixi/artwork.ts';
import { wordPlace } from '../words/league.ts';
import { STAT_NAMES, wordMonth } from '../words/terms.ts';
import { type CampaignContext, nameOf, nameThen } from './context.ts';

const GAME = 'Ichi Plains';

export function legamonCard(campaign: CampaignContext, legamon: Legamon): Promise<File> {
  const { open, players, seat } = campaign;
  const { name, types, lands, about, picture } = entryOf(open.almanac.species, legamon.species);
  const player = seat ? players[seat] : undefined;
  const { hd, stamina, fd } = legamon.stats;
  const drawn = posed(legamonRig(open.almanac, legamon.species, { bracelet: legamon.bracelet }));
  return creatureCard({
    game: GAME,
    title: legamon.name,
    scenery: scenerySvg(lands[0] ?? 'plains', 'clear'),
    creature: withUpload(drawn, picture, (context, image) =>
      drawStanding(context, image, { x: 0, y: 0, width: drawn.width, height: drawn.height }),
    ),
    trim: TYPE_COLOURS[types[0] ?? 'normal'],
    tags: [...(legamon.name === name ? [] : [name]), ...types.map(capital)],
    stats: [
      ['Level', `${legamon.level}`],
      [STAT_NAMES.hd, `${hd}`],
      [STAT_NAMES.stamina, `${stamina}`],
      [STAT_NAMES.fd, `${fd}`],
      ['Bond', `${legamon.bond}`],
    ],
    about,
    trainer: seat && player ? { ...player, face: faceOf(player), name: nameOf(campaign, seat) } : undefined,
    record: wordMonth(open.month),
  });
}

const aceOf = ({ open }: CampaignContext, team: { species: string; level: number }[]): Picture | undefined => {
  const [ace] = team.toSorted((one, other) => other.level - one.level);
  return ace && legamonPicture(open.almanac, { species: ace.species, bracelet: false }, 'idle');
};

const placed = (campaign: CampaignContext, draw: Bracket): Finisher[] =>
  placingsIn(draw).map(({ entrant, place }) => {
    const player = entrant.seat ? campaign.players[entrant.seat] : undefined;
    const face = player ? avatarSvg(player) : faceSvg(entrant.look);
    return {
      name: nameThen(campaign, entrant),
      place,
      score: capital(wordPlace(place)),
      face,
      creature: aceOf(campaign, entrant.team),
    };
  });

function ranked(campaign: CampaignContext): Finisher[] {
  const trainers = Object.values(campaign.open.trainers).toSorted((one, other) => other.rank - one.rank);
  return trainers.flatMap(({ seat, rank, badges, team }) => {
    const player = campaign.players[seat];
    if (!player) return [];
    const place = 1 + trainers.filter((other) => other.rank > rank).length;
    const score = `Rank ${rank}, ${count(badges.length, 'badge')}`;
    return { name: nameOf(campaign, seat), place, score, face: avatarSvg(player), creature: aceOf(campaign, team) };
  });
}

/** The result of an IPRIC, or with none, how the trainers stood at the end. */
export function leagueCard(campaign: CampaignContext, draw: Bracket | null): Promise<File> {
  const finishers = draw ? placed(campaign, draw) : ranked(campaign);
  return resultCard({
    game: GAME,
    title: draw && finishers[0] ? `${named(finishers[0].name)} takes the cup!` : 'The trail ends here',
    subtitle: draw ? `IPRIC, Year ${draw.year}` : wordMonth(campaign.open.month),
    scenery: scenerySvg('plains', 'clear'),
    finishers,
  });
}
