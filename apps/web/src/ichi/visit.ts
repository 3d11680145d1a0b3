// A stay at a table of Ichi Plains.
import type { Events } from '@monster-trainer/client';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { choices, type IchiPlains, MAX_TRAINERS, type Options, type Refusal } from '@monster-trainer/engine/ichi';
import type { Moved } from '@monster-trainer/protocol';
import type { Pass } from '../passes.ts';
import { BASE } from '../route.ts';
import { type Here, isHost, Visit } from '../screens/table/visit.ts';
import { toast } from '../ui/toasts.tsx';
import { wordNotice } from '../words/notices.ts';
import { type Sitting, seenBy } from './sitting.ts';
import { CampaignPlayback } from './stage/playback.ts';
import { wordRefusal } from './words/refusals.ts';

function wordLength(minutes: number): string {
  const [amount, unit] =
    minutes % 1440 === 0 ? [minutes / 1440, 'day'] : minutes % 60 === 0 ? [minutes / 60, 'hour'] : [minutes, 'minute'];
  return new Intl.NumberFormat('en-GB', { style: 'unit', unit, unitDisplay: 'long' }).format(amount);
}

export class CampaignVisit extends Visit<IchiPlains> {
  readonly maxSeats = MAX_TRAINERS;
  readonly campaign = true;
  readonly playback = new CampaignPlayback();

  constructor(code: string, pass: Pass, ticket?: string) {
    super(joinCampaign(BASE, code, { token: pass.token, name: pass.name, ticket }), pass);
  }

  wordOptions({ deadlineMinutes }: Options): string {
    const month =
      deadlineMinutes === null ? 'The host closes each month' : `Up to ${wordLength(deadlineMinutes)} a month`;
    return `Ichi Plains, a frontier campaign · ${month}`;
  }

  protected wordRefusal(refusal: Refusal): string {
    const almanac = this.here.peek()?.view?.open.almanac;
    return almanac ? wordRefusal(refusal, almanac) : 'The campaign has not started yet.';
  }

  protected showJoined({ view }: Here<IchiPlains>, history: Moved<IchiPlains>[]): void {
    if (view)
      this.playback.jump(
        view,
        history.flatMap(({ events }) => events),
      );
  }

  protected showMoved({ snapshot: { view }, notices, events }: Events<IchiPlains>['moved']): void {
    if (!view) return;
    for (const notice of notices) if (notice.type !== 'started') toast(wordNotice(notice));
    this.playback.play(events, view);
  }

  sittingIn(here: Here<IchiPlains>): Sitting | null {
    const { table, view } = here;
    if (!view) return null;
    const held = table.paused || table.seats[here.seat ?? '']?.covered;
    return {
      ...seenBy(view, table),
      code: this.code,
      token: this.pass.value.token,
      host: isHost(here),
      choices: held ? [] : choices(view),
      sending: this.sending.value,
      clockSkew: this.clockSkew,
      play: (command) => this.play(command, here),
      order: (order) => this.ask({ type: 'order', order }),
    };
  }
}
