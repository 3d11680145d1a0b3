export { changeAlerts } from './alerts.ts';
export { ApiError, createGame, lookUpGame, myGames, type NewGame, newToken, publicGames, site } from './api.ts';
export { Connection } from './connection.ts';
export type { Ending, Events, Snapshot, Status } from './events.ts';
export { joinTable } from './join.ts';
export type { Knock } from './link.ts';
export { loadPack, removePack } from './packs.ts';
export { fetchJournal, fetchReplay } from './records.ts';
