// The month in town: one major and one minor action, in either order, and the errands that cost neither.
import { type Command, hasAction, type PlayerView } from '@monster-trainer/engine/ichi';
import { type Shut, ShutList } from '../../../screens/play/offers.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { named } from '../../../words/terms.ts';
import { Glyph } from '../../Glyph.tsx';
import { wordRefusal } from '../../words/refusals.ts';
import { type Action, type Desk, whyNot } from '../desk.ts';
import { guardOf } from '../guard.ts';
import { isOffered, optionsOf } from '../legal.ts';
import { ACTIONS, MAJOR, MINOR } from './actions.tsx';
import { OfferButton } from './OfferButton.tsx';
import { Offer } from './Offers.tsx';

function shutOf({ sitting }: Desk, action: Action): Shut | null {
  const options = optionsOf(sitting.choices, action);
  if (options.some(({ shut }) => !shut)) return null;
  // Everything elsewhere on the map is shut for being elsewhere, which says less than that there is none here.
  const refusal = options.find(({ shut }) => shut?.code !== 'notFromHere')?.shut;
  const { name, none } = ACTIONS[action];
  return { label: name, reason: refusal ? wordRefusal(refusal, sitting.open.almanac) : none };
}

/** The others lead to a list. */
const isDirect = (action: Action) => action === 'job' || action === 'gossip';

function ActionRow({ desk, playerView, kind }: { desk: Desk; playerView: PlayerView; kind: 'major' | 'minor' }) {
  const spent = !hasAction(playerView, kind);
  const choose = (action: Action) =>
    isDirect(action) ? desk.sitting.play({ type: action }) : desk.goTo({ at: 'action', action });
  return (
    <>
      <h3 class="rubric">
        {kind === 'major' ? 'Major action' : 'Minor action'}
        {spent && (
          <span class="tag">
            <Icon name="tick" /> Spent
          </span>
        )}
        {!spent && playerView.open.options.oneAction && <span class="tag">One or the other</span>}
      </h3>
      <div class="action-row">
        {(kind === 'major' ? MAJOR : MINOR)
          .filter((action) => !shutOf(desk, action))
          .map((action) => (
            <OfferButton
              key={action}
              wording={{ label: ACTIONS[action].name, picture: ACTIONS[action].picture() }}
              minor
              {...(isDirect(action) && guardOf(desk.sitting, { type: action }))}
              waiting={desk.sitting.sending}
              onChoose={() => choose(action)}
            />
          ))}
      </div>
    </>
  );
}

/** The way to each legamon that has a level waiting. */
function LevelUps({ desk }: { desk: Desk }) {
  const { sitting } = desk;
  return (sitting.trainer?.team ?? [])
    .filter(({ id }) => !whyNot(sitting, { type: 'levelUp', legamon: id, stat: 'hd', evolve: false }))
    .map(({ id, name }) => (
      <OfferButton
        key={id}
        wording={{ label: `Level up ${named(name)}…`, picture: <Icon name="upgrade" /> }}
        minor
        onChoose={() => desk.show({ is: 'legamon', id })}
      />
    ));
}

export function Errands({ desk }: { desk: Desk }) {
  const { sitting } = desk;
  if (!isOffered(sitting.choices, { type: 'buy', thing: 'kebble', count: 1 })) return <LevelUps desk={desk} />;
  const errand = (label: string, is: 'shop' | 'storage') => (
    <OfferButton wording={{ label, picture: <Glyph name={is} /> }} minor onChoose={() => desk.show({ is })} />
  );
  return (
    <>
      <h3 class="rubric">Errands</h3>
      {errand('Shop', 'shop')}
      {errand('Storage', 'storage')}
      {!whyNot(sitting, { type: 'clinic' }) && (
        <OfferButton
          wording={{ label: 'Clinic', picture: <Glyph name="clinic" /> }}
          minor
          waiting={sitting.sending}
          onChoose={() => sitting.play({ type: 'clinic' })}
        />
      )}
      {optionsOf(sitting.choices, 'proposeTrade').some(({ shut }) => !shut) && (
        <OfferButton
          wording={{ label: 'Trade or duel', picture: <Glyph name="trade" /> }}
          minor
          onChoose={() => desk.show({ is: 'trainers' })}
        />
      )}
      <LevelUps desk={desk} />
    </>
  );
}

export function Month({
  desk,
  playerView,
  suggestion,
}: {
  desk: Desk;
  playerView: PlayerView;
  suggestion: Command | null;
}) {
  const left = [...(hasAction(playerView, 'major') ? MAJOR : []), ...(hasAction(playerView, 'minor') ? MINOR : [])];
  return (
    <>
      {suggestion && <Offer key={JSON.stringify(suggestion)} desk={desk} command={suggestion} suggested />}
      <ActionRow desk={desk} playerView={playerView} kind="major" />
      <ActionRow desk={desk} playerView={playerView} kind="minor" />
      <Errands desk={desk} />
      {suggestion?.type !== 'endMonth' && <Offer desk={desk} command={{ type: 'endMonth' }} />}
      <ShutList shut={left.flatMap((action) => shutOf(desk, action) ?? [])} />
    </>
  );
}
