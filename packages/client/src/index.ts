export { ApiError, createGame, myGames, type NewGame, newToken, publicGames, site } from './api.ts';
export { Connection, type Ending, type Events, type Snapshot, type Status } from './connection.ts';
export { joinTable } from './join.ts';
