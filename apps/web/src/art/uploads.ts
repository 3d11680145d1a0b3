// Where an uploaded picture is to be had.

/** The `data:` addresses of those that only this browser has, which are the pack editor's. */
export const localUploads = new Map<string, string>();

/** Relative to the page's base, which is the site's address. */
export const uploadUrl = (id: string): string => localUploads.get(id) ?? `api/pictures/${encodeURIComponent(id)}`;
