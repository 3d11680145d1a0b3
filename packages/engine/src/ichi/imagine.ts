// A whole campaign that fits one view: what the view hides is made up.
import { type Roller, TABLE_STREAM } from '../core/dice.ts';
import { between, pick, type Random } from '../core/random.ts';
import type { View } from '../core/ruleset.ts';
import { battleOf, type Campaign, type Knowledge, type Wilds } from './campaign.ts';
import type { Lore } from './content/lore.ts';
import { imagineGymBattle, imagineLegamon, imagineOther, imagineSelf } from './imagine-trainers.ts';
import { copyOf } from './move.ts';
import { newCampaign } from './setup/deal.ts';
import { dealWilds } from './setup/wilds.ts';
import type { IchiPlains } from './shapes.ts';
import type { PrivateView, PublicView } from './view-types.ts';

function imagineWilds(open: PublicView, lore: Lore, knows: Knowledge | undefined, random: Random): Wilds {
  const roller: Roller = (count, sides) => Array.from({ length: count }, () => between(random, 1, sides));
  const makings = { almanac: open.almanac, lore, rulings: { ...open.rulings, unopenedRoutes: 1 } };
  const wilds = dealWilds(makings, open.region, pick(random, Object.values(lore.mysteries)), roller);
  for (const [id, { researched, travelled, ...survey }] of Object.entries(knows?.routes ?? {}))
    wilds.surveys[id] = survey;
  for (const [place, ruin] of Object.entries(wilds.ruins)) {
    const { depths, hazards, species, remoteness } = knows?.ruins[Number(place)] ?? ruin;
    Object.assign(ruin, { depths, hazards, species, remoteness });
  }
  return copyOf({ ...wilds, gymTeams: { ...wilds.gymTeams, ...knows?.gymTeams } });
}

/** What lies behind the public part, as far as one seat or a spectator can tell. */
function imagineBehind(open: PublicView, own: PrivateView | null, lore: Lore, random: Random) {
  const self = own?.trainer;
  const battles = { ...open.battles, ...(own?.battle && { [own.battle.id]: own.battle }) };
  const trainers: Campaign['trainers'] = {};
  for (const profile of Object.values(open.trainers)) {
    const { seat } = profile;
    const trainer = seat === self?.seat ? imagineSelf(open, self) : imagineOther(open, profile, own);
    trainers[seat] = trainer;
    if (profile.doing === 'gym' && !battleOf(battles, seat)) battles[`gym-${seat}`] = imagineGymBattle(trainer);
  }
  const calls = { ...open.calls, ...own?.calls };
  return {
    wilds: imagineWilds(open, lore, self?.knows, random),
    trainers,
    battles,
    calls,
    designs: own?.designs ?? {},
  };
}

/** The count that leaves a seat the room for designs that it sees. */
function imagineApproved(
  { rulings }: PublicView,
  seat: string,
  { designs, designRoom }: PrivateView,
): Campaign['approved'] {
  const allowed = designRoom + Object.values(designs).filter(({ author }) => author === seat).length;
  return allowed < rulings.pendingDesigns ? { [seat]: rulings.mostDesigns - allowed } : {};
}

export function imagine({ open, seat, secret }: View<IchiPlains>, random: Random, lore: Lore): Campaign {
  const { trainers: _profiles, battles: _battles, calls: _calls, waiting: _waiting, ...shared } = open;
  const own = secret?.role === 'player' ? secret : null;
  const { wilds, trainers, battles, calls, designs } =
    secret?.role === 'referee' ? secret : imagineBehind(open, own, lore, random);
  const proposals = Object.entries(own?.proposals ?? {}).map(([id, { fault, ...proposal }]) => [id, proposal]);
  const rivals = (open.phase === 'league' ? (open.bracket?.entrants ?? []) : []).map(({ team }, entrant) => [
    entrant,
    team.map((member, index) => imagineLegamon(open, { ...member, id: `rival-${entrant}-${index}` })),
  ]);
  return {
    ...newCampaign({ ...shared, lore, wilds }),
    ...shared,
    trainers,
    battles,
    calls,
    designs,
    proposals: Object.fromEntries(proposals),
    approved: own && seat !== null ? imagineApproved(open, seat, own) : {},
    rivals: Object.fromEntries(rivals),
    // Far beyond any id that a real campaign has given out.
    made: Object.fromEntries([...open.seats, TABLE_STREAM].map((stream) => [stream, 1_000_000])),
  };
}
