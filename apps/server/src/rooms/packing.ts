// Packing what is heard of a move. Most of its bytes would be the names of fields, so the commonest sets of them go as
// one byte each: they are MessagePack records, which the welcome defines.
import { Packr } from '@colyseus/msgpackr';
import type { Shapes } from '@monster-trainer/engine/core';
import type { Moved } from '@monster-trainer/protocol';

/** At most 32, each in the order that the engine writes it. Any other set is spelt out, once in each message. */
export const RECORDS = [
  'move notices events',
  'type seat',
  'seat pool faces',
  'own against',
  'type seat side name foe contest damage',
  'type seat side name foe contest obeyed',
  'type seat side name foe contest won',
  'type seat side name foe roll special dice',
  'type seat battle contest',
  'seat kind place home away round first next advantage',
  'seat rival training monster suffered specialUsed auto',
  'id name type special look base stats health marks lore',
  'attacking defending dashing health wildness special',
  'attacking defending dashing health wildness special description',
  'name look rank training',
  'type seat result home away',
  'type seat name stat dice',
  'type seat name marks',
  'type seat roll name marks',
  'type seat roll found',
  'type seat roll steps',
  'type seat rival coins place',
  'type seat rank round',
  'type round last',
  'training',
  'wildness',
  'dashing',
  'attacking',
  'defending',
].map((fields) => fields.split(' '));

// The library would otherwise add sets of its own, which no client has been told of.
const packr = new Packr({ structures: structuredClone(RECORDS), maxSharedStructures: RECORDS.length });

/** A copy, since Colyseus packs its own messages into the same buffer. */
export const packed = (moved: Moved<Shapes>): Buffer => Buffer.from(packr.pack(moved));
