/** In milliseconds. Every process on a machine reads the same time. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;
