// Reading one figure of our server, as its operator would.

export const METRICS_TOKEN = 'the-benchmark-on-loopback-has-no-secrets';

export async function metricOf(port: number, name: string): Promise<number> {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`, { headers })).text();
  const [, value] = new RegExp(`^monster_trainer_${name} (\\S+)$`, 'm').exec(text) ?? [];
  if (value === undefined) throw new Error(`The server has no metric ${name}`);
  return Number(value);
}
