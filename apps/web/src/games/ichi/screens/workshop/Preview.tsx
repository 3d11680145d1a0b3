// A creation as players will see it, drawn by the same parts that draw it in play.
import type { Bodies, Made, Scene } from '@monster-trainer/engine/ichi';
import type { Path } from '@monster-trainer/engine/ichi/packs';
import { useEffect, useRef } from 'preact/hooks';
import { PAGE_SUPPLIES } from '../../../../stage/supplies.ts';
import { count, named } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { sitePicture } from '../../stage/pixi/artwork.ts';
import { thingAbout, wordMoney } from '../../words/terms.ts';
import { MoveRow } from '../move/battle/MoveList.tsx';
import { BillPaper } from '../papers/BillPaper.tsx';
import { Person } from '../papers/People.tsx';
import { SpeciesPlate } from '../papers/SpeciesPlate.tsx';
import { useEditing } from './part.ts';
import { ScenePreview } from './ScenePreview.tsx';
import '../../../../table/play/move.css';
import '../move/move.css';
import '../town/town.css';

const ANY_CARD = { suit: 'spades', value: 9, deck: 0 } as const;
const SHARPNESS = 2;

function PlaceCard({ name, picture }: Bodies['place']) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const card = sitePicture(ANY_CARD, 'ruin', name || 'Unnamed', picture);
  const size = { width: card.width * SHARPNESS, height: card.height * SHARPNESS };
  useEffect(() => {
    // Painted aside, so that a slow picture cannot land on top of a later one.
    const sheet = Object.assign(document.createElement('canvas'), size).getContext('2d');
    if (!sheet) return;
    let current = true;
    sheet.scale(SHARPNESS, SHARPNESS);
    Promise.resolve(card.paint(sheet, PAGE_SUPPLIES)).then(
      () => current && canvas.current?.getContext('2d')?.drawImage(sheet.canvas, 0, 0),
    );
    return () => {
      current = false;
    };
  }, [card.key]);
  return (
    <canvas ref={canvas} class="workshop-card" {...size} role="img" aria-label={`The card of ${name || 'the place'}`} />
  );
}

function Likeness({ made: { kind, body } }: { made: Made }) {
  const { almanac, id } = useEditing();
  switch (kind) {
    case 'place':
      return (
        <>
          <PlaceCard {...body} />
          <p class="tale" dir="auto">
            {body.about} <span class="tag">{count(body.depths, 'depth')}</span>
          </p>
          {body.secret && (
            <p class="warning" dir="auto">
              <b>At the bottom:</b> {body.secret}
            </p>
          )}
        </>
      );
    case 'character':
      return (
        <ul>
          <Person known={{ ...body, name: body.name || 'Unnamed', meetings: 1, friend: true }} waiting={false} />
        </ul>
      );
    case 'species':
      return (
        <>
          <h4 dir="auto">{body.name || 'Unnamed'}</h4>
          <SpeciesPlate almanac={almanac} id={id} found routes={[]} />
        </>
      );
    case 'move':
      return (
        <ul class="move-list">
          <MoveRow almanac={almanac} id={id} helps about />
        </ul>
      );
    case 'item':
      return (
        <div class="ware">
          <ThingIcon thing={`curio:${id}`} almanac={almanac} />
          <p>
            <b>{named(body.name || 'Unnamed')}</b> <span class="aside">{thingAbout(almanac, `curio:${id}`)}</span>
          </p>
          {body.price !== undefined && <span class="tag gold">{wordMoney(body.price)}</span>}
        </div>
      );
    case 'quest':
      return (
        <ul class="planks">
          <BillPaper
            kind="quest"
            banner="Quest"
            title={body.title || 'Untitled'}
            picture={<Face look={body.look} picture={body.picture} />}
          >
            <p dir="auto">{body.text}</p>
            <p class="aside">{named(body.giver)}</p>
            <p class="bill-reward">{body.single ? 'For one party only' : 'Open to all'}</p>
          </BillPaper>
        </ul>
      );
    case 'scene':
      return null;
  }
}

export const Preview = ({ made, open }: { made: Made; open?: [Scene, Path] }) => (
  <>
    <Likeness made={made} />
    {open && <ScenePreview key={open[1].join()} made={made} scene={open[0]} path={open[1]} />}
  </>
);
