// Every run of a test plays the same game, so that none fails by a rare roll. The dice are still made by the real code,
// from a secret and salts that follow from the seed.

/** Another seed plays other games. */
export const SEED = Number(process.env.SEED ?? 1);

/** Runs in the page. It fixes the player's salt, and all that the page leaves to chance, such as "Surprise me". */
export function seedPage([seed, person]: [number, number]) {
  const PRIME = 2 ** 31 - 1;
  let state = (seed * 1_000_003 + person * 7_654_321) % PRIME;
  Math.random = () => {
    state = (state * 48_271) % PRIME;
    return state / PRIME;
  };
  // Only a salt is this long. Tokens and the ids of requests must stay unique.
  const SALT_BYTES = 16;
  const fill = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    fill(bytes);
    if (bytes instanceof Uint8Array && bytes.length === SALT_BYTES) bytes.fill(person);
    return bytes;
  };
}
