// The numbers of parties.

export const PARTY_RULINGS = {
  /** What having any friend at hand adds to a check, and what one with the Knack for it adds to that. */
  partyHelp: 1,
  partyKnack: 1,
  carryingPenalty: 1,
  /** For each lead legamon, when a party does what it set out to. Keeping together costs months, and this makes up for them. */
  partyXp: 4,
  /** How long a party that could go on waits for a member who is asked. */
  partyWaitSeconds: 60,
};
