// How often each member has finished ahead of each other one.
import type { GameRecords, Member, HeadToHead as Pair } from '@monster-trainer/protocol/table';
import { named } from '../../ui/text.ts';
import { gameName } from '../words.ts';
import { MemberFace } from './parts.tsx';

/** With fewer games than this, a pair is no rivalry yet. */
const RIVALRY_GAMES = 3;

const gamesOf = ({ ahead, behind, level }: Pair): number => ahead + behind + level;
/** Many games, evenly shared. */
const heatOf = (pair: Pair): number => gamesOf(pair) - Math.abs(pair.ahead - pair.behind) * 1.5;

const mirrored = ({ one, other, ahead, behind, level }: Pair): Pair => ({
  one: other,
  other: one,
  ahead: behind,
  behind: ahead,
  level,
});

function Cell({ pair }: { pair?: Pair }) {
  if (!pair) return <td class="none" />;
  const { ahead, behind, level } = pair;
  return (
    <td class={ahead > behind ? 'ahead' : ahead < behind ? 'behind' : 'level'}>
      <b>
        {ahead}–{behind}
      </b>
      {level > 0 && <small>{level} tied</small>}
    </td>
  );
}

function Rivalry({ pair, members }: { pair: Pair; members: Member[] }) {
  const [one, other] = [pair.one, pair.other].map((id) => members.find((member) => member.id === id));
  if (!one || !other) return null;
  return (
    <div class="rivalry">
      <MemberFace of={one} />
      <p>
        <span>The great rivalry</span>
        <b>
          {pair.ahead} – {pair.behind}
        </b>
        <span>
          {named(one.name)} and {named(other.name)}
          {pair.level > 0 && `, ${pair.level} tied`}
        </span>
      </p>
      <MemberFace of={other} />
    </div>
  );
}

export function HeadToHead({ records: { ruleset, pairs }, members }: { records: GameRecords; members: Member[] }) {
  const byIds = new Map([...pairs, ...pairs.map(mirrored)].map((pair) => [`${pair.one} ${pair.other}`, pair]));
  const [hottest] = pairs.filter((pair) => gamesOf(pair) >= RIVALRY_GAMES).sort((a, b) => heatOf(b) - heatOf(a));
  return (
    <section class="paper stack club-pairs" aria-labelledby="club-pairs">
      <header class="row spread">
        <h2 id="club-pairs">Head to head</h2>
        <span class="tag">{gameName(ruleset)}</span>
      </header>
      {hottest && <Rivalry pair={hottest.ahead < hottest.behind ? mirrored(hottest) : hottest} members={members} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a large club's table scrolls sideways */}
      <section class="pairs-scroll" tabIndex={0} aria-label="Every pair">
        <table class="pairs">
          <thead>
            <tr>
              <td />
              {members.map((member) => (
                <th key={member.id} scope="col" title={member.name}>
                  <MemberFace of={member} />
                  <span class="unseen">{member.name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {members.map((one) => (
              <tr key={one.id}>
                <th scope="row">
                  <span>
                    <MemberFace of={one} />
                    <bdi>{one.name}</bdi>
                  </span>
                </th>
                {members.map((other) => (
                  <Cell key={other.id} pair={byIds.get(`${one.id} ${other.id}`)} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="aside">How often the member on the left has finished ahead of each other one, and behind.</p>
    </section>
  );
}
