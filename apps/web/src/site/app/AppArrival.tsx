// Where an installed app starts on Apple's devices, every time. Its storage is its own, so the first time it signs in
// with the link that its manifest gave it.
import { ApiError } from '@monster-trainer/client/core';
import { goTo } from '../../route.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { Message } from '../../ui/Page.tsx';
import { DeviceLinkScreen } from '../profile/DeviceLinkScreen.tsx';
import { switchProfile, syncProfile } from '../profile/profile.ts';
import { isHomeScreenApp } from './install-offer.ts';

/** The page to go on to. Null in a browser, where the link could be somebody else's, so that its owner is asked first. */
async function arrive(link: string): Promise<string | null> {
  if (await syncProfile()) return './';
  if (!isHomeScreenApp()) return null;
  try {
    await switchProfile({ link });
    return './';
  } catch (error) {
    if (error instanceof ApiError && error.code === 'badLink') return 'profile';
    throw error;
  }
}

export function AppArrival({ link }: { link: string }) {
  const { value, error } = useLoaded(async () => {
    const page = await arrive(link);
    if (page) goTo(page, { replace: true });
    return page;
  }, []);
  if (value === null) return <DeviceLinkScreen link={link} />;
  if (!error) return null;
  return (
    <Message title="Your games could not be fetched">
      <p role="alert">{wordFailure(error)}</p>
      <button type="button" class="button main" onClick={() => location.reload()}>
        Try again
      </button>
    </Message>
  );
}
