// What stands on a card, beside the card. The card's own name says all of this to a screen reader already.
import { faceSvg } from '../../../art/face/index.ts';
import { onStage } from '../../../stage/layout/camera.ts';
import { CELL, cardCentre } from '../../../stage/layout/table.ts';
import { Portrait as Face } from '../../../stage/Portrait.tsx';
import { PerkSign } from '../art/PerkSign.tsx';
import { Portrait } from '../art/Portrait.tsx';
import { StatLine } from '../screens/sheets/Traits.tsx';
import type { CardFacts } from '../words/cards.ts';
import type { TrainerScene } from './scene.ts';

/** A column as tall as the stage, on whichever side of the card has more room. The note sits level with the card in it. */
function columnFor({ size, transform, game }: TrainerScene, place: number) {
  const { x, y } = onStage(transform, cardCentre(game.map, place));
  const toLeft = x > size.width / 2;
  const room = (toLeft ? x : size.width - x) - (CELL.width * transform.scale) / 2;
  return { toLeft, style: { '--room': `${room}px`, '--above': y, '--below': size.height - y } };
}

interface Props {
  scene: TrainerScene;
  place: number;
  facts: CardFacts;
  onClose(): void;
}

export function CardNote({ scene, place, facts: { name, kind, use, residents, lines }, onClose }: Props) {
  const { toLeft, style } = columnFor(scene, place);
  return (
    <div class="card-note-column" data-to-left={toLeft} style={style} aria-hidden="true">
      {/* It takes the press, which would otherwise pick a card that it hides. The keyboard has Escape. */}
      <div
        class="card-note"
        tabIndex={-1}
        aria-hidden="true"
        onMouseDown={(event) => event.preventDefault()}
        onClick={onClose}
      >
        <p>
          {kind && <PerkSign kind={kind} />} <strong>{name}</strong> {use}
        </p>
        {residents.map(({ monster, rival, name: called, about, measured }) => (
          <div key={monster.id} class="card-resident">
            <span>
              <Portrait lazy monster={monster} />
              {rival && <Face of={rival.look} draw={faceSvg} />}
            </span>
            <div>
              <b>{called}</b>
              <div>{about}</div>
              {measured && <StatLine monster={monster} />}
            </div>
          </div>
        ))}
        {lines.length > 0 && <p>{lines.join('. ')}</p>}
      </div>
    </div>
  );
}
