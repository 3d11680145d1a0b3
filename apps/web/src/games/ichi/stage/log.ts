// The campaign's log, and the lines of it that concern the viewer.
import type { Event } from '@monster-trainer/engine/ichi';
import { signal } from '@preact/signals';
import { EventLog, type LoggedEvent, type MoveEvents } from '../../../stage/event-log.ts';
import { changesCharacter } from '../words/names.ts';
import { concerns } from '../words/recap.ts';
import type { CampaignView } from './staging.ts';

const RECAP_LENGTH = 40;

export class CampaignLog {
  readonly #all = new EventLog<Event>();
  readonly lines = this.#all.lines;
  /** Kept apart, since a busy table would soon push the viewer's own lines out of the log. */
  readonly recap = signal<LoggedEvent<Event>[]>([]);

  append(move: MoveEvents<Event>, view: CampaignView): void {
    this.#addToRecap(this.#all.append(move), view);
  }

  /** Starts the recap again, for a viewer who is now in another seat. */
  changeSeat(view: CampaignView): void {
    this.recap.value = [];
    this.#addToRecap(this.lines.peek(), view);
  }

  clear(): void {
    this.#all.clear();
    this.recap.value = [];
  }

  #addToRecap(lines: LoggedEvent<Event>[], { seat, secret }: CampaignView): void {
    if (!seat || secret?.role !== 'player') return;
    const own = lines.filter(({ event }) => changesCharacter(event) || concerns(event, seat, secret.battle?.id));
    if (own.length > 0) this.recap.value = [...this.recap.peek(), ...own].slice(-RECAP_LENGTH);
  }
}
