export { auctionRequests } from './requests.ts';
export { auctionRoom } from './room.ts';
