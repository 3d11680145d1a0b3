// How much one person, one address and one game may store, so that no visitor can fill the disk.
import type { Person } from '@monster-trainer/protocol/table';
import { RateLimiterMemory } from 'rate-limiter-flexible';

const DAY_SECONDS = 24 * 3600;
/** Several times what the largest game stores: sixteen players over ten game years. */
export const GAME_BYTES = 2 ** 30;
/** An address may store as much as this many people. */
const PEOPLE_PER_ADDRESS = 10;
const GAMES_REMEMBERED = 100_000;

/** Who is charged for a move. A bot's has no person, and a deadline's no address either. */
export interface Payer {
  person: Person | null;
  address: string | null;
}

const isSpent = async (counts: RateLimiterMemory, key: string): Promise<boolean> =>
  (await counts.get(key))?.remainingPoints === 0;

export class Quota {
  readonly #people: RateLimiterMemory;
  readonly #addresses: RateLimiterMemory;
  /** The address that last moved in each game, which also pays for what its bots do while nobody is there. */
  readonly #lastAddress = new Map<string, string>();

  constructor(bytesPerAddress: number) {
    this.#addresses = new RateLimiterMemory({ points: bytesPerAddress, duration: DAY_SECONDS });
    this.#people = new RateLimiterMemory({ points: bytesPerAddress / PEOPLE_PER_ADDRESS, duration: DAY_SECONDS });
  }

  /** Any one of `addresses` that has room pays, so that one player cannot stop the bots. Null if none has. */
  async payerFor(code: string, person: Person | null, addresses: string[]): Promise<Payer | null> {
    if (person && (await isSpent(this.#people, person))) return null;
    const last = this.#lastAddress.get(code);
    const candidates = addresses.length === 0 && last ? [last] : addresses;
    for (const address of candidates) if (!(await isSpent(this.#addresses, address))) return { person, address };
    return candidates.length === 0 ? { person, address: null } : null;
  }

  spend({ person, address }: Payer, bytes: number): void {
    if (person) this.#people.penalty(person, bytes);
    if (address) this.#addresses.penalty(address, bytes);
  }

  /** For a move, whose address then pays for the game's bots. */
  charge(code: string, payer: Payer, bytes: number): void {
    const { address } = payer;
    this.spend(payer, bytes);
    if (!address) return;
    this.#lastAddress.delete(code);
    if (this.#lastAddress.set(code, address).size <= GAMES_REMEMBERED) return;
    const [oldest] = this.#lastAddress.keys();
    if (oldest) this.#lastAddress.delete(oldest);
  }
}
