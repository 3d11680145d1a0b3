// What a campaign's move costs on our server and on boardgame.io, where each player has a view of their own.
import { hostBoardgameio } from '../../../hosts/boardgameio.ts';
import { hostOurs } from '../../../hosts/ours.ts';
import { bytesOf, cpuRateOf, type Run, together } from '../../../load.ts';
import type { Scenario } from '../../../scenarios/scenario.ts';
import { repeated, Turns } from '../../../scenarios/turns.ts';
import { ratios, verdict } from '../../../scenarios/verdict.ts';
import { type Script, stretchesOf } from '../../../script.ts';
import { playCampaign } from '../play-campaign.ts';

export const traffic: Scenario = async ({ programs, sizes }) => {
  const { tables, moves, warmUps } = sizes.traffic;
  const campaigns: Script[] = [];
  while (campaigns.length < sizes.games) campaigns.push(await playCampaign(campaigns.length + 1, sizes.most));
  const scripts = repeated(stretchesOf(campaigns, tables, moves), warmUps + sizes.rounds);
  const hosts = [await hostOurs(programs, scripts), await hostBoardgameio(programs, scripts, { deltaState: true })];
  const turns = new Turns(hosts, tables);
  await turns.play(warmUps, moves);
  const [ours = [], deltaState = []] = await turns.play(sizes.rounds, moves);
  await turns.stop();

  const both = (figure: (run: Run) => number) => ({
    ours: figure(together(ours)),
    deltaState: figure(together(deltaState)),
  });
  const figures = { movesPerCpuSecond: both(cpuRateOf), bytesPerMove: both(bytesOf) };
  return {
    figures: { traffic: figures },
    table: [
      [
        `${tables} campaigns, ${together(ours).moves.toLocaleString('en')} moves`,
        'Monster Trainer',
        'boardgame.io with `deltaState`',
      ],
      ['Moves per server CPU-second', ...Object.values(figures.movesPerCpuSecond)],
      ['Bytes per move per client', ...Object.values(figures.bytesPerMove)],
    ],
    verdicts: [verdict('Its bytes per move, over ours', ratios(deltaState, ours, bytesOf), 'at least', 5)],
  };
};
