// The result of an IPRIC that no player won. The new year has begun meanwhile, so that nobody waits on its readers.
import { type Bracket, placingsIn } from '@monster-trainer/engine/ichi';
import { ShareButton } from '../../../../table/share/ShareButton.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { capital, named } from '../../../../ui/text.ts';
import { wordExit, wordPlace } from '../../words/league.ts';
import { nameThen } from '../context.ts';
import type { UiState } from '../ui-state.ts';
import { Podium } from './Podium.tsx';
import { TrainerName } from './parts.tsx';
import './finale.css';

export function Crowning({ ui, draw, onDone }: { ui: UiState; draw: Bracket; onDone(): void }) {
  const { campaign } = ui;
  const placings = placingsIn(draw);
  const nameOf = (entrant: Bracket['entrants'][number]) => named(nameThen(campaign, entrant));
  return (
    <div class="papers">
      <section class="proclamation">
        <p class="proclamation-over">Champion of IPRIC, Year {draw.year}</p>
        <h3>{placings[0] && nameOf(placings[0].entrant)}</h3>
        <Podium campaign={campaign} draw={draw} />
      </section>
      <div class="crowning-ways">
        <Button onClick={() => ui.show({ is: 'bracket' })}>See the bracket</Button>
        <Button look="main" onClick={onDone}>
          On to Year {draw.year + 1}
        </Button>
      </div>
      <ul class="placings" aria-label="How our trainers did">
        {placings.map(
          (placing) =>
            placing.entrant.seat && (
              <li key={placing.entrant.seat} class="placing">
                <b>
                  <TrainerName
                    campaign={campaign}
                    seat={placing.entrant.seat}
                    name={nameThen(campaign, placing.entrant)}
                  />
                </b>
                <span class="tag">{capital(wordPlace(placing.place))}</span>
                <span class="aside">{wordExit(placing, nameOf)}</span>
              </li>
            ),
        )}
      </ul>
      <ShareButton card={async () => (await import('../share-cards.ts')).leagueCard(campaign, draw)}>
        Share the result
      </ShareButton>
    </div>
  );
}
