// The player's own face: kept by this browser and by the profile, and worn at every table where they sit.
import { saveFace } from '@monster-trainer/client/core';
import { faceOf, tidy } from '@monster-trainer/engine/core';
import { seatById } from '@monster-trainer/protocol/table';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { profile } from '../../site/profile/profile.ts';
import { toast } from '../../ui/toasts.tsx';
import { myFace } from '../credentials.ts';
import type { Session } from '../session.ts';
import { wordFailure } from '../words/refusals.ts';

function chooseFace(face: number): void {
  myFace.value = face;
  if (profile.peek())
    saveFace(BASE, face).catch((error) => toast(`Your profile could not keep your face. ${wordFailure(error)}`));
}

/** A face being edited, which becomes the player's when its editor closes: each change of a seat's face is a stored move. */
export function useFaceDraft(name: string): [face: number, setFace: (face: number) => void] {
  const [draft, setDraft] = useState<number | null>(null);
  const latest = useRef(draft);
  latest.current = draft;
  useEffect(() => () => void (latest.current !== null && chooseFace(latest.current)), []);
  return [draft ?? faceOf({ name: tidy(name), face: myFace.value }), setDraft];
}

/** It acts on arriving and on choosing, and not when the seat changes, so two devices never take turns to undo each other. */
export function useSeatFace(session: Session): void {
  const snapshot = session.snapshot.value;
  const face = myFace.value;
  useEffect(() => {
    const seat = snapshot && seatById(snapshot.table, snapshot.seat);
    if (seat && face !== null && seat.face !== face && snapshot.table.phase !== 'over')
      void session.request({ type: 'setFace', face });
  }, [face, snapshot?.seat]);
}
