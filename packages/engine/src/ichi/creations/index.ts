// What every page of a campaign may load. The checks, which need zod, are in `../packs/index.ts`.
export * from './creation.ts';
