// Reading a pasted webhook address or Discord id. The page does it too, so this file must not need zod.

export const LONGEST_ADDRESS = 2000;

export const WHERE_TO_COPY = 'In Discord, open the channel’s Integrations and press “Copy Webhook URL”.';
export const NOT_AN_ADDRESS = `That is not a web address. ${WHERE_TO_COPY}`;

export const NOT_A_DISCORD_ID =
  'A Discord user ID is a long number, and not your name. Turn on Developer Mode under Settings, Advanced. Then open your own profile and press “Copy User ID”.';

/** A user's id, alone or as the mention that Discord makes of it. Null if it is neither. */
export const readDiscordId = (typed: string): string | null =>
  /^["'`\\<@!]*(\d{17,20})["'`>.]*$/.exec(typed.normalize('NFKC').replace(/[\s\p{Cf}]/gu, ''))?.[1] ?? null;

/** Each of Discord's apps hands out the same webhook under a host of its own. */
const DISCORD_WEBHOOK =
  /^https?:\/\/(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com\/api(?:\/v\d+)?(\/webhooks\/\d+\/[\w-]+)\/?(?=\?|$)/;

/** An address as people paste it: wrapped over lines, in quotes or brackets, or without its scheme. Null if it is none. */
export function readAddress(typed: string): string | null {
  if (typed.length > LONGEST_ADDRESS) return null;
  const bare = typed.replace(/[\s\p{Cf}]/gu, '').replace(/^[\p{P}<`]+|["'`>)\].,;\p{Pi}\p{Pf}」]+$/gu, '');
  try {
    const { protocol, hostname, href } = new URL(/^[a-z]+:\/\//i.test(bare) ? bare : `https://${bare}`);
    const isAddress = /^https?:$/.test(protocol) && /[.:]|^localhost$/.test(hostname);
    return isAddress ? href.replace(DISCORD_WEBHOOK, 'https://discord.com/api$1') : null;
  } catch {
    return null;
  }
}
