// The numbers of parties.

export const PARTY_RULINGS = {
  /** What having any friend at hand adds to a check, and what one with the Knack for it adds to that. */
  partyHelp: 1,
  partyKnack: 1,
  carryingPenalty: 1,
  /** For each member's legamon of lowest level, when a party does what it set out to. It makes up for the catches that they share. */
  partyXp: 3,
  /** How long a party that could go on waits for a member who is asked. */
  partyWaitSeconds: 60,
};
