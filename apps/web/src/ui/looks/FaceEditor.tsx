// A person's face, from pictures, dice or words.
import {
  between,
  CHOSEN_FACES,
  FACE_PARTS,
  type FacePart,
  type FaceParts,
  faceFrom,
  pick,
} from '@monster-trainer/engine/core';
import { useRef, useState } from 'preact/hooks';
import { CLOTH, faceParts, faceSvg, HAIR_COLOURS, SKINS, type Wardrobe } from '../../art/face/index.ts';
import { faceFromWords, UNADORNED } from '../../art/face/words.ts';
import { Button } from '../Button.tsx';
import { TextField } from '../fields.tsx';
import { Picture, svgUrl } from '../Picture.tsx';
import { type Groups, PartPicker, type Tile, useLocks } from './PartPicker.tsx';
import { useProposal } from './use-proposal.ts';

const GROUPS: Groups<FacePart> = {
  Skin: { skin: 'Skin' },
  Hair: { hair: 'Style', fringe: 'Top', hairColour: 'Colour' },
  Eyes: { eyes: 'Eyes', brows: 'Brows' },
  Mouth: { mouth: 'Mouth' },
  Beard: { beard: 'Beard' },
  Hat: { hat: 'Hat' },
  Extra: { extra: 'Extra' },
  Clothes: { coat: 'Coat', trim: 'Trim', collar: 'Collar' },
};

const SWATCHES: Partial<Record<FacePart, Record<string, string>>> = {
  skin: SKINS,
  hairColour: HAIR_COLOURS,
  coat: CLOTH,
  trim: CLOTH,
};

const SEEDS = 999_999;
const DESCRIPTION_LIMIT = 200;

interface FaceEditorProps {
  face: number;
  /** Whenever it changes, its words propose a face. Without it, the editor has a box of its own. */
  description?: string;
  /** How a face that is still a seed is drawn. */
  wardrobe?: Wardrobe;
  /** The parts stay out of sight until they are asked for. */
  folded?: boolean;
  onChange(face: number): void;
}

export function FaceEditor({ face, description, wardrobe, folded, onChange }: FaceEditorProps) {
  const [typed, setTyped] = useState('');
  const [open, setOpen] = useState(!folded);
  const locks = useLocks(GROUPS);
  const current = faceParts(face, wardrobe);
  const withParts = (parts: object): number => faceFrom({ ...current, ...parts });
  // A part that the words stop naming, such as the cap of a half-typed "captain", goes back to what it was.
  const unworded = useRef(current);
  const choose = (parts: object) => {
    unworded.current = { ...unworded.current, ...parts };
    onChange(withParts(parts));
  };
  // A seed's hat or beard would hide what is described. A face that was chosen keeps whatever the words leave alone.
  const [seeded] = useState(face < CHOSEN_FACES);
  const read = (text: string): Partial<FaceParts> => {
    const said = faceFromWords(text);
    return seeded && Object.keys(said).length > 0 ? { ...UNADORNED, ...said } : said;
  };
  useProposal(description ?? typed, face, read, locks.parts, (said) => {
    const parts = Object.entries(said).map(([part, value]) => [part, value ?? unworded.current[part as FacePart]]);
    onChange(withParts(Object.fromEntries(parts)));
  });

  const tilesOf = (part: FacePart): Tile[] =>
    FACE_PARTS[part].map((value) => {
      const swatch = SWATCHES[part]?.[value];
      const bare = part === 'hair' || part === 'fringe' ? { hat: 'none' } : {};
      return swatch ? { value, swatch } : { value, picture: svgUrl(faceSvg(withParts({ ...bare, [part]: value }))) };
    });
  const another = (part: FacePart) =>
    pick(
      Math.random,
      FACE_PARTS[part].filter((value) => value !== current[part]),
    );

  function renew() {
    const kept: Partial<FaceParts> = Object.fromEntries(locks.parts.map((part) => [part, current[part]]));
    choose({ ...faceParts(between(Math.random, 0, SEEDS), wardrobe), ...kept });
  }

  return (
    <div class="stack">
      <div class="face-preview">
        <Picture svg={faceSvg(face, wardrobe)} alt="The face as it stands" />
        {description === undefined ? (
          <TextField
            long
            label="Describe the face"
            placeholder="Curly red hair, glasses and a green coat"
            limit={DESCRIPTION_LIMIT}
            value={typed}
            onInput={setTyped}
          />
        ) : (
          <div class="stack">
            <p class="aside">The description proposes a face, and any part of it can be changed.</p>
            {folded && (
              <Button icon="write" pressed={open} onClick={() => setOpen(!open)}>
                Choose its parts
              </Button>
            )}
          </div>
        )}
      </div>
      {open && (
        <PartPicker
          label="Part of the face"
          groups={GROUPS}
          locks={locks}
          current={current}
          tilesOf={tilesOf}
          onPick={(part, value) => choose({ [part]: value })}
          onReroll={(parts) => choose(Object.fromEntries(parts.map((part) => [part, another(part)])))}
        >
          <Button icon="special" onClick={renew}>
            New face
          </Button>
        </PartPicker>
      )}
    </div>
  );
}
