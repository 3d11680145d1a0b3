// Each side of the chapter: what it would do to the map, who backs it, and the ways to back it now.
import {
  type Change,
  type Chapter,
  type Command,
  chapterNumber,
  FACTIONS,
  type Faction,
  type Feud,
  isLastChapter,
  leaderOf,
  type OwnStory,
  type PublicView,
} from '@monster-trainer/engine/ichi';
import { ShutList } from '../../../../table/play/offers.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { listOf, named } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { wordCommand } from '../../words/actions/index.ts';
import { wordChange, workUses } from '../../words/story.ts';
import { nameOf } from '../context.ts';
import { guardOf } from '../guard.ts';
import { isOffered, isSame } from '../legal.ts';
import { OfferButton } from '../move/OfferButton.tsx';
import { type UiState, whyNot } from '../ui-state.ts';
import './story.css';

interface ChangesProps {
  open: PublicView;
  changes: Change[];
  label?: string;
  /** Without what each work does. */
  terse?: boolean;
}

export function Changes({ open, changes, label, terse }: ChangesProps) {
  return (
    <ul class="changes">
      {label && <li class="label">{label}</li>}
      {changes.map((change) => {
        const { is, site } = change;
        const shuts = is === 'fence' || is === 'seal';
        return (
          <li key={is + site}>
            {shuts || is === 'road' ? <Icon name={shuts ? 'lock' : 'travel'} /> : <Glyph name={`work:${is}`} />}
            <span>
              <b>{wordChange(open, change)}.</b>{' '}
              {!terse && !shuts && is !== 'road' && <span class="aside">{workUses(open.rulings)[is]}</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface SidesProps {
  ui: UiState;
  feud: Feud;
  chapter: Chapter;
  /** The scene in hand, whose answers stand under their sides. */
  audience: OwnStory['audiences'][number] | undefined;
  /** An answer that has a button elsewhere. */
  except?: Command | null;
  /** For the move panel, which has little room. */
  brief?: boolean;
  onAnswered?(): void;
}

function Ways({ ui, feud, audience, side, except, onAnswered }: SidesProps & { side: Faction }) {
  const { campaign } = ui;
  const commands: Command[] = audience
    ? audience.stances.flatMap((stance, index) =>
        stance.side === side ? { type: 'takeStance', chapter: chapterNumber(feud), at: audience.at, index } : [],
      )
    : [{ type: 'changeSides', side }];
  const ways = commands
    .filter((command) => isOffered(campaign.choices, command) && !(except && isSame(command, except)))
    .map((command) => ({ command, wording: wordCommand(command, campaign), reason: whyNot(campaign, command) }));
  const choose = async (command: Command) => {
    if (await campaign.play(command)) onAnswered?.();
  };
  return (
    ways.length > 0 && (
      <div class="offers">
        {ways.map(
          ({ command, wording, reason }) =>
            !reason && (
              <OfferButton
                key={JSON.stringify(command)}
                wording={wording}
                {...guardOf(campaign, command)}
                waiting={campaign.sending}
                onChoose={() => choose(command)}
              />
            ),
        )}
        <ShutList shut={ways.flatMap(({ wording, reason }) => (reason ? { label: wording.label, reason } : []))} />
      </div>
    )
  );
}

function Side(props: SidesProps & { side: Faction }) {
  const { ui, feud, chapter, side, brief } = props;
  const { campaign } = ui;
  const magnate = side === 'truth' ? null : feud.magnates[side];
  const backers = Object.entries(feud.backers).filter(([, backer]) => backer.side === side);
  const shares = [
    ...(chapter.own[side] > 0 ? [`${chapter.own[side]} of ${magnate ? `${magnate.surname}’s` : 'its'} own`] : []),
    ...backers.map(
      ([seat, { sway }]) => `${sway} from ${seat === campaign.seat ? 'you' : named(nameOf(campaign, seat))}`,
    ),
  ];
  const untold = 'Whoever finds every secret of the ruins can tell the plains who was here before.';
  const about = magnate?.wants ?? (feud.truth ? `${feud.truth.title}. ${feud.truth.text}` : untold);
  const ifWins = `If ${magnate?.surname ?? 'it'} wins`;
  return (
    <section class="faction" data-side={side}>
      <header>
        {magnate ? (
          <Face look={magnate.look} />
        ) : (
          <span class="faction-seal">
            <Glyph name="paper:seal" />
          </span>
        )}
        <div>
          <h4 class="row">
            {magnate?.name ?? 'The truth'}
            {leaderOf(feud, chapter) === side && <span class="tag gold">Ahead</span>}
            {backers.some(([seat]) => seat === campaign.seat) && <span class="tag good">Your side</span>}
          </h4>
          {!brief && <p class="aside">{about}</p>}
        </div>
      </header>
      {brief ? (
        <p>
          <b>{ifWins}:</b> {chapter.stakes[side].map((change) => `${wordChange(campaign.open, change)}.`).join(' ')}
        </p>
      ) : (
        <Changes open={campaign.open} changes={chapter.stakes[side]} label={ifWins} />
      )}
      <Ways {...props} />
      {!brief && shares.length > 0 && <p class="aside">Sway: {listOf(shares)}.</p>}
    </section>
  );
}

export const Sides = (props: SidesProps) => (
  <div class={props.brief ? 'sides brief' : 'sides'}>
    {FACTIONS.filter((side) => side !== 'truth' || isLastChapter(props.feud)).map((side) => (
      <Side key={side} {...props} side={side} />
    ))}
  </div>
);
