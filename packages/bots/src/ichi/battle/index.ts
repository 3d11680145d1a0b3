export { chanceToWin } from './chance.ts';
export { suggestInBattle } from './suggest.ts';
export { tendTeam } from './tend.ts';
