export { ichiRequests } from './requests.ts';
export { ichiRoom } from './room.ts';
