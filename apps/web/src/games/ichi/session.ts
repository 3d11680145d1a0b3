// The session at a table of Ichi Plains.

import type { Events } from '@monster-trainer/client/core';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { choiceFor } from '@monster-trainer/engine/core';
import {
  type Choice,
  type Command,
  choices,
  type IchiPlains,
  MAX_TRAINERS,
  type Options,
  type Order,
  type Refusal,
} from '@monster-trainer/engine/ichi';
import { type Moved, seatById } from '@monster-trainer/protocol/table';
import { isHost, Session, type TableAddress, type TableSnapshot } from '../../table/session.ts';
import { wordNotice } from '../../table/words/notices.ts';
import { toast } from '../../ui/toasts.tsx';
import { type CampaignContext, seenBy } from './screens/context.ts';
import { Outbox } from './screens/outbox.ts';
import { CampaignPlayback } from './stage/playback.ts';
import { wordHour } from './words/deadline.ts';
import { wordRefusal } from './words/refusals.ts';

function wordLength(minutes: number): string {
  const [amount, unit] =
    minutes % 1440 === 0 ? [minutes / 1440, 'day'] : minutes % 60 === 0 ? [minutes / 60, 'hour'] : [minutes, 'minute'];
  return new Intl.NumberFormat('en-GB', { style: 'unit', unit, unitDisplay: 'long' }).format(amount);
}

export class CampaignSession extends Session<IchiPlains> {
  readonly maxSeats = MAX_TRAINERS;
  readonly playback = new CampaignPlayback();
  readonly commands = new Outbox<Command>();
  readonly orders = new Outbox<Order>();

  constructor(address: TableAddress) {
    super(joinCampaign, address);
  }

  override readonly tellStory = async () => {
    const { campaignStory } = await import('./screens/saved-story/story.tsx');
    const campaign = this.contextIn(await this.connection.until());
    if (!campaign) throw new Error('The campaign has not begun');
    return campaignStory(campaign);
  };

  wordOptions({ deadlineMinutes, deadlineHour }: Options): string {
    const month =
      deadlineMinutes === null ? 'The host closes each month' : `Up to ${wordLength(deadlineMinutes)} a month`;
    return `Ichi Plains, a frontier campaign · ${month}${deadlineHour ? `, closing ${wordHour(deadlineHour)}` : ''}`;
  }

  protected wordRefusal(refusal: Refusal): string {
    const almanac = this.snapshot.peek()?.view?.open.almanac;
    return almanac ? wordRefusal(refusal, almanac) : 'The campaign has not started yet.';
  }

  protected showJoined({ view }: TableSnapshot<IchiPlains>, history: Moved<IchiPlains>[]): void {
    if (view) this.playback.jump(view, history);
  }

  protected showMoved({ snapshot: { view }, move, notices, events }: Events<IchiPlains>['moved']): void {
    if (!view) return;
    // The screen shows both of these, and a toast would lie over a countdown.
    for (const notice of notices) if (notice.type !== 'started' && notice.type !== 'hurried') toast(wordNotice(notice));
    this.playback.play({ move, events }, view);
  }

  /**
   * A free command names all that it is about, so it may follow others. Any other answers the decision on the screen,
   * which one that is on its way may be about to change.
   */
  async #give(command: Command, offered: Choice[], snapshot: TableSnapshot<IchiPlains>): Promise<boolean> {
    if (choiceFor(offered, command)?.free) {
      return this.commands.add(command, () => this.play(command, this.snapshot.peek() ?? snapshot));
    }
    if (this.commands.unanswered.length > 0) return false;
    const dated = command.type === 'endMonth' ? { ...command, month: snapshot.view?.open.month } : command;
    return this.commands.add(dated, () => this.play(dated, snapshot));
  }

  contextIn(snapshot: TableSnapshot<IchiPlains>): CampaignContext | null {
    const { table, view } = snapshot;
    if (!view) return null;
    const held = table.paused || seatById(table, snapshot.seat)?.covered;
    const offered = held ? [] : choices(view);
    const { unanswered } = this.commands;
    return {
      ...seenBy(view, table),
      code: this.code,
      token: this.credentials.value.token,
      host: isHost(snapshot),
      choices: offered,
      sending: unanswered.length > 0,
      unanswered,
      now: () => table.pausedAt ?? this.serverNow(),
      paused: table.paused,
      play: (command) => this.#give(command, offered, snapshot),
      away: (until) => this.request({ type: 'away', until }),
      order: (order) => this.orders.add(order, () => this.request({ type: 'order', order })),
    };
  }
}
