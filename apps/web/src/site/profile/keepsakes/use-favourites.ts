import { addFavourite, fetchFavourites, removeFavourite } from '@monster-trainer/client/core';
import { useState } from 'preact/hooks';
import { BASE } from '../../../route.ts';
import { wordFailure } from '../../../table/words/refusals.ts';
import { useLoaded } from '../../../ui/loading.tsx';
import { toast } from '../../../ui/toasts.tsx';

/** A profile's favourite builds, of every game. They are undefined until they have come. */
export function useFavourites() {
  const [round, setRound] = useState(0);
  const { value: favourites } = useLoaded(() => fetchFavourites(BASE), [round]);
  const report = (change: Promise<unknown>, done: string) =>
    change.then(
      () => {
        toast(done);
        setRound((before) => before + 1);
      },
      (error: unknown) => toast(wordFailure(error)),
    );
  return {
    favourites,
    add: (ruleset: string, build: object) => report(addFavourite(BASE, ruleset, build), 'Kept as a favourite.'),
    remove: (id: string) => report(removeFavourite(BASE, id), 'The favourite has been removed.'),
  };
}
