// Where a device link leads. It asks first, since the link could be somebody else's, sent to pass for an invite.

import { goTo, route } from '../../route.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Message } from '../../ui/Page.tsx';
import { syncProfile } from './profile.ts';
import { SignInForm } from './SignInForm.tsx';

export function DeviceLinkScreen({ link }: { link: string }) {
  const { value, error } = useLoaded(() => syncProfile(), []);
  const goOn = () => goTo(`./${route.peek().path.join('/')}`, { replace: true });
  return (
    <Message title="Play on this device too?">
      <p>This link brings a profile here, with all of its games.</p>
      <p class="warning">Go on only if you made it yourself. Whoever made it can play any game that you play here.</p>
      {value !== undefined && <SignInForm proof={{ link }} action="Use my profile here" onSignedIn={goOn} />}
      {error && (
        <p class="problem" role="alert">
          {wordFailure(error)}
        </p>
      )}
      <Button onClick={goOn}>No, leave this browser as it is</Button>
    </Message>
  );
}
