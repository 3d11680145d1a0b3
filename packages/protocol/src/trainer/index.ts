// The package's main entry: all that the games share, and Monster Trainer.
export * from '../table/index.ts';
export { trainerRequests } from './requests.ts';
export { trainerRoom } from './room.ts';
