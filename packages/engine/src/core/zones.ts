// Time zones by the names that people give them.

/** Lower case, without accents, spaces or punctuation. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** An abbreviation stands for its region all year, since whoever types "EST" in July means New York's clocks. */
const NICKNAMES: Record<string, string> = {
  UTC: 'utc gmt z zulu universal',
  'America/New_York': 'et est edt eastern useastern nyc boston miami atlanta washingtondc',
  'America/Chicago': 'ct cst cdt central uscentral dallas houston austin',
  'America/Denver': 'mt mst mdt mountain usmountain',
  'America/Los_Angeles': 'pt pst pdt pacific uspacific la california sanfrancisco seattle',
  'America/Toronto': 'montreal ottawa',
  'America/Sao_Paulo': 'brt brasilia riodejaneiro',
  'Europe/London': 'uk bst britain british britishsummer unitedkingdom england scotland wales',
  'Europe/Berlin': 'cet cest centraleuropean germany munich',
  'Europe/Paris': 'france',
  'Europe/Athens': 'eet eest easterneuropean',
  'Asia/Kolkata': 'india delhi newdelhi mumbai bangalore bengaluru',
  'Asia/Shanghai': 'china beijing',
  'Asia/Tokyo': 'jst japan',
  'Asia/Seoul': 'kst korea southkorea',
  'Australia/Sydney': 'aet aest aedt',
  'Pacific/Auckland': 'nz nzst nzdt newzealand wellington',
};

const AREAS = ['Europe', 'America', 'Asia', 'Africa', 'Australia', 'Pacific', 'Atlantic', 'Indian'];
const OFFSET = /^(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?$/;
const MOST_OFFSET_HOURS = 14;

function isKnown(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

function offsetNamed(text: string): string | null {
  const [, sign, hours = '', minutes = '00'] = OFFSET.exec(text.replace(/\s/g, '').replace(/[−–]/, '-')) ?? [];
  return sign && Number(hours) <= MOST_OFFSET_HOURS ? `${sign}${hours.padStart(2, '0')}:${minutes}` : null;
}

/** The runtime lists one name for each zone, but knows others, such as Kyiv beside Kiev. */
function unlistedNamed(text: string): string | undefined {
  const spelled = text
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_')
    .replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  return (spelled.includes('/') ? [spelled] : AREAS.map((area) => `${area}/${spelled}`)).find(isKnown);
}

/** The IANA name, or the offset such as `+05:30`, that "new york", "Europe/Kyiv", "CET" or "UTC+5:30" stands for. */
export function zoneNamed(typed: string): string | null {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  // Without its sign, "UTC-2" would be the same as "UTC+2".
  if (/\d/.test(text)) return offsetNamed(text) ?? (text.includes('/') ? (unlistedNamed(text) ?? null) : null);
  const name = folded(text).replace(/(standard|daylight)?time$/, '');
  return (
    Object.keys(NICKNAMES).find((zone) => NICKNAMES[zone]?.split(' ').includes(name)) ??
    Intl.supportedValuesOf('timeZone').find((zone) =>
      [zone, zone.slice(zone.lastIndexOf('/') + 1)].some((part) => folded(part) === name),
    ) ??
    unlistedNamed(text) ??
    null
  );
}
