export * from '../ichi/testing/index.ts';
export * from '../trainer/testing/index.ts';
