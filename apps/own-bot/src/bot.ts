// A bot of your own: npx tsx apps/own-bot/src/bot.ts INVITE_LINK [NAME]
import { chanceAgainst, suggest } from '@monster-trainer/bots';
import { joinTable, lookUpGame, newToken, playSeat, readInvite } from '@monster-trainer/client';
import { type Command, type Game, monsterTrainer } from '@monster-trainer/engine/trainer';

/** Battles the highest rival that it is likely to beat, and leaves all else to the Normal bot. */
function decide(game: Game, seat: string): Command {
  const turn = game.turns[seat];
  if (turn?.step === 'finds' || turn?.step === 'move') {
    const [boldest] = turn.finds
      .filter((find) => find.rival && turn.active && chanceAgainst(game, seat, turn.active, find) > 0.5)
      .sort((a, b) => (b.rival?.rank ?? 0) - (a.rival?.rank ?? 0));
    if (boldest) return { type: 'battle', find: boldest.monster.id };
  }
  return suggest(game, seat, Math.random);
}

const [link = '', name = 'Daredevil'] = process.argv.slice(2);
const { site, code } = readInvite(link);
const { ruleset } = await lookUpGame(site, code);
if (ruleset !== monsterTrainer.id) throw new Error(`That table plays ${ruleset}, and this bot does not.`);

const me = joinTable(site, code, { token: newToken() });
const sat = await me.sit(name);
if (!sat.ok) throw new Error(`No seat for ${name}: ${sat.refusal.code}`);
console.log(`${name} has a seat. Start the game when you are ready.`);

const { table } = await playSeat(me, monsterTrainer, ({ open, seat }) => decide(open, seat));
console.log(`Champion: ${table.game?.winners.map((seat) => table.seats[seat]?.name).join(' and ')}`);
me.leave();
