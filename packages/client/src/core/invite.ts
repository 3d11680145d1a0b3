// Reading an invite link, as somebody pasted it.
import { readCode } from '@monster-trainer/protocol/table';

export interface Invite {
  /** The site's address, with any path prefix and a closing slash. */
  site: string;
  code: string;
}

/** Throws, with a sentence for whoever pasted it, unless it is a link to a table. Without a scheme it means http. */
export function readInvite(link: string): Invite {
  const [, scheme = 'http://', site, rest = ''] = /^[\s<"']*(https?:\/\/)?([^\s?#]+\/)g\/(.*)/is.exec(link) ?? [];
  if (!site || !URL.canParse(scheme + site))
    throw new Error(`"${link.trim()}" is not an invite link. One looks like http://localhost:2567/g/CODE.`);
  const typed = readCode(`/g/${rest.replace(/>\s*$/, '')}`);
  if ('code' in typed) return { site: new URL(scheme + site).href, code: typed.code };
  const fault = typed.problem === 'length' ? `${typed.length} characters` : `a "${typed.character}"`;
  throw new Error(`The code in that link has ${fault}, and no table's does. Copy it again from the lobby.`);
}
