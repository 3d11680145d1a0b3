export { ApiError, createGame, myGames, type NewGame, newToken, publicGames, site } from './api.ts';
export { Connection } from './connection.ts';
export type { Ending, Events, Snapshot, Status } from './events.ts';
export { joinTable } from './join.ts';
