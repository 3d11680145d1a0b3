// Reading a pasted webhook address. The page does it too, so this file must not need zod.

export const LONGEST_ADDRESS = 2000;

export const NOT_AN_ADDRESS =
  'That is not a web address. In Discord, open the channel’s Integrations and press “Copy Webhook URL”.';

/** An address as people paste it: wrapped over lines, in quotes or brackets, or without its scheme. Null if it is none. */
export function readAddress(typed: string): string | null {
  if (typed.length > LONGEST_ADDRESS) return null;
  const bare = typed.replace(/[\s\p{Cf}]/gu, '').replace(/^[\p{P}<`]+|["'`>)\].,;\p{Pi}\p{Pf}」]+$/gu, '');
  try {
    const { protocol, hostname, href } = new URL(/^[a-z]+:\/\//i.test(bare) ? bare : `https://${bare}`);
    return /^https?:$/.test(protocol) && /[.:]|^localhost$/.test(hostname) ? href : null;
  } catch {
    return null;
  }
}
