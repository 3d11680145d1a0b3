// The ruling that a judge's form starts with: the skill that the plan's words point to, and a listed outcome to suit.
import { type Situation, TAGS, type Tag } from '@monster-trainer/engine/ichi';

const SIGNS: Record<Tag, RegExp> = {
  climb: /\b(climb|clamber|scal(e|ing)|scrambl|abseil|rappel|rope|ledge|cliff|lower|hoist|haul|jump|leap|swing)/g,
  swim: /\b(swim|wad(e|ing)|div(e|ing)|ford\b|raft|float|paddl|current)/g,
  track: /\b(track|follow|search|sniff|scent|prints?\b|look for|scout|hunt)/g,
  sneak: /\b(sneak|creep|hid(e|ing)|steal|slip|quiet|disguis|distract|decoy|tiptoe|eavesdrop)/g,
  forage: /\b(forag|gather|berr(y|ies)|herb|mushroom|fish|harvest|bait)/g,
  heal: /\b(heal|bandag|splint|nurs(e|ing)|tend|treat|cur(e|ing)|poultice|wound)/g,
  lore: /\b(read|stud(y|ies)|recall|remember|decipher|research|translat|examin|librar|legend|work out)/g,
  charm: /\b(charm|talk|ask|persuad|convinc|bargain|haggl|sing|flatter|bluff|offer|coax|calm|sooth|sell|brib|perform)/g,
  run: /\b(run|sprint|dash|rac(e|ing)|flee|outrun|chas(e|ing)|bolt)/g,
  mend: /\b(mend|fix|repair|build|rig|lash|patch|craft|hammer|lever|pulley|tinker)/g,
  dig: /\b(dig|tunnel|burrow|shovel|excavat|trench|bury)/g,
  camp: /\b(camp|shelter|tent|cook|wait out|light a fire|smoke)/g,
};

/** In the order of the month's listed outcomes: money, XP, Bond and a rumour. */
const HOPES = [
  /\b(money|sell|pay|wage|coin|earn|profit)/,
  /\b(train|practi[cs]|spar|drill|teach)/,
  /\b(bond|play|groom|friend)/,
  /\b(ask|rumou?r|find out|listen|eavesdrop|gossip)/,
];

export function firstGuess(plan: string, { at, listed }: Situation): { tag: Tag; listed: number | null } {
  const words = plan.toLowerCase();
  const signs = (tag: Tag) => words.match(SIGNS[tag])?.length ?? 0;
  const usual = listed.find(({ tag }) => tag)?.tag ?? 'charm';
  const tag = TAGS.reduce((best, each) => (signs(each) > signs(best) ? each : best), usual);
  const hoped = at === 'major' || at === 'minor' ? HOPES.findIndex((hope) => hope.test(words)) : -1;
  const fitting = [
    hoped,
    listed.findIndex((each) => each.free && each.tag === tag),
    listed.findIndex((each) => each.free && each.tag),
    listed.findIndex((each) => each.free),
  ];
  return { tag, listed: fitting.find((index) => index >= 0) ?? null };
}
