// The month in town: one major and one minor action, in either order, and the errands that cost neither.

import { type Command, hasAction, type PlayerView } from '@monster-trainer/engine/ichi';
import { type Shut, ShutList } from '../../../../table/play/offers.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { named } from '../../../../ui/text.ts';
import { MENU, type MenuAction, menuEntryOf, wordCommand } from '../../words/actions/index.ts';
import { wordRefusal } from '../../words/refusals.ts';
import { guardOf } from '../guard.ts';
import { isOffered, optionsOf } from '../legal.ts';
import { TryButton } from '../own-plan/TryButton.tsx';
import { Gathering } from '../party/Party.tsx';
import { StoryStrip } from '../story/StoryStrip.tsx';
import { type UiState, whyNot } from '../ui-state.ts';
import { OfferButton } from './OfferButton.tsx';
import { Offer } from './Offers.tsx';

function shutOf({ campaign }: UiState, action: MenuAction): Shut | null {
  const options = optionsOf(campaign.choices, action);
  if (options.some(({ shut }) => !shut)) return null;
  // Everything elsewhere on the map is shut for being elsewhere, which says less than that there is none here.
  const refusal = options.find(({ shut }) => shut?.code !== 'notFromHere')?.shut;
  const { name, none } = menuEntryOf(action);
  return { label: name, reason: refusal ? wordRefusal(refusal, campaign.open.almanac) : none };
}

function ActionButton({ ui, action }: { ui: UiState; action: MenuAction }) {
  const { campaign } = ui;
  const { name, picture, list } = menuEntryOf(action);
  const options = optionsOf(campaign.choices, action);
  // An action without a list can be taken in only one way, and nobody picks their only legamon from one.
  const lone = options.length === 1 && (action === 'train' || action === 'qualityTime');
  const command = list && !lone ? undefined : options[0]?.command;
  return (
    <OfferButton
      wording={{ label: name, picture, gist: command && wordCommand(command, campaign).gist }}
      minor
      {...(command && guardOf(campaign, command))}
      waiting={campaign.sending}
      onChoose={() => (command ? campaign.play(command) : ui.goTo({ at: 'action', action }))}
    />
  );
}

function ActionRow({ ui, playerView, kind }: { ui: UiState; playerView: PlayerView; kind: 'major' | 'minor' }) {
  const spent = !hasAction(playerView, kind);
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
        {MENU[kind]
          .filter((action) => !shutOf(ui, action))
          .map((action) => (
            <ActionButton key={action} ui={ui} action={action} />
          ))}
        {kind === 'minor' &&
          optionsOf(ui.campaign.choices, 'ride').map(({ command }) => (
            <Offer key={command.to} ui={ui} command={command} minor />
          ))}
      </div>
    </>
  );
}

/** The way to each legamon that has a level waiting. */
function LevelUps({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  return (campaign.trainer?.team ?? [])
    .filter(({ id }) => !whyNot(campaign, { type: 'levelUp', legamon: id, stat: 'hd', evolve: false }))
    .map(({ id, name }) => (
      <OfferButton
        key={id}
        wording={{ label: `Level up ${named(name)}…`, picture: { icon: 'upgrade' } }}
        minor
        onChoose={() => ui.show({ is: 'legamon', id })}
      />
    ));
}

export function Errands({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  if (!isOffered(campaign.choices, { type: 'buy', thing: 'kebble', count: 1 })) return <LevelUps ui={ui} />;
  const errand = (label: string, is: 'shop' | 'storage') => (
    <OfferButton wording={{ label, picture: { glyph: is } }} minor onChoose={() => ui.show({ is })} />
  );
  return (
    <>
      <h3 class="rubric">Errands</h3>
      {errand('Shop', 'shop')}
      {errand('Storage', 'storage')}
      <OfferButton
        wording={{ label: 'Build', picture: { glyph: 'story:works' } }}
        minor
        onChoose={() => ui.show({ is: 'works' })}
      />
      {!whyNot(campaign, { type: 'clinic' }) && (
        <OfferButton
          wording={{ label: 'Clinic', picture: { glyph: 'clinic' } }}
          minor
          waiting={campaign.sending}
          onChoose={() => campaign.play({ type: 'clinic' })}
        />
      )}
      {optionsOf(campaign.choices, 'proposeTrade').some(({ shut }) => !shut) && (
        <OfferButton
          wording={{ label: 'Trade or duel', picture: { glyph: 'trade' } }}
          minor
          onChoose={() => ui.show({ is: 'trainers' })}
        />
      )}
      <LevelUps ui={ui} />
    </>
  );
}

export function Month({
  ui,
  playerView,
  suggestion,
}: {
  ui: UiState;
  playerView: PlayerView;
  suggestion: Command | null;
}) {
  const left = (['major', 'minor'] as const).flatMap((kind) => (hasAction(playerView, kind) ? MENU[kind] : []));
  const { party } = playerView.own;
  // A stance makes sense only beside its scene, so the strip that leads there is what is suggested.
  const inScene = suggestion?.type === 'takeStance';
  return (
    <>
      {suggestion && !inScene && <Offer key={JSON.stringify(suggestion)} ui={ui} command={suggestion} suggested />}
      {optionsOf(ui.campaign.choices, 'meetCue').map(
        ({ command, shut }) => !shut && <Offer key={command.cue} ui={ui} command={command} />,
      )}
      {party && <Gathering {...{ ui, playerView, party }} coached={suggestion?.type === 'setOutTogether'} />}
      <StoryStrip ui={ui} suggested={inScene} />
      <ActionRow ui={ui} playerView={playerView} kind="major" />
      <ActionRow ui={ui} playerView={playerView} kind="minor" />
      <TryButton ui={ui} at="month" />
      <Errands ui={ui} />
      {suggestion?.type !== 'endMonth' && <Offer ui={ui} command={{ type: 'endMonth' }} />}
      <ShutList shut={left.flatMap((action) => shutOf(ui, action) ?? [])} />
    </>
  );
}
