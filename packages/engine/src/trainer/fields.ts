// The fields that Monster Trainer's commands share.
import type { Fields } from '../core/fields.ts';

const ID_LENGTH = 20;

export const trainerFields = (fields: Fields) => ({ ...fields, id: fields.string.max(ID_LENGTH) });

export type TrainerFields = ReturnType<typeof trainerFields>;
