// The campaign's screen with no server behind it. What its controls send is noted and nothing changes, so a test can
// press every one of them from the same position.
import '../../src/styles/tokens.css';
import '../../src/styles/base.css';
import '../../src/styles/controls.css';
import '../../src/styles/overlays.css';
import type { View } from '@monster-trainer/engine/core';
import { type Command, choices, type IchiPlains, type Order } from '@monster-trainer/engine/ichi';
import type { TableView } from '@monster-trainer/protocol/table';
import { render } from 'preact';
import { act } from 'preact/test-utils';
import { CampaignScreen } from '../../src/games/ichi/screens/CampaignScreen.tsx';
import { seenBy } from '../../src/games/ichi/screens/context.ts';
import { CampaignPlayback } from '../../src/games/ichi/stage/playback.ts';
import { route } from '../../src/route.ts';

interface Position {
  view: View<IchiPlains>;
  table: TableView<IchiPlains>;
  host: boolean;
}

let mounts = 0;

/** Draws the screen afresh, with nothing open on it and nothing typed. */
function mount({ view, table, host }: Position, note: (sent: Command | Order) => void): void {
  const send = async (sent: Command | Order) => {
    note(sent);
    return false;
  };
  // Drafts, and scenes that were put off, are kept by table.
  const code = String(++mounts);
  const offline = { code, sending: false, unanswered: [], now: Date.now, paused: false, play: send, order: send };
  const playback = new CampaignPlayback();
  playback.jump(view, []);
  const campaign = { ...seenBy(view, table), ...offline, host, choices: choices(view), away: async () => false };
  render(null, document.body);
  route.value = { ...route.peek(), path: ['g', code] };
  render(<CampaignScreen campaign={campaign} playback={playback} />, document.body);
}

Object.assign(window, { still: { mount, act } });
