export * from './headlines.ts';
export * from './names.ts';
export { ichiRequests } from './requests.ts';
export { ichiRoom } from './room.ts';
