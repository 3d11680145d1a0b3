// Version 3 of the trail, in a save: today's scenes, decks to deal them from, and a routine for each trainer.
import { mapped } from '../../../core/lists.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import { LORE } from '../../content/base.ts';
import { idOf } from '../../content/ids.ts';
import type { Encounter, Result, Scene } from '../../content/lore.ts';
import { tagsOf } from '../../expedition/blanks.ts';
import type { Stake } from '../../expedition/stakes.ts';
import { remembering } from '../remembering.ts';
import { upgradeBoard } from '../shown/trail.ts';

interface Surveyed {
  hazards: { id: string; title: string; tags: string[] }[];
}

interface OldExpedition {
  goal: { kind: string };
  leg: { at: string; meeting?: { prospects: { label: string; needs: object | null; check: object | null }[] } };
  hidden: { scene: Scene | null };
}

interface OldTrainer {
  knows: { recent: string[]; routes: Record<string, Surveyed>; ruins: Record<string, Surveyed> };
  expedition: OldExpedition | null;
}

interface OldCampaign {
  month: number;
  lore: { encounters: Record<string, Encounter>; pleas: { title: string }[] };
  wilds: { surveys: Record<string, Surveyed>; ruins: Record<string, Surveyed> };
  trainers: Record<string, OldTrainer>;
}

/** A hazard's approaches may have been rewritten, and with them the skills that research foretells. */
const resurveyed = remembering((surveys: Record<string, Surveyed>) =>
  mapped(surveys, (survey) => ({
    ...survey,
    hazards: survey.hazards.map((hazard) => {
      const today = LORE.encounters[hazard.id];
      return today ? { ...hazard, tags: tagsOf(today) } : hazard;
    }),
  })),
);

const STAKES: Record<string, Stake[]> = {
  overcome: [{ is: 'xp', amount: 1 }],
  helped: [{ is: 'rank', amount: 5 }, { is: 'thanks' }],
  remnant: [{ is: 'remnant' }, { is: 'xp', amount: 5 }],
  delay: [{ is: 'days', amount: -1 }],
  shortcut: [{ is: 'days', amount: 1 }],
  pit: [{ is: 'stuck' }],
  taken: [{ is: 'stuck' }],
};

/** Every other effect of version 2 has the shape of its own stake. */
const stakesIn = (result: Result | undefined): object[] =>
  (result?.effects ?? []).flatMap((effect): object[] =>
    effect.is === 'hurt' ? [{ is: 'hp', amount: -effect.hp }] : (STAKES[effect.is] ?? [effect]),
  );

/** A meeting in hand keeps its scene and its odds. */
function upgradeExpedition({ leg, hidden, ...rest }: OldExpedition): object {
  const prospects = leg.meeting?.prospects.map(({ label, needs, check }, index) => {
    const { success, failure } = hidden.scene?.approaches[index] ?? {};
    const aids = { lead: null, supply: null };
    return { label, needs, barred: false, check, aids, pass: stakesIn(success), fail: stakesIn(failure) };
  });
  return {
    ...rest,
    threat: null,
    leg: prospects ? { ...leg, meeting: { ...leg.meeting, prospects } } : leg,
    hidden: { ...hidden, tried: [], braved: [] },
  };
}

const upgradeKnowledge = remembering(({ recent, ...knows }: OldTrainer['knows'], month: number) => {
  const met = Object.fromEntries(recent.map((id) => [id, month]));
  return { ...knows, routes: resurveyed(knows.routes), ruins: resurveyed(knows.ruins), met };
});

const upgradeTrainer = remembering(({ knows, ...trainer }: OldTrainer, month: number): object => {
  return {
    ...trainer,
    knows: upgradeKnowledge(knows, month),
    expedition: trainer.expedition && upgradeExpedition(trainer.expedition),
    drills: {},
    routine: { supper: 'kebble', matches: 'heal', morning: 'go', monthEnd: 'end' },
  };
});

const upgradeLore = remembering((lore: OldCampaign['lore']) => {
  const { pleas, threats, rescues } = LORE;
  // Nothing says which of the old pleas have been seen, so they all go to the bottom of the deck.
  const seen = lore.pleas.map(({ title }) => idOf(title)).filter((id) => id in pleas);
  return { seen, lore: { ...lore, encounters: { ...lore.encounters, ...LORE.encounters }, pleas, threats, rescues } };
});

function upgradeState(older: object): object {
  const { month, lore: oldLore, wilds, trainers } = older as OldCampaign;
  const { lore, seen } = upgradeLore(oldLore);
  return {
    ...upgradeBoard(older),
    lore,
    wilds: { ...wilds, surveys: resurveyed(wilds.surveys), ruins: resurveyed(wilds.ruins) },
    trainers: mapped(trainers, (trainer) => upgradeTrainer(trainer, month)),
    dealt: { pleas: seen, threats: [], tips: {} },
  };
}

export const trailStored: Upgrade = { state: upgradeState };
