export { suggestInBattle } from './battle/index.ts';
export { campaignBots } from './levels.ts';
export { campaignBot, cautiousBot, suggest } from './suggest.ts';
export { surpriseCharacter } from './town/character.ts';
export { bestReply } from './town/reply.ts';
